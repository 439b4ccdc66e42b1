package dev.karakuri.scatter;

/** A value from 0 to 1 for each point of a mesh's surface. It must give the same answer each time. */
@FunctionalInterface
public interface SurfaceMap {
    /** The value at a point, whose triangle has this unit normal. A scatter clamps it, and takes NaN for an error. */
    double at(double x, double y, double z, double normalX, double normalY, double normalZ);
}
