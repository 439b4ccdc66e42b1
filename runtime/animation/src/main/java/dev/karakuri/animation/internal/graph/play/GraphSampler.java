package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.internal.graph.blend.ClipSampler;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.plan.LayerPlan;

/** The pose of a {@link PlayState} at any time near its own. It changes nothing but the pose. For one thread. */
final class GraphSampler {
    private final GraphPlan graph;
    private final ClipSampler clips;
    private final Pose rest;
    private final Pose layerPose;
    private final Pose headPose;

    GraphSampler(GraphPlan graph) {
        this.graph = graph;
        clips = new ClipSampler(graph.rig(), graph.clips());
        rest = Pose.of(graph.rig().model);
        layerPose = Pose.of(graph.rig().model);
        headPose = Pose.of(graph.rig().model);
    }

    /** Lays the pose of some seconds from now over {@code dest}. */
    void sample(PlayState state, double offset, Pose dest) {
        sampleStack(state, state.layers[0], offset, layerPose.set(dest), dest);
        for (int layer = 1; layer < state.layers.length; layer++) {
            FadeStack stack = state.layers[layer];
            float weight = (float) state.weight(layer, offset);
            if (weight == 0 || (stack.top().state == GraphPlan.EMPTY && stack.bottom(offset) == stack.count - 1)) {
                continue;
            }
            LayerPlan plan = graph.layers().get(layer);
            if (plan.additive()) {
                sampleStack(state, stack, offset, rest, layerPose);
                dest.add(headPose.reset().mix(layerPose, weight, plan.mask()));
            } else {
                sampleStack(state, stack, offset, dest, layerPose);
                dest.mix(layerPose, weight, plan.mask());
            }
        }
    }

    private void sampleStack(PlayState state, FadeStack stack, double offset, Pose below, Pose dest) {
        int bottom = stack.bottom(offset);
        sampleHead(state, stack.heads[bottom], offset, below, dest);
        for (int i = bottom + 1; i < stack.count; i++) {
            float weight = (float) stack.heads[i].weight(offset);
            if (weight > 0) {
                sampleHead(state, stack.heads[i], offset, below, headPose);
                dest.mix(headPose, weight);
            }
        }
    }

    private void sampleHead(PlayState state, Playhead head, double offset, Pose below, Pose dest) {
        if (head.state == GraphPlan.EMPTY) {
            dest.set(below);
        } else {
            double phase = state.phase(head, offset);
            state.plan(head).blend().sample(state.resolve(head, offset), phase, head.age + offset, clips, below, dest);
        }
    }
}
