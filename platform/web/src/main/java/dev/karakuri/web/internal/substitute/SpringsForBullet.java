package dev.karakuri.web.internal.substitute;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsEngine;
import dev.karakuri.animation.PhysicsSimulation;
import dev.karakuri.animation.PoseModifier;
import dev.karakuri.animation.spring.SpringPhysics;
import org.jspecify.annotations.Nullable;

/** Stands for {@code BulletPhysics}, whose native library a browser cannot load. */
public final class SpringsForBullet implements PhysicsEngine {
    private static final SpringsForBullet ENGINE = new SpringsForBullet();

    private SpringsForBullet() {}

    public static SpringsForBullet engine() {
        return ENGINE;
    }

    @Override
    public PhysicsSimulation create(CharacterModel model) {
        return SpringPhysics.engine().create(model);
    }

    @Override
    public boolean movesBodies() {
        return SpringPhysics.engine().movesBodies();
    }

    @Override
    public @Nullable PoseModifier springs(CharacterModel model) {
        return SpringPhysics.engine().springs(model);
    }
}
