package dev.karakuri.collision;

/** Receives where and how much two placed masks overlap. Everything is in world units. Reusable; not thread-safe. */
public final class Contact {
    private double area;
    private double x;
    private double y;
    private double normalX;
    private double normalY;

    /** A contact that is all 0. */
    public Contact() {}

    /** The shared area. */
    public double area() {
        return area;
    }

    /** With {@link #y}, the centre of the shared pixel that is nearest to the middle of the overlap. It lies in both. */
    public double x() {
        return x;
    }

    /** See {@link #x}. */
    public double y() {
        return y;
    }

    /**
     * With {@link #normalY}, the unit direction in which moving the placement that was asked shrinks the overlap
     * fastest: away from the other one. It is 0 only if the two are placed exactly alike and no way out is better than
     * its opposite.
     */
    public double normalX() {
        return normalX;
    }

    /** See {@link #normalX}. */
    public double normalY() {
        return normalY;
    }

    @Override
    public String toString() {
        return "Contact[area " + area + " at " + x + ", " + y + ", normal " + normalX + ", " + normalY + "]";
    }

    void set(double area, double x, double y, double normalX, double normalY) {
        this.area = area;
        // Adding 0 turns -0 into 0.
        this.x = x + 0.0;
        this.y = y + 0.0;
        this.normalX = normalX + 0.0;
        this.normalY = normalY + 0.0;
    }
}
