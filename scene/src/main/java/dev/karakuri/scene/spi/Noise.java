package dev.karakuri.scene.spi;

/** Seeded value noise. It uses only arithmetic that Java defines to the bit, so a seed gives the same hills everywhere. */
public final class Noise {
    private Noise() {}

    /** Mixes three numbers into 64 well-spread bits. */
    public static long hash(long seed, long a, long b) {
        long bits = seed * 0x9E3779B97F4A7C15L + a * 0xD1B54A32D192ED03L + b * 0x8CB92BA72F3D8DD7L + 1;
        bits = (bits ^ (bits >>> 32)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 29)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 32);
    }

    /** A hashed value in [0, 1). */
    public static double unit(long seed, long a, long b) {
        return (hash(seed, a, b) >>> 11) * 0x1p-53;
    }

    /** Smooth noise in [0, 1), with features about one unit wide. */
    public static double smooth(long seed, double x, double y) {
        return tiled(seed, x, y, -1);
    }

    /** The same, repeating every {@code mask + 1} units, which must be a power of two. */
    public static double tiled(long seed, double x, double y, long mask) {
        long column = (long) Math.floor(x);
        long row = (long) Math.floor(y);
        double across = ease(x - (double) column);
        double down = ease(y - (double) row);
        double top = mix(unit(seed, column & mask, row & mask), unit(seed, (column + 1) & mask, row & mask), across);
        double bottom = mix(
                unit(seed, column & mask, (row + 1) & mask), unit(seed, (column + 1) & mask, (row + 1) & mask), across);
        return mix(top, bottom, down);
    }

    /** Three octaves in [0, 1), turned against each other so that the lattice does not show. */
    public static double rolling(long seed, double x, double y) {
        return 0.66 * smooth(seed, x, y)
                + 0.25 * smooth(seed + 1, 1.6 * x + 1.2 * y, 1.6 * y - 1.2 * x)
                + 0.09 * smooth(seed + 2, 1.2 * x - 4.1 * y, 4.1 * x + 1.2 * y);
    }

    /** Rises from 0 to 1 as {@code t} does, level at both ends and beyond them. */
    public static double ease(double t) {
        double held = Math.max(0, Math.min(1, t));
        return held * held * (3 - 2 * held);
    }

    /** From {@code a} at 0 to {@code b} at 1. */
    public static double mix(double a, double b, double t) {
        return a + (b - a) * t;
    }
}
