package dev.karakuri.animation.graph;

import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import java.util.Objects;

/**
 * A number that a game gives its {@link Animator}s, such as a speed. It is only a handle: each animator has its own
 * value, and any number of graphs may use it. Immutable; each option gives a new parameter.
 */
public final class FloatParameter {
    private static final double USUAL_EASING = 0.2;

    final ParameterPlan plan;

    private FloatParameter(String name, double initial, double seconds) {
        plan = new ParameterPlan(name, false, initial, seconds);
    }

    /** A parameter that starts at 0, and whose changes are eased over 0.2 s. The name is for messages. */
    public static FloatParameter named(String name) {
        return new FloatParameter(Objects.requireNonNull(name, "name"), 0, USUAL_EASING);
    }

    /** One that starts at another value. */
    public FloatParameter startingAt(double value) {
        return new FloatParameter(plan.name, Limits.value("value", value), plan.seconds);
    }

    /**
     * One whose changes reach blends and layers smoothly, coming 95% of the way in this time; with 0, at once.
     * Transitions always see the value as it was set.
     */
    public FloatParameter easedOver(double seconds) {
        boolean instant = Limits.seconds("seconds", seconds) < 1e-6;
        return new FloatParameter(plan.name, plan.initial, instant ? 0 : seconds);
    }

    /** Its name. */
    @Override
    public String toString() {
        return plan.name;
    }
}
