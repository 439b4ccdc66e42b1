package dev.karakuri.scene.spi;

import dev.karakuri.animation.HeightField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Endless rolling ground, level in its clearings. Lengths are metres and colours 0xRRGGBB.
 *
 * @param hillHeight from the lowest valley to the highest top
 * @param hillWidth about the distance from a top to the next valley
 * @param grid the spacing of lines drawn on the ground, or 0 for none
 * @param terrain a game's own heights, to which the hills are added, or null
 */
public record Ground(
        double hillHeight,
        double hillWidth,
        int color,
        int patchColor,
        int earthColor,
        double grid,
        List<Clearing> clearings,
        List<Trail> trails,
        @Nullable Terrain terrain,
        @Nullable Water water) {

    /** How far from bare earth {@link #nearestEarth} stops measuring. */
    private static final float FAR_FROM_EARTH = 1000;

    /** Heights that lie within {@code relief} of 0. */
    public record Terrain(HeightField heights, double relief) {}

    /** A level surface that covers all lower ground. */
    public record Water(double level, int color) {}

    /** A level circle without trees, bare within {@code earthRadius} of its centre. */
    public record Clearing(double x, double z, double radius, double earthRadius) {}

    /** One straight piece of a path of bare earth. */
    public record Trail(double x0, double z0, double x1, double z1, double width) {}

    /** No height is farther from 0. */
    public double relief() {
        return hillHeight + (terrain == null ? 0 : terrain.relief);
    }

    /** The ground's height at a place. */
    public double height(long seed, double x, double z) {
        if (terrain == null) {
            return hills(seed, x, z);
        }
        double height = terrain.heights.heightAt(x, z);
        for (int i = 0; i < clearings.size(); i++) {
            Clearing clearing = clearings.get(i);
            double rise = rise(clearing, x, z);
            if (rise < 1) {
                height = Noise.mix(terrain.heights.heightAt(clearing.x, clearing.z), height, rise);
            }
        }
        return height + hills(seed, x, z);
    }

    /** From 0 in a clearing to 1 where it no longer levels the ground. */
    private double rise(Clearing clearing, double x, double z) {
        return Noise.ease((length(x - clearing.x, z - clearing.z) - clearing.radius) / (0.6 * hillWidth));
    }

    private double hills(long seed, double x, double z) {
        if (hillHeight == 0) {
            return 0;
        }
        double rise = 1;
        for (int i = 0; i < clearings.size(); i++) {
            rise *= rise(clearings.get(i), x, z);
        }
        // Most land lies above the clearings, which so sit in hollows.
        return rise * hillHeight * (Noise.rolling(seed, x / hillWidth, z / hillWidth) - 0.25);
    }

    /**
     * Writes three floats about the nearest bare earth: x and z of the way from its middle, which for a path is a line, and
     * its radius. Unlike a distance they blend exactly between vertices, so a path stays whole on ground with large cells.
     */
    void nearestEarth(double x, double z, float[] dest, int at) {
        double nearest = keep(FAR_FROM_EARTH, 0, 0, Double.POSITIVE_INFINITY, dest, at);
        for (Clearing clearing : clearings) {
            if (clearing.earthRadius > 0) {
                nearest = keep(x - clearing.x, z - clearing.z, clearing.earthRadius, nearest, dest, at);
            }
        }
        for (Trail trail : trails) {
            double alongX = trail.x1 - trail.x0;
            double alongZ = trail.z1 - trail.z0;
            double squared = alongX * alongX + alongZ * alongZ;
            double t = squared == 0
                    ? 0
                    : Math.max(0, Math.min(1, ((x - trail.x0) * alongX + (z - trail.z0) * alongZ) / squared));
            nearest = keep(x - trail.x0 - t * alongX, z - trail.z0 - t * alongZ, trail.width / 2, nearest, dest, at);
        }
    }

    /** Writes a piece of earth if its edge is the nearest yet, and returns the distance to the nearest. */
    private static double keep(double awayX, double awayZ, double radius, double nearest, float[] dest, int at) {
        double distance = length(awayX, awayZ) - radius;
        if (distance < nearest) {
            dest[at] = (float) awayX;
            dest[at + 1] = (float) awayZ;
            dest[at + 2] = (float) radius;
        }
        return Math.min(nearest, distance);
    }

    /** How much of the patch colour shows at a place, from 0 to 1. */
    public double patchiness(long seed, double x, double z) {
        return Noise.ease(2.2 * Noise.rolling(seed + 7, x / 5, z / 5) - 0.6);
    }

    private static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }
}
