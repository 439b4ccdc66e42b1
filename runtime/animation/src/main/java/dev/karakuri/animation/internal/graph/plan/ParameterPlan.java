package dev.karakuri.animation.internal.graph.plan;

/** One parameter of a graph. It is no record, since two that are alike are still two parameters. Immutable. */
public final class ParameterPlan {
    public final String name;
    public final boolean trigger;
    public final double initial;

    /** For a trigger, how long it waits to be used; otherwise how long a change is eased. */
    public final double seconds;

    public ParameterPlan(String name, boolean trigger, double initial, double seconds) {
        this.name = name;
        this.trigger = trigger;
        this.initial = initial;
        this.seconds = seconds;
    }
}
