package dev.karakuri.collision;

/** The number, centre and bounds of the pixels that it is given. */
final class Tally implements PixelSink {
    int count;
    int left;
    int top;
    int right;
    int bottom;
    private long sumX;
    private long sumY;

    Tally reset() {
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
        sumX += (long) x * added + sumOfPositions(pixels);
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

    /** The sum of the positions of the set bits, one binary digit of the position at a time. */
    static int sumOfPositions(long bits) {
        return Long.bitCount(bits & 0xAAAAAAAAAAAAAAAAL)
                + 2 * Long.bitCount(bits & 0xCCCCCCCCCCCCCCCCL)
                + 4 * Long.bitCount(bits & 0xF0F0F0F0F0F0F0F0L)
                + 8 * Long.bitCount(bits & 0xFF00FF00FF00FF00L)
                + 16 * Long.bitCount(bits & 0xFFFF0000FFFF0000L)
                + 32 * Long.bitCount(bits & 0xFFFFFFFF00000000L);
    }
}
