package dev.karakuri.scatter;

import java.util.Objects;

/** A value from 0 to 1 for each point of the ground. It must give the same answer each time, and on any thread. */
@FunctionalInterface
public interface GroundMap {
    /** The value at a point in world units. A scatter clamps it to [0, 1], and takes NaN for an error. */
    double at(double x, double y);

    /** The product of the two maps: glades in a wood that thins uphill. */
    default GroundMap times(GroundMap other) {
        Objects.requireNonNull(other, "other");
        return (x, y) -> at(x, y) * other.at(x, y);
    }

    /**
     * A picture's brightness, pixel by pixel: 1 where it is white, and 0 where it is black or transparent.
     *
     * @param argb row by row, the first at the least y, not premultiplied; copied
     * @param place the picture is stretched over this area's bounding box, and its edge pixels go on beyond it
     */
    static GroundMap image(int[] argb, int width, int height, Area place) {
        Checks.pixels(width, height, argb.length);
        byte[] grey = new byte[argb.length];
        for (int i = 0; i < argb.length; i++) {
            int luma = 299 * (argb[i] >> 16 & 0xFF) + 587 * (argb[i] >> 8 & 0xFF) + 114 * (argb[i] & 0xFF);
            grey[i] = (byte) ((luma * (argb[i] >>> 24) + 127_500) / 255_000);
        }
        Box box = place.bounds();
        return (x, y) -> {
            int column = Math.max(0, Math.min(width - 1, (int) ((x - box.minX()) / box.width() * width)));
            int row = Math.max(0, Math.min(height - 1, (int) ((y - box.minY()) / box.height() * height)));
            return (grey[row * width + column] & 0xFF) / 255.0;
        };
    }

    /**
     * Endless soft-edged patches of 1 on a ground of 0.
     *
     * @param size about how wide a patch is, in world units
     * @param share about how much of the ground the patches take, from 0 to 1
     */
    static GroundMap clumps(long seed, double size, double share) {
        return new Patches(seed, size, share);
    }

    /** The opposite of {@link #clumps}: patches of 0 that take {@code share} of a ground of 1. */
    static GroundMap glades(long seed, double size, double share) {
        GroundMap patches = new Patches(seed, size, share);
        return (x, y) -> 1 - patches.at(x, y);
    }
}
