package dev.karakuri.animation.graph;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.internal.graph.clip.ClipSpec;
import dev.karakuri.animation.internal.graph.clip.ClipSpec.Travel;
import java.util.Objects;

/**
 * A motion, and how to play it. It is a state by itself, or one point of a {@link BlendSpace}.
 *
 * <pre>{@code
 * Clip backwards = Clip.loop(walk).reversed();
 * Clip turnRight = Clip.once(turnLeft).mirrored().atRate(1.5);
 * }</pre>
 *
 * <p>It moves and turns the root as far as its hips travel and turn. A loop that was made in place moves the root as
 * fast as its feet push the ground back. Immutable; each option gives a new clip, which is another state.
 */
public final class Clip extends AnimatorState {
    final ClipSpec spec;

    private Clip(ClipSpec spec) {
        this.spec = spec;
    }

    /** A motion that plays over and over. */
    public static Clip loop(Motion motion) {
        return new Clip(ClipSpec.of(Objects.requireNonNull(motion, "motion"), true));
    }

    /** A motion that plays once. On an {@link AnimatorLayer} it then fades out; otherwise it holds its last pose. */
    public static Clip once(Motion motion) {
        return new Clip(ClipSpec.of(Objects.requireNonNull(motion, "motion"), false));
    }

    /** Only the part between two times of the motion, in seconds. Equal times give a single pose. */
    public Clip part(double fromSeconds, double toSeconds) {
        // A file's times are floats, so a length that is typed as it prints may be a little more.
        double end = spec.motion().duration();
        Limits.within("the end of the part of " + this, toSeconds, 0, end + 1e-4);
        Limits.within("the start of the part of " + this, fromSeconds, 0, toSeconds);
        return new Clip(spec.withPart(Math.min(fromSeconds, end), Math.min(toSeconds, end)));
    }

    /** Played from its end to its start. */
    public Clip reversed() {
        return new Clip(spec.withPlay(spec.rate(), !spec.reversed(), spec.mirrored()));
    }

    /** With left and right swapped: in bones, morphs, root motion and the names of events. */
    public Clip mirrored() {
        return new Clip(spec.withPlay(spec.rate(), spec.reversed(), !spec.mirrored()));
    }

    /** Played this many times as fast as the motion was made, from 0.001 to 1000. */
    public Clip atRate(double rate) {
        return new Clip(spec.withPlay(Limits.within("rate", rate, 1e-3, 1e3), spec.reversed(), spec.mirrored()));
    }

    /** Leaving the root alone. Any travel stays in the bones. */
    public Clip withoutRootMotion() {
        return new Clip(spec.withTravel(Travel.NONE, 0, 0));
    }

    /**
     * Moving the root at a velocity of your own, in metres a second as the character sees it. It is for a clip whose
     * feet do not tell: swimming, flying, or walking on a model that is no humanoid.
     */
    public Clip withVelocity(double right, double forward) {
        return new Clip(spec.withTravel(Travel.GIVEN, Limits.value("right", right), Limits.value("forward", forward)));
    }

    /** Moving the root on at the velocity that it had when the clip began, as in a jump. */
    public Clip keepingMomentum() {
        return new Clip(spec.withTravel(Travel.MOMENTUM, 0, 0));
    }

    @Override
    public String toString() {
        String name = spec.motion().name();
        return (spec.mirrored() ? "mirrored " : "")
                + (spec.reversed() ? "reversed " : "")
                + (name.isEmpty() ? "unnamed motion" : name);
    }
}
