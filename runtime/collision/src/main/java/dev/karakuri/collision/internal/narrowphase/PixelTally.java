package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.PixelSink;

/** The number, centre and bounds of the pixels that it is given. */
final class PixelTally implements PixelSink {
    int count;
    int left;
    int top;
    int right;
    int bottom;
    private long sumX;
    private long sumY;

    PixelTally reset() {
        count = 0;
        sumX = 0;
        sumY = 0;
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = 0;
        bottom = 0;
        return this;
    }

    @Override
    public void accept(int x, int y, long pixels) {
        int added = Long.bitCount(pixels);
        count += added;
        sumX += (long) x * added + BitPlane.sumOfPositions(pixels);
        sumY += (long) y * added;
        left = Math.min(left, x + Long.numberOfTrailingZeros(pixels));
        right = Math.max(right, x + 64 - Long.numberOfLeadingZeros(pixels));
        top = Math.min(top, y);
        bottom = Math.max(bottom, y + 1);
    }

    double centreX() {
        return (double) sumX / count + 0.5;
    }

    double centreY() {
        return (double) sumY / count + 0.5;
    }
}
