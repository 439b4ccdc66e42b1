package dev.karakuri.particles;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes, which may be empty. The caller owns it, and hands it to the methods that fill it. */
public final class Extent {
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    /** An empty box. */
    public Extent() {}

    /** Whether it holds nothing. Its corners then mean nothing. */
    public boolean isEmpty() {
        return min.x > max.x;
    }

    /** The corner with the least coordinates: a view, which changes with the box. */
    public Vector3fc min() {
        return min;
    }

    /** The corner with the greatest coordinates: a view, which changes with the box. */
    public Vector3fc max() {
        return max;
    }

    void clear() {
        min.set(Float.POSITIVE_INFINITY);
        max.set(Float.NEGATIVE_INFINITY);
    }

    void include(float x, float y, float z, float radius) {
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

    @Override
    public String toString() {
        return isEmpty()
                ? "empty"
                : "(" + min.x + ", " + min.y + ", " + min.z + ") to (" + max.x + ", " + max.y + ", " + max.z + ")";
    }
}
