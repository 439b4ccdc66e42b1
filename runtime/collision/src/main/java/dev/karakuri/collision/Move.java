package dev.karakuri.collision;

import dev.karakuri.collision.internal.math.Displacement;

/** Receives a displacement in world units. Reusable; not thread-safe. */
public final class Move {
    final Displacement vector = new Displacement();

    /** No displacement. */
    public Move() {}

    /** The displacement along X. */
    public double x() {
        return vector.x;
    }

    /** The displacement along Y. */
    public double y() {
        return vector.y;
    }

    @Override
    public String toString() {
        return "Move[" + x() + ", " + y() + "]";
    }
}
