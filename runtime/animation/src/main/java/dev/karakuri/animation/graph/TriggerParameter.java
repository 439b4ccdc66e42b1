package dev.karakuri.animation.graph;

import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import java.util.Objects;

/**
 * A handle for something that happens, such as being hit. Once {@linkplain Animator#fire fired} it starts at most one
 * transition. If none can use it at the start of the next update it is forgotten, so it never goes off by surprise.
 * Immutable.
 */
public final class TriggerParameter {
    final ParameterPlan plan;

    private TriggerParameter(String name, double seconds) {
        plan = new ParameterPlan(name, true, 0, seconds);
    }

    /** A new trigger. The name is for messages. */
    public static TriggerParameter named(String name) {
        return new TriggerParameter(Objects.requireNonNull(name, "name"), 0);
    }

    /** A new trigger that waits this long to be used, so that a button pressed a little early still counts. */
    public TriggerParameter keptFor(double seconds) {
        return new TriggerParameter(plan.name, Limits.seconds("seconds", seconds));
    }

    /** Its name. */
    @Override
    public String toString() {
        return plan.name;
    }
}
