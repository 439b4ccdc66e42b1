package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.query.Hit;
import dev.karakuri.scatter.internal.query.NearestQuery;
import dev.karakuri.scatter.internal.query.SweepQuery;

/** What a query found. The caller owns it and can reuse it; a query that finds nothing leaves it as it was. */
public final class DiscHit {
    private final Hit hit = new Hit();
    final NearestQuery nearest = new NearestQuery(hit);
    final SweepQuery sweep = new SweepQuery(hit);

    /** A hit for queries to fill. */
    public DiscHit() {}

    /** The x of the disc's centre, in world units. */
    public double x() {
        return hit.x;
    }

    /** The y of the disc's centre, in world units. */
    public double y() {
        return hit.y;
    }

    /** The whole disc's radius, in world units. */
    public double radius() {
        return hit.radius;
    }

    /** The disc's kind, as an index into {@link Scatter#kinds}. */
    public int kind() {
        return hit.kind;
    }

    /** The disc's {@linkplain Discs#id id}. */
    public long id() {
        return hit.id;
    }

    /** In world units: how far a ray or circle went, or how far a point is from the edge (negative inside). */
    public double distance() {
        return hit.distance;
    }

    /** The x of the unit vector from the disc's centre towards the point of contact. */
    public double normalX() {
        return hit.normalX;
    }

    /** The y of the unit vector from the disc's centre towards the point of contact. */
    public double normalY() {
        return hit.normalY;
    }
}
