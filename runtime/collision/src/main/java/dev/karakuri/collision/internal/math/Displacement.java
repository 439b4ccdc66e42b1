package dev.karakuri.collision.internal.math;

/** A vector in world units. */
public final class Displacement {
    public double x;
    public double y;

    public void set(double x, double y) {
        // Adding 0 turns -0 into 0.
        this.x = x + 0.0;
        this.y = y + 0.0;
    }
}
