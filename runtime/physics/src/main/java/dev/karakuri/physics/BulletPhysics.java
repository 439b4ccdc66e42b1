package dev.karakuri.physics;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.PhysicsSimulation;
import dev.karakuri.animation.PoseModifier;
import dev.karakuri.animation.spring.SpringBones;
import dev.karakuri.physics.internal.solver.BulletSimulation;
import org.jspecify.annotations.Nullable;

/**
 * Hair and cloth on Bullet, whose spring joints MikuMikuDance models are tuned for. A model's spring chains play too.
 *
 * <pre>{@code
 * try (Puppet puppet = Puppet.of(model)) {
 *     puppet.setPhysics(BulletPhysics.engine());
 *     ...
 * }
 * }</pre>
 *
 * <p>Each puppet gets a native world of its own, and frees it when it is closed. The engine holds nothing, so any
 * threads may share one. It needs no libGDX application, and works beside a game's own use of gdx-bullet, whose
 * contact listeners hear nothing of it.
 */
public final class BulletPhysics implements PhysicsEngine {
    private static final BulletPhysics ENGINE = new BulletPhysics();

    private BulletPhysics() {}

    /**
     * Loads Bullet's native library, unless the game has, and returns the engine.
     *
     * @throws IllegalStateException if the library cannot be loaded on this platform
     */
    public static BulletPhysics engine() {
        try {
            BulletSimulation.loadNatives();
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            throw new IllegalStateException("cannot load Bullet's native library: " + e.getMessage(), e);
        }
        return ENGINE;
    }

    @Override
    public PhysicsSimulation create(CharacterModel model) {
        return new BulletSimulation(model);
    }

    @Override
    public @Nullable PoseModifier springs(CharacterModel model) {
        return model.springChains().isEmpty() ? null : SpringBones.of(model, model.springChains());
    }
}
