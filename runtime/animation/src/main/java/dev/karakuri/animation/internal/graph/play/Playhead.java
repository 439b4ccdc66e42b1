package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.internal.graph.blend.Blend;
import dev.karakuri.animation.internal.graph.blend.Mix;
import dev.karakuri.animation.internal.graph.clip.Ease;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import org.jspecify.annotations.Nullable;

/** One play of a state, from its transition until a later one has hidden it. */
final class Playhead {
    /** Rounding in a sum of times must not put off what is due. */
    static final double SLACK = 1e-9;

    int state = GraphPlan.EMPTY;

    /** The clip that speaks for the paced ones: whose events are reported. */
    int voice;

    /** Seconds since its transition began, and those that it takes. */
    double age;

    double fade;

    /** The age until which no transition leaves it. */
    double lockedFor;

    double phase;
    double startPhase;

    /** The root's velocity in a state that keeps its momentum. */
    double momentumX;

    double momentumZ;

    /** Whether it has yet to end. Only then does it report events. */
    boolean live;

    /** Whether events at its very start are yet to be reported. */
    boolean fresh;

    /** Whether the last step ended a pass of its loop. */
    boolean lapped;

    private final Mix mix = new Mix();

    /** What {@link #mix} was last resolved for. */
    private @Nullable Blend mixed;

    private double mixedX;
    private double mixedY;
    private double mixedScale;

    /** As {@link Blend#resolve}, valid until the next call. Most frames ask for one point several times. */
    Mix resolve(Blend blend, double x, double y, double scale) {
        if (blend != mixed || x != mixedX || y != mixedY || scale != mixedScale) {
            blend.resolve(x, y, scale, mix);
            mixed = blend;
            mixedX = x;
            mixedY = y;
            mixedScale = scale;
        }
        return mix;
    }

    /** Its share over the playheads before it, some seconds from now. */
    double weight(double offset) {
        double time = age + offset;
        return time >= fade - SLACK ? 1 : time <= 0 ? 0 : Ease.smooth(time / fade);
    }

    boolean isFading() {
        return weight(0) < 1;
    }

    void copyFrom(Playhead other) {
        state = other.state;
        voice = other.voice;
        age = other.age;
        fade = other.fade;
        phase = other.phase;
        startPhase = other.startPhase;
        momentumX = other.momentumX;
        momentumZ = other.momentumZ;
        live = other.live;
        fresh = other.fresh;
        lockedFor = other.lockedFor;
        lapped = other.lapped;
    }
}
