package dev.karakuri.animation.graph;

import java.util.Objects;

/**
 * Something that a character can be doing: a {@link Clip} or a {@link BlendSpace}. The object itself is the state, so
 * keep it, and use the same one wherever that state is meant. It may be in any number of graphs. Immutable.
 */
public abstract class AnimatorState {
    AnimatorState() {}

    /** Starts a transition from this state to another, or back to its own start. */
    public final Transition to(AnimatorState target) {
        return Transition.between(this, Objects.requireNonNull(target, "target"));
    }

    /** Its name in messages, which comes from its motions' names. */
    @Override
    public abstract String toString();
}
