package dev.karakuri.animation;

/**
 * A rigid-body solver for hair and cloth. The puppet does the timing, the warm-up and the mapping to bones, so an
 * engine only has to move bodies. The {@code karakuri-physics} module provides one on Bullet.
 */
@FunctionalInterface
public interface PhysicsEngine {
    /** Builds a model's bodies and joints at rest, in model units. The puppet that asks for them closes them. */
    PhysicsSimulation create(CharacterModel model);
}
