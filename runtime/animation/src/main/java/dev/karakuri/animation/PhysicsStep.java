package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.dynamics.BodyState;
import dev.karakuri.animation.internal.dynamics.BodyWorld;
import dev.karakuri.animation.internal.math.Transforms;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What a puppet asks of its {@link PhysicsSimulation}, and where the answer goes. Values are in the simulation's own
 * space, which has model space's units and handedness. A transform is seven floats: a position, then a quaternion x, y,
 * z, w.
 */
public final class PhysicsStep {
    /** Steps in a second. */
    public static final int TICKS_PER_SECOND = 120;

    /** Floats in a transform. */
    public static final int STRIDE = Transforms.SIZE;

    /** What to do. */
    public enum Action {
        /**
         * Advance one tick, moving the bodies that follow bones to their transforms, and then write the transforms of
         * the simulated bodies.
         */
        ADVANCE,
        /** Put every body at its transform, at rest and without contacts. No time passes. */
        RESET,
        /** Put every body at its transform, keeping its velocity. No time passes. */
        MOVE
    }

    final BodyState state;
    private Action action = Action.RESET;

    PhysicsStep(int bodyCount) {
        state = new BodyState(bodyCount);
    }

    /** What to do. */
    public Action action() {
        return action;
    }

    /** A transform for each of the model's rigid bodies. */
    public float[] bodies() {
        return state.bodies;
    }

    /** Three floats for each body: velocity to add before advancing, in units a second. Nearly always zero. */
    public float[] kicks() {
        return state.kicks;
    }

    /**
     * For each body, whether a motion has switched its physics off. A simulated body that is held is to be moved as one
     * that follows its bone.
     */
    public boolean[] held() {
        return state.held;
    }

    /** The transform of the floor, which is the plane y = 0 in it and stops every body that collides at all. */
    public float[] floor() {
        return state.floor;
    }

    /** The acceleration of every simulated body, wind included, in units a second squared. */
    public Vector3fc gravity() {
        return state.gravity;
    }

    /** The number of the puppet's {@linkplain Obstacle obstacles}, which stop what the floor does. */
    public int obstacleCount() {
        return state.obstacles.count;
    }

    /** An obstacle's shape. */
    public RigidBody.Form obstacleForm(int index) {
        return state.obstacles.forms[Require.index("index", index, obstacleCount())];
    }

    /** An obstacle's dimensions, as its form reads them. */
    public Vector3f obstacleSize(int index, Vector3f dest) {
        return Transforms.position(state.obstacles.sizes, 3 * Require.index("index", index, obstacleCount()), dest);
    }

    /** A transform for each obstacle, and perhaps more that mean nothing. */
    public float[] obstacles() {
        return state.obstacles.transforms;
    }

    /** What has a simulation run this step. */
    BodyWorld.Solver solverOn(PhysicsSimulation simulation) {
        return new BodyWorld.Solver() {
            @Override
            public void advance() {
                run(Action.ADVANCE);
            }

            @Override
            public void reset() {
                run(Action.RESET);
            }

            @Override
            public void move() {
                run(Action.MOVE);
            }

            @Override
            public void close() {
                simulation.close();
            }

            private void run(Action wanted) {
                action = wanted;
                simulation.run(PhysicsStep.this);
            }
        };
    }
}
