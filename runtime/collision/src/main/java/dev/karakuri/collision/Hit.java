package dev.karakuri.collision;

/**
 * Receives the first contact of a ray or a sweep, in world units. A miss leaves it with a fraction of 1 and all else
 * 0. Reusable; not thread-safe.
 */
public final class Hit {
    double fraction = 1;
    long body;
    private double x;
    private double y;
    private double normalX;
    private double normalY;

    /** A miss. */
    public Hit() {}

    /** The share of the move that is free, from 0 to 1. It is 0 for a move that starts in something solid. */
    public double fraction() {
        return fraction;
    }

    /** With {@link #y}, a point where the two touch. */
    public double x() {
        return x;
    }

    /** See {@link #x}. */
    public double y() {
        return y;
    }

    /**
     * With {@link #normalY}, the unit normal of the pixel edge that stops the move, facing against it. For a move that
     * starts in something solid it points straight back, or is 0 if the move is. Pixel edges are steps; for the slope
     * of a surface, use {@link Placement#contact}.
     */
    public double normalX() {
        return normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    /** The body that was hit in a {@link CollisionWorld}, or else 0, which is no body's handle. */
    public long body() {
        return body;
    }

    @Override
    public String toString() {
        return "Hit[" + fraction + " at " + x + ", " + y + ", normal " + normalX + ", " + normalY + "]";
    }

    void miss() {
        set(1, 0, 0, 0, 0);
    }

    void set(Hit other) {
        set(other.fraction, other.x, other.y, other.normalX, other.normalY);
    }

    /** Takes a normal of any length. */
    void set(double fraction, double x, double y, double normalX, double normalY) {
        double length = Math.sqrt(normalX * normalX + normalY * normalY);
        // Adding 0 turns -0 into 0.
        this.fraction = fraction + 0.0;
        this.x = x + 0.0;
        this.y = y + 0.0;
        this.normalX = length == 0 ? 0 : normalX / length + 0.0;
        this.normalY = length == 0 ? 0 : normalY / length + 0.0;
        this.body = 0;
    }
}
