package dev.karakuri.particles.internal.math;

import org.joml.Vector3f;

/** A box along the axes, which may be empty. */
public final class Aabb {
    public final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    public final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    public boolean isEmpty() {
        return min.x > max.x;
    }

    public void clear() {
        min.set(Float.POSITIVE_INFINITY);
        max.set(Float.NEGATIVE_INFINITY);
    }

    public void include(float x, float y, float z, float radius) {
        // Most points lie inside, and a test that is rarely passed costs less than six minima.
        if (x - radius >= min.x
                && y - radius >= min.y
                && z - radius >= min.z
                && x + radius <= max.x
                && y + radius <= max.y
                && z + radius <= max.z) {
            return;
        }
        min.set(Math.min(min.x, x - radius), Math.min(min.y, y - radius), Math.min(min.z, z - radius));
        max.set(Math.max(max.x, x + radius), Math.max(max.y, y + radius), Math.max(max.z, z + radius));
    }
}
