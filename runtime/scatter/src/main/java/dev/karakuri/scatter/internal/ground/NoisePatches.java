package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.math.SplitMix;
import java.util.Arrays;

/** Smooth noise, cut at the height that leaves the share asked for above it. */
public final class NoisePatches implements ScalarMap {
    private static final int SAMPLES = 4096;
    /** Half the height, in noise, of the slope from 0 to 1. */
    private static final double SOFTNESS = 0.06;

    private final long seed;
    private final double frequency;
    private final double threshold;

    public NoisePatches(long seed, double size, double share) {
        this.seed = SplitMix.hash(seed, 0);
        frequency = 1 / Checks.positive("size", size);
        Checks.between("share", share, 0, 1);
        double[] heights = new double[SAMPLES];
        SplitMix random = new SplitMix(seed);
        Arrays.setAll(heights, unused -> noise(random.next() * SAMPLES, random.next() * SAMPLES));
        Arrays.sort(heights);
        threshold = share == 0 ? 2 : share == 1 ? -1 : heights[(int) ((1 - share) * (SAMPLES - 1))];
    }

    @Override
    public double at(double x, double y) {
        double slope = (noise(x * frequency, y * frequency) - threshold) / (2 * SOFTNESS) + 0.5;
        return ease(Math.max(0, Math.min(1, slope)));
    }

    /** Three lattices, turned against each other and the axes so that none shows. In [0, 1). */
    private double noise(double x, double y) {
        return 0.42 * lattice(seed, 0.92 * x + 0.39 * y, 0.92 * y - 0.39 * x)
                + 0.42 * lattice(seed + 1, 0.33 * x + 0.76 * y + 0.5, 0.33 * y - 0.76 * x + 0.3)
                + 0.16 * lattice(seed + 2, 1.7 * x + 1.6 * y + 0.2, 1.7 * y - 1.6 * x + 0.7);
    }

    private static double lattice(long seed, double x, double y) {
        double column = Math.floor(x);
        double row = Math.floor(y);
        long near = SplitMix.hash(seed, (long) row) + (long) column;
        long far = SplitMix.hash(seed, (long) row + 1) + (long) column;
        double across = ease(x - column);
        double first = blend(near, across);
        return first + (blend(far, across) - first) * ease(y - row);
    }

    private static double blend(long corner, double across) {
        double left = SplitMix.unit(SplitMix.mix(corner));
        return left + (SplitMix.unit(SplitMix.mix(corner + 1)) - left) * across;
    }

    private static double ease(double t) {
        return t * t * (3 - 2 * t);
    }
}
