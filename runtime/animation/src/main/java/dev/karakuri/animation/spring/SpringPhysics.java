package dev.karakuri.animation.spring;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.PhysicsSimulation;
import dev.karakuri.animation.PoseModifier;
import dev.karakuri.animation.SpringChain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hair and cloth with no native code. It plays a model's {@linkplain CharacterModel#springChains() spring chains}, and
 * its rigid bodies as {@link SpringBones#fromRigidBodies more of them}.
 *
 * <pre>{@code
 * puppet.setPhysics(SpringPhysics.engine());
 * }</pre>
 *
 * <p>The engine holds nothing, so any threads may share it, and a puppet that has it needs no closing.
 */
public final class SpringPhysics implements PhysicsEngine {
    private static final SpringPhysics ENGINE = new SpringPhysics();

    private SpringPhysics() {}

    /** The engine. */
    public static SpringPhysics engine() {
        return ENGINE;
    }

    @Override
    public @Nullable PoseModifier springs(CharacterModel model) {
        List<SpringChain> chains = new ArrayList<>(model.springChains());
        chains.addAll(SpringBones.fromRigidBodies(model));
        return chains.isEmpty() ? null : SpringBones.of(model, chains);
    }

    @Override
    public boolean movesBodies() {
        return false;
    }

    /** A simulation that leaves every body where it is. */
    @Override
    public PhysicsSimulation create(CharacterModel model) {
        return step -> {};
    }
}
