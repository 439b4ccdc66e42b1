package dev.karakuri.collision.internal.narrowphase;

/** A map from the pixels (x, y) of one placed mask to the pixels (u, v) of another. */
final class AffineMap {
    double uPerX;
    double uPerY;
    double vPerX;
    double vPerY;
    double u0;
    double v0;

    /**
     * Becomes the map from one placement to another.
     *
     * @param offsetX with {@code offsetY}, the world vector from the corner of {@code to} to that of {@code from}
     */
    void set(PlacedMask from, PlacedMask to, double offsetX, double offsetY) {
        double cos = from.cos * to.cos + from.sin * to.sin;
        double sin = from.sin * to.cos - from.cos * to.sin;
        uPerX = cos * from.stepX * to.perStepX;
        uPerY = -sin * from.stepY * to.perStepX;
        vPerX = sin * from.stepX * to.perStepY;
        vPerY = cos * from.stepY * to.perStepY;
        u0 = to.alongX(offsetX, offsetY);
        v0 = to.alongY(offsetX, offsetY);
    }

    double u(double x, double y) {
        return u0 + uPerY * y + uPerX * x;
    }

    double v(double x, double y) {
        return v0 + vPerY * y + vPerX * x;
    }

    /** How far a rectangle with these half sides reaches from its centre, along u. */
    double reachU(double halfWidth, double halfHeight) {
        return Math.abs(uPerX) * halfWidth + Math.abs(uPerY) * halfHeight;
    }

    double reachV(double halfWidth, double halfHeight) {
        return Math.abs(vPerX) * halfWidth + Math.abs(vPerY) * halfHeight;
    }
}
