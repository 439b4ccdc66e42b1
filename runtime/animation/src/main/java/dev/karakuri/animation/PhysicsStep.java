package dev.karakuri.animation;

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

    final float[] bodies;
    final float[] kicks;
    final boolean[] held;
    final float[] floor = Transforms.identities(1);
    final Vector3f gravity = new Vector3f();
    Action action = Action.RESET;

    PhysicsStep(int bodyCount) {
        bodies = Transforms.identities(bodyCount);
        kicks = new float[3 * bodyCount];
        held = new boolean[bodyCount];
    }

    /** What to do. */
    public Action action() {
        return action;
    }

    /** A transform for each of the model's rigid bodies. */
    public float[] bodies() {
        return bodies;
    }

    /** Three floats for each body: velocity to add before advancing, in units a second. Nearly always zero. */
    public float[] kicks() {
        return kicks;
    }

    /**
     * For each body, whether a motion has switched its physics off. A simulated body that is held is to be moved as one
     * that follows its bone.
     */
    public boolean[] held() {
        return held;
    }

    /** The transform of the floor, which is the plane y = 0 in it and stops every body. */
    public float[] floor() {
        return floor;
    }

    /** The acceleration of every simulated body, wind included, in units a second squared. */
    public Vector3fc gravity() {
        return gravity;
    }
}
