package dev.karakuri.collision;

/** Receives a displacement in world units. Reusable; not thread-safe. */
public final class Move {
    private double x;
    private double y;

    /** No displacement. */
    public Move() {}

    /** The displacement along X. */
    public double x() {
        return x;
    }

    /** The displacement along Y. */
    public double y() {
        return y;
    }

    @Override
    public String toString() {
        return "Move[" + x + ", " + y + "]";
    }

    void set(double x, double y) {
        // Adding 0 turns -0 into 0.
        this.x = x + 0.0;
        this.y = y + 0.0;
    }
}
