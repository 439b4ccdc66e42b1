package dev.karakuri.collision.internal.narrowphase;

/** Where and how much two placed masks overlap, in world units. */
public final class Manifold {
    public double area;
    public double x;
    public double y;
    public double normalX;
    public double normalY;

    void set(double area, double x, double y, double normalX, double normalY) {
        this.area = area;
        // Adding 0 turns -0 into 0.
        this.x = x + 0.0;
        this.y = y + 0.0;
        this.normalX = normalX + 0.0;
        this.normalY = normalY + 0.0;
    }
}
