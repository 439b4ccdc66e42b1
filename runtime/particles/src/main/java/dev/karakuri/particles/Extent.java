package dev.karakuri.particles;

import dev.karakuri.particles.internal.math.Aabb;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes, which may be empty. The caller owns it, and hands it to the methods that fill it. */
public final class Extent {
    final Aabb box = new Aabb();

    /** An empty box. */
    public Extent() {}

    /** Whether it holds nothing. Its corners then mean nothing. */
    public boolean isEmpty() {
        return box.isEmpty();
    }

    /** The corner with the least coordinates: a view, which changes with the box. */
    public Vector3fc min() {
        return box.min;
    }

    /** The corner with the greatest coordinates: a view, which changes with the box. */
    public Vector3fc max() {
        return box.max;
    }

    @Override
    public String toString() {

        Vector3f min = box.min;
        Vector3f max = box.max;
        return isEmpty()
                ? "empty"
                : "(" + min.x + ", " + min.y + ", " + min.z + ") to (" + max.x + ", " + max.y + ", " + max.z + ")";
    }
}
