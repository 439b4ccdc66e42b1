package dev.karakuri.collision.internal.narrowphase;

/** The first contact of a ray or a sweep, in world units. */
public final class Impact {
    public double fraction = 1;
    public long body;

    // The cell of a tile map, or -1.
    public int column = -1;
    public int row = -1;

    public double x;
    public double y;
    public double normalX;
    public double normalY;

    public void miss() {
        set(1, 0, 0, 0, 0);
    }

    public void set(Impact other) {
        set(other.fraction, other.x, other.y, other.normalX, other.normalY);
        body = other.body;
        column = other.column;
        row = other.row;
    }

    /** Takes a normal of any length. */
    public void set(double fraction, double x, double y, double normalX, double normalY) {
        double length = Math.sqrt(normalX * normalX + normalY * normalY);
        // Adding 0 turns -0 into 0.
        this.fraction = fraction + 0.0;
        this.x = x + 0.0;
        this.y = y + 0.0;
        this.normalX = length == 0 ? 0 : normalX / length + 0.0;
        this.normalY = length == 0 ? 0 : normalY / length + 0.0;
        this.body = 0;
        column = -1;
        row = -1;
    }
}
