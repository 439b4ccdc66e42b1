package dev.karakuri.scatter.internal.query;

/** Ground on which a long search found no disc. It spares the next search there the same work, and changes no answer. */
final class EmptyCircle {
    private double x;
    private double y;
    private double radius;

    synchronized void set(double x, double y, double radius) {
        this.x = x;
        this.y = y;
        this.radius = radius;
    }

    synchronized boolean holds(double minX, double minY, double maxX, double maxY) {
        double dx = Math.max(x - minX, maxX - x);
        double dy = Math.max(y - minY, maxY - y);
        return dx * dx + dy * dy < radius * radius;
    }
}
