package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.internal.graph.blend.Blend;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.plan.LayerPlan;

/** The root motion of a {@link PlayState}: that of each playhead, by the share of the hips that it has. For one thread. */
final class RootMotionMixer {
    /** Seconds over which a velocity is measured. */
    static final double INSTANT = 0.0005;

    private final GroundMove own = new GroundMove();
    private final GroundMove scratch = new GroundMove();

    /** Sets {@code dest} to the twist over a short time that starts {@code from} seconds from now. */
    GroundMove travel(PlayState state, double from, double seconds, GroundMove dest) {
        dest.zero();
        double middle = from + seconds / 2;
        double uncovered = 1;
        for (int layer = state.layers.length - 1; layer >= 0; layer--) {
            FadeStack stack = state.layers[layer];
            LayerPlan plan = state.graph.layers().get(layer);
            double left = uncovered * state.weight(layer, middle) * plan.bodyShare();
            for (int i = stack.count - 1; i >= 0 && left > 0; i--) {
                Playhead head = stack.heads[i];
                double share = i == 0 ? left : left * head.weight(middle);
                left -= share;
                if (share > 0 && carries(state, head)) {
                    dest.add(travel(state, head, from, seconds), share);
                    uncovered -= share;
                }
            }
        }
        return dest;
    }

    /** Sets {@code dest} to the twist in a second, just before now or just after. */
    GroundMove velocity(PlayState state, boolean before, GroundMove dest) {
        return travel(state, before ? -INSTANT : 0, INSTANT, dest).scale(1 / INSTANT);
    }

    /** How much of the body a layer takes from those below it now, from 0 to 1. */
    static double cover(PlayState state, int layer) {
        FadeStack stack = state.layers[layer];
        double cover = 0;
        for (int i = 0; i < stack.count; i++) {
            Playhead head = stack.heads[i];
            cover += (i == 0 ? 1 : head.weight(0)) * ((carries(state, head) ? 1 : 0) - cover);
        }
        return cover * state.weight(layer, 0) * state.graph.layers().get(layer).bodyShare();
    }

    private static boolean carries(PlayState state, Playhead head) {
        return head.state != GraphPlan.EMPTY && state.plan(head).blend().carriesBody;
    }

    private GroundMove travel(PlayState state, Playhead head, double from, double seconds) {
        Blend blend = state.plan(head).blend();
        if (blend.keepsMomentum) {
            return own.set(head.momentumX * seconds, head.momentumZ * seconds, 0);
        }
        double phase = state.phase(head, from);
        return blend.travel(state.resolve(head, from + seconds / 2), phase, seconds, own, scratch);
    }
}
