package dev.karakuri.animation.graph;

import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import java.util.Objects;

/** A handle for something that is so or is not, such as being in the air. It starts false. Immutable. */
public final class BoolParameter {
    final ParameterPlan plan;

    private BoolParameter(String name) {
        plan = new ParameterPlan(name, false, 0, 0);
    }

    /** A new parameter. The name is for messages. */
    public static BoolParameter named(String name) {
        return new BoolParameter(Objects.requireNonNull(name, "name"));
    }

    /** Its name. */
    @Override
    public String toString() {
        return plan.name;
    }
}
