package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.narrowphase.Impact;

/** Where a mover touches something. */
public final class SurfaceContact {
    /** Its normal is that of a pixel's edge, until {@link SurfaceProbe} replaces it with the surface's. */
    public final Impact impact = new Impact();

    // The normal of the pixel's edge.
    double edgeX;
    double edgeY;

    /** The size of the pixels that make stairs of the surface, or 0 if its edges are meant as they are. */
    double grain;

    /** Whether those pixels are at an angle to the world's axes. */
    boolean isTurned;

    boolean isOneWay;
    boolean startedInside;

    /** The greatest upward part that the surface's normal may have, given how little its pixels tell. */
    double mostUp;

    void set(SurfaceContact other) {
        impact.set(other.impact);
        edgeX = other.edgeX;
        edgeY = other.edgeY;
        grain = other.grain;
        isTurned = other.isTurned;
        isOneWay = other.isOneWay;
        startedInside = other.startedInside;
        mostUp = other.mostUp;
    }

    void setNormal(double x, double y) {
        // Adding 0 turns -0 into 0.
        impact.normalX = x + 0.0;
        impact.normalY = y + 0.0;
    }

    /** Whether the surface runs another way than the edge that was touched. */
    boolean isStairs() {
        return impact.normalX * edgeX + impact.normalY * edgeY < 1 - 1e-9;
    }
}
