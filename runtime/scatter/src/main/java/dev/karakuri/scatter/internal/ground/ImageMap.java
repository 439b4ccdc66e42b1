package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Checks;
import java.util.BitSet;

/** A picture's brightness, stretched over a box. Its edge pixels go on beyond it. */
public final class ImageMap implements ScalarMap {
    private final byte[] grey;
    private final BitSet[] lit;
    private final int width;
    private final int height;
    private final Box place;

    public ImageMap(int[] argb, int width, int height, Box place) {
        Checks.pixels(width, height, argb.length);
        this.width = width;
        this.height = height;
        this.place = place;
        grey = new byte[argb.length];
        lit = new BitSet[height];
        for (int row = 0, i = 0; row < height; row++) {
            lit[row] = new BitSet();
            for (int column = 0; column < width; column++, i++) {
                grey[i] = (byte) brightness(argb[i]);
                lit[row].set(column, grey[i] != 0);
            }
        }
    }

    /** From 0, for black or transparent, to 255. */
    public static int brightness(int argb) {
        int luma = 299 * (argb >> 16 & 0xFF) + 587 * (argb >> 8 & 0xFF) + 114 * (argb & 0xFF);
        return (luma * (argb >>> 24) + 127_500) / 255_000;
    }

    @Override
    public double at(double x, double y) {
        return (grey[row(y) * width + column(x)] & 0xFF) / 255.0;
    }

    @Override
    public boolean isZeroIn(double minX, double minY, double maxX, double maxY) {
        int first = column(minX);
        int last = column(maxX);
        for (int row = row(minY), lastRow = row(maxY); row <= lastRow; row++) {
            int next = lit[row].nextSetBit(first);
            if (next >= 0 && next <= last) {
                return false;
            }
        }
        return true;
    }

    private int column(double x) {
        return Math.max(0, Math.min(width - 1, (int) ((x - place.minX()) / place.width() * width)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(height - 1, (int) ((y - place.minY()) / place.height() * height)));
    }
}
