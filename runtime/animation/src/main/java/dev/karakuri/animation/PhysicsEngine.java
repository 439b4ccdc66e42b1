package dev.karakuri.animation;

import org.jspecify.annotations.Nullable;

/**
 * A solver for hair and cloth. The puppet does the timing, the warm-up and the mapping to bones, so an engine only has
 * to move bodies. The {@code karakuri-physics} module provides one on Bullet, and {@code SpringPhysics} is one in plain
 * Java. A model is settled once for all the puppets whose engines are equal.
 */
@FunctionalInterface
public interface PhysicsEngine {
    /** Builds a model's bodies and joints at rest, in model units. The puppet that asks for them closes them. */
    PhysicsSimulation create(CharacterModel model);

    /** Whether {@link #create} is to be called for a model that has simulated bodies. By default it is. */
    default boolean movesBodies() {
        return true;
    }

    /**
     * What swings a model's springs for one puppet, as the first modifier of the stage {@link
     * PoseModifier.Stage#EACH_TICK}; by default null, for nothing.
     */
    default @Nullable PoseModifier springs(CharacterModel model) {
        return null;
    }
}
