package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;

/** The best disc that a search has found so far. */
public final class Hit {
    public double x;
    public double y;
    public double radius;
    public int kind;
    public long id;
    public double distance;
    public double normalX;
    public double normalY;

    void set(DiscArray from, int index) {
        set(from.x(index), from.y(index), from.radius(index), from.kind(index), from.id(index));
    }

    void set(Disc disc) {
        set(disc.x(), disc.y(), disc.radius(), disc.kind(), disc.id());
    }

    private void set(double x, double y, double radius, int kind, long id) {
        this.x = x;
        this.y = y;
        this.radius = radius;
        this.kind = kind;
        this.id = id;
    }

    void setContact(double distance, double towardsX, double towardsY) {
        this.distance = distance;
        double length = Math.sqrt(towardsX * towardsX + towardsY * towardsY);
        normalX = length > 0 ? towardsX / length : 1;
        normalY = length > 0 ? towardsY / length : 0;
    }
}
