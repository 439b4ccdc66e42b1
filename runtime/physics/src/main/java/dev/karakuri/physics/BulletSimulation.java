package dev.karakuri.physics;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PhysicsSimulation;
import dev.karakuri.animation.PhysicsStep;
import java.lang.ref.Reference;

/** One puppet's physics. A reset builds a new world, since the order of contacts in an old one remembers its past. */
final class BulletSimulation implements PhysicsSimulation {
    private final CharacterModel model;
    private BulletWorld world;
    private boolean used;
    private boolean closed;

    BulletSimulation(CharacterModel model) {
        this.model = model;
        world = BulletWorld.of(model);
    }

    @Override
    public void run(PhysicsStep step) {
        if (closed) {
            throw new IllegalStateException("the simulation is closed");
        }
        if (step.action() == PhysicsStep.Action.RESET && used) {
            BulletWorld fresh = BulletWorld.of(model);
            world.free();
            world = fresh;
        }
        used = true;
        try {
            if (step.action() == PhysicsStep.Action.ADVANCE) {
                world.advance(step);
            } else {
                world.place(step);
            }
        } finally {
            Reference.reachabilityFence(world);
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            world.free();
        }
    }
}
