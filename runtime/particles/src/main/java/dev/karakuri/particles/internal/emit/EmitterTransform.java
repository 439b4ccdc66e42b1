package dev.karakuri.particles.internal.emit;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Where an emitter stands in the space of its particles, how it is turned, and its scale. */
public final class EmitterTransform {
    public final Vector3f position = new Vector3f();
    public final Quaternionf rotation = new Quaternionf();
    public float scale = 1;

    /** The far end of the effect's line in the world, if one has been given. */
    public final Vector3f target = new Vector3f();

    public void set(EmitterTransform other) {
        position.set(other.position);
        rotation.set(other.rotation);
        scale = other.scale;
        target.set(other.target);
    }

    public boolean isTurned() {
        return rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
    }

    /** Turns a vector in place. */
    public Vector3f turn(Vector3f vector) {
        return isTurned() ? rotation.transformUnit(vector) : vector;
    }

    /** Takes a point from the effect's own space, in place. */
    public Vector3f place(Vector3f point) {
        return turn(point).mul(scale).add(position);
    }

    /** Turns a vector back, in place. */
    public Vector3f unturn(Vector3f vector) {
        return isTurned() ? rotation.transformInverseUnit(vector) : vector;
    }

    /** Takes a point into the effect's own space, in place. */
    public Vector3f unplace(Vector3f point) {
        return unturn(point.sub(position)).div(scale);
    }
}
