package dev.karakuri.scatter;

/** What a query found. The caller owns it and can reuse it; a query that finds nothing leaves it as it was. */
public final class DiscHit {
    private final Discs disc = new Discs();
    private double distance;
    private double normalX;
    private double normalY;

    /** A hit for queries to fill. */
    public DiscHit() {
        disc.add(0, 0, 0, 0, 0);
    }

    /** The x of the disc's centre, in world units. */
    public double x() {
        return disc.x(0);
    }

    /** The y of the disc's centre, in world units. */
    public double y() {
        return disc.y(0);
    }

    /** The whole disc's radius, in world units. */
    public double radius() {
        return disc.radius(0);
    }

    /** The disc's kind, as an index into {@link Scatter#kinds}. */
    public int kind() {
        return disc.kind(0);
    }

    /** The disc's {@linkplain Discs#id id}. */
    public long id() {
        return disc.id(0);
    }

    /** In world units: how far a ray or circle went, or how far a point is from the edge (negative inside). */
    public double distance() {
        return distance;
    }

    /** The x of the unit vector from the disc's centre towards the point of contact. */
    public double normalX() {
        return normalX;
    }

    /** The y of the unit vector from the disc's centre towards the point of contact. */
    public double normalY() {
        return normalY;
    }

    void set(Discs from, int index, double distance, double towardsX, double towardsY) {
        disc.clear();
        disc.add(from, index);
        this.distance = distance;
        double length = Math.sqrt(towardsX * towardsX + towardsY * towardsY);
        normalX = length > 0 ? towardsX / length : 1;
        normalY = length > 0 ? towardsY / length : 0;
    }
}
