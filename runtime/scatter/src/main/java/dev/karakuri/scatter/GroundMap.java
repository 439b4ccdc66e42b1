package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.ground.DistanceMap;
import dev.karakuri.scatter.internal.ground.ImageMap;
import dev.karakuri.scatter.internal.ground.NoisePatches;
import dev.karakuri.scatter.internal.ground.ProductMap;
import dev.karakuri.scatter.internal.ground.ScalarMap;
import dev.karakuri.scatter.internal.ground.ShoreMap;
import dev.karakuri.scatter.internal.ground.SoftRange;
import dev.karakuri.scatter.internal.math.Checks;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;

/** A value from 0 to 1 for each point of the ground. It must give the same answer each time, and on any thread. */
@FunctionalInterface
public interface GroundMap {
    /** The value at a point in world units. A scatter clamps it to [0, 1], and takes NaN for an error. */
    double at(double x, double y);

    /** The product of the two maps: glades in a wood that thins uphill. */
    default GroundMap times(GroundMap other) {
        Objects.requireNonNull(other, "other");
        return new KnownMap(new ProductMap(KnownMap.unwrap(this), KnownMap.unwrap(other)));
    }

    /**
     * A picture's brightness, pixel by pixel: 1 where it is white, and 0 where it is black or transparent.
     *
     * @param argb row by row, the first at the least y, not premultiplied; copied
     * @param place the picture is stretched over this area's bounding box, and its edge pixels go on beyond it
     */
    static GroundMap image(int[] argb, int width, int height, Area place) {
        return new KnownMap(new ImageMap(argb, width, height, place.shape.bounds()));
    }

    /**
     * Endless soft-edged patches of 1 on a ground of 0.
     *
     * @param size about how wide a patch is, in world units
     * @param share about how much of the ground the patches take, from 0 to 1
     */
    static GroundMap clumps(long seed, double size, double share) {
        return new KnownMap(new NoisePatches(seed, size, share));
    }

    /** The opposite of {@link #clumps}: patches of 0 that take {@code share} of a ground of 1. */
    static GroundMap glades(long seed, double size, double share) {
        ScalarMap patches = new NoisePatches(seed, size, share);
        return (x, y) -> 1 - patches.at(x, y);
    }

    /**
     * Picks ground by its height: 0 outside the range from {@code least} to {@code most}, either of which may be
     * infinite, and rising smoothly to 1 at {@code fade} inside it.
     *
     * @param terrain the height at x and y, in metres: a lambda, or a {@link HeightMap}. Where it is NaN there is no
     *     ground, and the map is 0
     */
    static GroundMap byHeight(DoubleBinaryOperator terrain, double least, double most, double fade) {
        Objects.requireNonNull(terrain, "terrain");
        SoftRange range = new SoftRange(least, most, fade);
        return (x, y) -> range.weight(terrain.applyAsDouble(x, y));
    }

    /**
     * The same by its slope across half a metre, in radians from 0 for level ground to π/2 for a cliff. A range that
     * reaches either of those does not fade there.
     */
    static GroundMap bySlope(DoubleBinaryOperator terrain, double least, double most, double fade) {
        Objects.requireNonNull(terrain, "terrain");
        SoftRange given = new SoftRange(
                Checks.between("the least slope", least, 0, Math.PI / 2),
                Checks.between("the most slope", most, 0, Math.PI / 2),
                fade);
        SoftRange range = new SoftRange(
                given.least() > 0 ? least : Double.NEGATIVE_INFINITY,
                given.most() < Math.PI / 2 ? most : Double.POSITIVE_INFINITY,
                fade);
        return (x, y) -> {
            double alongX = 2 * (terrain.applyAsDouble(x + 0.25, y) - terrain.applyAsDouble(x - 0.25, y));
            double alongY = 2 * (terrain.applyAsDouble(x, y + 0.25) - terrain.applyAsDouble(x, y - 0.25));
            return range.weight(StrictMath.atan(Math.sqrt(alongX * alongX + alongY * alongY)));
        };
    }

    /** The same by its distance from the edge of an area, such as a path or a lake, which is negative inside. */
    static GroundMap byDistance(Area area, double least, double most, double fade) {
        return new KnownMap(new DistanceMap(area.shape, new SoftRange(least, most, fade)));
    }

    /**
     * The same by its level distance from the shore of water that stands at a height, which is negative under water.
     * The shore is traced in steps of an eighth of the range's reach, and of at least 0.5 m; a narrower pond can be missed.
     */
    static GroundMap byShore(DoubleBinaryOperator terrain, double waterLevel, double least, double most, double fade) {
        Objects.requireNonNull(terrain, "terrain");
        return new KnownMap(
                new ShoreMap(terrain, Checks.finite("waterLevel", waterLevel), new SoftRange(least, most, fade)));
    }
}
