package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.ground.MaskBarrier;
import java.util.Objects;

/**
 * Ground that no disc may touch. It must give the same answer each time, and on any thread. Those made here cost
 * nothing away from their ground; a lambda is asked about every disc.
 */
@FunctionalInterface
public interface KeepOut {
    /**
     * Whether a disc would touch the forbidden ground.
     *
     * @param radius in world units; 0 asks about a point, which is how the allowed ground is measured
     */
    boolean blocks(double x, double y, double radius);

    /** Keeps discs off an area, such as a clearing or a path. */
    static KeepOut of(Area area) {
        return new KnownKeepOut(Objects.requireNonNull(area, "area").shape);
    }

    /**
     * Keeps discs off the set pixels of a mask.
     *
     * @param solid row by row, the first at the least y; copied
     * @param place the mask is stretched over this area's bounding box, and blocks nothing outside it
     */
    static KeepOut mask(boolean[] solid, int width, int height, Area place) {
        return new KnownKeepOut(new MaskBarrier(solid, width, height, place.shape.bounds()));
    }
}
