package dev.karakuri.bake.internal.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Up to 255 colours fitted to some pixels, by cutting colour space where its variance is greatest. Colours between two
 * entries are dithered in a fixed pattern, which holds still from frame to frame and leaves flat areas flat.
 */
final class GifPalette {
    static final int MOST_COLORS = 255;
    /** Colours are counted in cells of 6 bits a channel. */
    private static final int CELLS = 1 << 18;
    /** The 4 x 4 Bayer matrix. */
    private static final int[] THRESHOLDS = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    private final int[] counts = new int[CELLS];
    private final long[] sums = new long[3 * CELLS];
    private final byte[] nearest = new byte[CELLS];
    private final byte[] beyond = new byte[CELLS];
    private int[] colors = {};

    void clear() {
        Arrays.fill(counts, 0);
        Arrays.fill(sums, 0);
    }

    void add(int rgb) {
        int cell = cellOf(rgb);
        counts[cell]++;
        for (int axis = 0; axis < 3; axis++) {
            sums[3 * cell + axis] += channel(rgb, axis);
        }
    }

    /** Chooses the colours for the pixels added since {@link #clear}, and returns them as 0xRRGGBB. */
    int[] fit() {
        List<Shade> shades = new ArrayList<>();
        for (int cell = 0; cell < CELLS; cell++) {
            if (counts[cell] > 0) {
                shades.add(new Shade(cell, meanOf(cell), counts[cell]));
            }
        }
        List<Cluster> clusters = new ArrayList<>();
        if (!shades.isEmpty()) {
            clusters.add(new Cluster(shades));
        }
        while (clusters.size() < Math.min(MOST_COLORS, shades.size())) {
            Cluster widest = clusters.stream()
                    .max(Comparator.comparingDouble(cluster -> cluster.spread))
                    .orElseThrow();
            clusters.remove(widest);
            clusters.addAll(widest.split());
        }
        colors = clusters.stream().mapToInt(Cluster::color).toArray();
        for (Shade shade : shades) {
            int first = nearestTo(shade.rgb(), shade.rgb(), -1);
            nearest[shade.cell()] = (byte) first;
            beyond[shade.cell()] = (byte) nearestTo(shade.rgb(), colors[first], first);
        }
        return colors;
    }

    /** The entry to show at a place in the picture, for a colour that was added. */
    int indexOf(int rgb, int x, int y) {
        int cell = cellOf(rgb);
        int first = nearest[cell] & 255;
        int second = beyond[cell] & 255;
        int along = 0;
        int length = 0;
        for (int axis = 0; axis < 3; axis++) {
            int from = channel(colors[first], axis);
            int step = channel(colors[second], axis) - from;
            along += (channel(rgb, axis) - from) * step;
            length += step * step;
        }
        return 32 * along > (2 * THRESHOLDS[(y & 3) * 4 + (x & 3)] + 1) * length ? second : first;
    }

    /** The entry, but {@code except}, nearest to {@code away} mirrored through {@code rgb}. */
    private int nearestTo(int rgb, int away, int except) {
        int red = 2 * channel(rgb, 0) - channel(away, 0);
        int green = 2 * channel(rgb, 1) - channel(away, 1);
        int blue = 2 * channel(rgb, 2) - channel(away, 2);
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < colors.length; i++) {
            int r = channel(colors[i], 0) - red;
            int g = channel(colors[i], 1) - green;
            int b = channel(colors[i], 2) - blue;
            int distance = r * r + g * g + b * b;
            if (distance < least && i != except) {
                least = distance;
                best = i;
            }
        }
        return best;
    }

    private int meanOf(int cell) {
        int rgb = 0;
        for (int axis = 0; axis < 3; axis++) {
            rgb = rgb << 8 | (int) ((sums[3 * cell + axis] + counts[cell] / 2) / counts[cell]);
        }
        return rgb;
    }

    private static int cellOf(int rgb) {
        return (rgb >> 6 & 0x3F000) | (rgb >> 4 & 0xFC0) | (rgb >> 2 & 0x3F);
    }

    private static int channel(int rgb, int axis) {
        return rgb >> (16 - 8 * axis) & 255;
    }

    /** The pixels of one cell. */
    private record Shade(int cell, int rgb, int count) {
        /** The root keeps a wide sky from taking the entries that a small face needs. */
        double weight() {
            return Math.sqrt(count);
        }
    }

    /** The shades that will share one entry. */
    private static final class Cluster {
        private final List<Shade> shades;
        private final double[] mean = new double[3];
        private int widestAxis;
        private double spread;

        Cluster(List<Shade> shades) {
            this.shades = shades;
            double total = 0;
            double[] squares = new double[3];
            for (Shade shade : shades) {
                double weight = shade.weight();
                total += weight;
                for (int axis = 0; axis < 3; axis++) {
                    int value = channel(shade.rgb(), axis);
                    mean[axis] += weight * value;
                    squares[axis] += weight * value * value;
                }
            }
            for (int axis = 0; axis < 3; axis++) {
                mean[axis] /= total;
                double variance = squares[axis] - total * mean[axis] * mean[axis];
                if (variance > spread && shades.size() > 1) {
                    spread = variance;
                    widestAxis = axis;
                }
            }
        }

        List<Cluster> split() {
            List<Shade> below = new ArrayList<>();
            List<Shade> above = new ArrayList<>();
            for (Shade shade : shades) {
                (channel(shade.rgb(), widestAxis) < mean[widestAxis] ? below : above).add(shade);
            }
            return List.of(new Cluster(below), new Cluster(above));
        }

        /** The mean; or a shade that holds most of the pixels, so that a flat background keeps its exact colour. */
        int color() {
            long pixels = shades.stream().mapToLong(Shade::count).sum();
            for (Shade shade : shades) {
                if (2L * shade.count() > pixels) {
                    return shade.rgb();
                }
            }
            return (int) (Math.round(mean[0]) << 16 | Math.round(mean[1]) << 8 | Math.round(mean[2]));
        }
    }
}
