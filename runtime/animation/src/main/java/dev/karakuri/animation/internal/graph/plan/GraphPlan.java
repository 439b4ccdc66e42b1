package dev.karakuri.animation.internal.graph.plan;

import dev.karakuri.animation.internal.graph.clip.AnimatedRig;
import dev.karakuri.animation.internal.graph.clip.MeasuredClip;
import java.util.List;

/** A whole graph, whose parts name each other by index. The first layer is the base, and starts in the first state. */
public record GraphPlan(
        AnimatedRig rig,
        List<ParameterPlan> parameters,
        List<MeasuredClip> clips,
        List<StatePlan> states,
        List<LayerPlan> layers) {
    /** The state of a layer that plays nothing, and shows those below it. */
    public static final int EMPTY = -1;
}
