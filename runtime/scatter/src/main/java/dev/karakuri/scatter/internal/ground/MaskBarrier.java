package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Checks;
import java.util.BitSet;

/** Tests a disc against the squares of a mask's set pixels, a row's span at a time. */
public final class MaskBarrier implements Barrier {
    private final BitSet[] rows;
    private final int width;
    private final Box place;
    private final double pixelWidth;
    private final double pixelHeight;

    public MaskBarrier(boolean[] solid, int width, int height, Box place) {
        Checks.pixels(width, height, solid.length);
        this.width = width;
        this.place = place;
        pixelWidth = place.width() / width;
        pixelHeight = place.height() / height;
        rows = new BitSet[height];
        for (int row = 0; row < height; row++) {
            rows[row] = new BitSet(width);
            for (int column = 0; column < width; column++) {
                rows[row].set(column, solid[row * width + column]);
            }
        }
    }

    @Override
    public Box bounds() {
        return place;
    }

    @Override
    public boolean covers(double minX, double minY, double maxX, double maxY) {
        int first = (int) Math.floor((minX - place.minX()) / pixelWidth);
        int last = (int) Math.floor((maxX - place.minX()) / pixelWidth);
        int firstRow = (int) Math.floor((minY - place.minY()) / pixelHeight);
        int lastRow = (int) Math.floor((maxY - place.minY()) / pixelHeight);
        boolean solid = first >= 0 && firstRow >= 0 && lastRow < rows.length;
        for (int row = firstRow; solid && row <= lastRow; row++) {
            solid = rows[row].nextClearBit(first) > last;
        }
        return solid;
    }

    @Override
    public boolean blocks(double x, double y, double radius) {
        double left = x - place.minX();
        double top = y - place.minY();
        int lastRow = Math.min(rows.length - 1, (int) Math.floor((top + radius) / pixelHeight));
        for (int row = Math.max(0, (int) Math.floor((top - radius) / pixelHeight)); row <= lastRow; row++) {
            double dy = Math.max(0, Math.max(row * pixelHeight - top, top - (row + 1) * pixelHeight));
            double half = Math.sqrt(Math.max(0, radius * radius - dy * dy));
            int first = Math.max(0, (int) Math.floor((left - half) / pixelWidth));
            int set = first < width ? rows[row].nextSetBit(first) : -1;
            if (set >= 0 && set <= Math.floor((left + half) / pixelWidth)) {
                return true;
            }
        }
        return false;
    }
}
