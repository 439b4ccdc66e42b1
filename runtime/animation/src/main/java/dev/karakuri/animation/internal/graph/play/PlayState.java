package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.internal.graph.blend.Mix;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.plan.StatePlan;
import java.util.Arrays;

/** Where one character is in its graph. Every time in it counts from now, so it needs no clock. */
final class PlayState {
    final GraphPlan graph;
    final ParameterValues parameters;
    final FadeStack[] layers;

    /** The character's size, by which speeds in the world are divided. */
    double scale = 1;

    /** Whether any time has passed, so that there is a shown pose to ease from. */
    boolean running;

    PlayState(GraphPlan graph) {
        this.graph = graph;
        parameters = new ParameterValues(graph.parameters());
        layers = new FadeStack[graph.layers().size()];
        Arrays.setAll(layers, i -> new FadeStack());
    }

    StatePlan plan(Playhead head) {
        return graph.states().get(head.state);
    }

    /** The mix of a playhead that is not empty, some seconds from now. */
    Mix resolve(Playhead head, double offset) {
        StatePlan plan = plan(head);
        return head.resolve(
                plan.blend(), parameters.eased(plan.x(), offset), parameters.eased(plan.y(), offset), scale);
    }

    /** Its phase some seconds from now, by the midpoint rule. */
    double phase(Playhead head, double offset) {
        return offset == 0 ? head.phase : head.phase + offset * resolve(head, offset / 2).rate;
    }

    /** How strongly a layer shows some seconds from now, from 0 to 1. */
    double weight(int layer, double offset) {
        int parameter = graph.layers().get(layer).weight();
        return parameter < 0 ? 1 : Math.max(0, Math.min(1, parameters.eased(parameter, offset)));
    }

    void copyFrom(PlayState other) {
        parameters.copyFrom(other.parameters);
        scale = other.scale;
        running = other.running;
        for (int i = 0; i < layers.length; i++) {
            layers[i].copyFrom(other.layers[i]);
        }
    }
}
