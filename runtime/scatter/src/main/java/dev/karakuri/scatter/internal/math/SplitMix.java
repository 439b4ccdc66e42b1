package dev.karakuri.scatter.internal.math;

/** SplitMix64 (Steele, Lea and Flood, 2014). Written out, since saved worlds depend on every bit of it. */
public final class SplitMix {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private long state;

    public SplitMix(long seed) {
        state = seed;
    }

    public static long hash(long key, long value) {
        return mix(mix(key + GOLDEN) + value * GOLDEN);
    }

    /** In [0, 1). */
    public static double unit(long bits) {
        return (bits >>> 11) * 0x1p-53;
    }

    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    public void reset(long seed) {
        state = seed;
    }

    public long bits() {
        state += GOLDEN;
        return mix(state);
    }

    /** What {@link #bits} would give, without drawing it. */
    public long peek() {
        return mix(state + GOLDEN);
    }

    public void skip() {
        state += GOLDEN;
    }

    /** In [0, 1). */
    public double next() {
        return unit(bits());
    }

    /** In [0, bound). */
    public int below(int bound) {
        return (int) (((bits() >>> 32) * bound) >>> 32);
    }
}
