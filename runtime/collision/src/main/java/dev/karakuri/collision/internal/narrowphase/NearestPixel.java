package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.PixelSink;

/** Keeps the pixel nearest to a target. Of equally near ones it keeps the highest, then the leftmost. */
final class NearestPixel implements PixelSink {
    int x;
    int y;
    private double targetX;
    private double targetY;
    private double least;

    NearestPixel reset(double targetX, double targetY) {
        this.targetX = targetX;
        this.targetY = targetY;
        least = Double.POSITIVE_INFINITY;
        return this;
    }

    @Override
    public void accept(int start, int row, long pixels) {
        long before = pixels & BitPlane.lowBits(Math.max(1, (int) targetX - start));
        long after = pixels & ~before;
        if (before != 0) {
            offer(start + 63 - Long.numberOfLeadingZeros(before), row);
        }
        if (after != 0) {
            offer(start + Long.numberOfTrailingZeros(after), row);
        }
    }

    private void offer(int column, int row) {
        double across = column + 0.5 - targetX;
        double down = row + 0.5 - targetY;
        double distance = across * across + down * down;
        if (distance < least || (distance == least && (row < y || (row == y && column < x)))) {
            least = distance;
            x = column;
            y = row;
        }
    }
}
