package dev.karakuri.collision.internal.bits;

/**
 * Rows of bits, 64 to a word, the leftmost in the lowest bit. Ranges hold their start and not their end, and the caller
 * keeps them inside the plane. Bits past the width are always 0.
 */
public final class BitPlane implements PixelSink {
    public static final int MAX_SIDE = 32768;

    public final int width;
    public final int height;

    /** Words in a row. The last is always 0, so that {@link #window} may start at any pixel. */
    public final int stride;

    public final long[] words;

    public BitPlane(int width, int height) {
        this.width = width;
        this.height = height;
        this.stride = ((width + 63) >> 6) + 1;
        this.words = new long[stride * height];
    }

    public BitPlane copy() {
        BitPlane copy = new BitPlane(width, height);
        System.arraycopy(words, 0, copy.words, 0, words.length);
        return copy;
    }

    public boolean get(int x, int y) {
        return bit(x, y) != 0;
    }

    public long bit(int x, int y) {
        return words[y * stride + (x >> 6)] >>> x & 1;
    }

    /** The bit under any point, or 0 outside the plane, found without a branch. The plane must have a row. */
    public long bitAt(double x, double y) {
        // Adding 1 makes the cast round down near 0.
        int column = (int) (x + 1) - 1;
        int row = (int) (y + 1) - 1;
        int inside = ~((column | row | (width - 1 - column) | (height - 1 - row)) >> 31);
        return bit(column & inside, row & inside) & inside;
    }

    /** Like {@link #get}, but false outside the plane. */
    public boolean getOrClear(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && get(x, y);
    }

    public void set(int x, int y, boolean value) {
        int at = y * stride + (x >> 6);
        words[at] = value ? words[at] | 1L << x : words[at] & ~(1L << x);
    }

    /** The 64 pixels of a row from {@code x} on. */
    public long window(int x, int y) {
        int at = y * stride + (x >> 6);
        // Two shifts, since Java takes a shift by 64 as one by 0.
        return words[at] >>> x | words[at + 1] << 1 << ~x;
    }

    /** Sets or clears those of the 64 pixels from {@code x} on that are 1 in {@code bits}. */
    public void paintWindow(int x, int y, long bits, boolean value) {
        int at = y * stride + (x >> 6);
        long low = bits << x;
        long high = bits >>> 1 >>> ~x;
        words[at] = value ? words[at] | low : words[at] & ~low;
        words[at + 1] = value ? words[at + 1] | high : words[at + 1] & ~high;
    }

    @Override
    public void accept(int x, int y, long pixels) {
        paintWindow(x, y, pixels, true);
    }

    /** Sets or clears a run, of which only the part inside the plane counts. */
    public void paintRun(int from, int to, int y, boolean value) {
        if (y >= 0 && y < height) {
            int end = Math.min(to, width);
            for (int x = Math.max(from, 0); x < end; x += 64) {
                paintWindow(x, y, lowBits(end - x), value);
            }
        }
    }

    /** Whether any pixel of a rectangle has {@code value}. */
    public boolean any(int x0, int y0, int x1, int y1, boolean value) {
        long invert = value ? 0 : -1;
        for (int x = x0; x < x1; x += 64) {
            long wanted = lowBits(x1 - x);
            for (int y = y0; y < y1; y++) {
                if (((window(x, y) ^ invert) & wanted) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The first pixel of a row from {@code from} on that has {@code value}, or the width. */
    public int next(int from, int y, boolean value) {
        return next(from, width, y, value);
    }

    /** The first pixel of a run that has {@code value}, or the run's end. */
    public int next(int from, int to, int y, boolean value) {
        long invert = value ? 0 : -1;
        for (int x = from; x < to; x += 64) {
            long bits = window(x, y) ^ invert;
            if (bits != 0) {
                return Math.min(to, x + Long.numberOfTrailingZeros(bits));
            }
        }
        return to;
    }

    /** One past the last set pixel of a run, or the run's start. */
    int end(int from, int to, int y) {
        for (int end = to; end > from; end -= 64) {
            int x = Math.max(from, end - 64);
            long bits = window(x, y) & lowBits(end - x);
            if (bits != 0) {
                return x + 64 - Long.numberOfLeadingZeros(bits);
            }
        }
        return from;
    }

    /** The number of set pixels in a rectangle. */
    public int count(int x0, int y0, int x1, int y1) {
        int count = 0;
        for (int y = y0; y < y1; y++) {
            for (int x = x0; x < x1; x += 64) {
                count += Long.bitCount(window(x, y) & lowBits(x1 - x));
            }
        }
        return count;
    }

    /** A copy of a rectangle. */
    public BitPlane crop(int x0, int y0, int x1, int y1) {
        BitPlane part = new BitPlane(x1 - x0, y1 - y0);
        for (int y = y0; y < y1; y++) {
            for (int x = x0; x < x1; x += 64) {
                part.paintWindow(x - x0, y - y0, window(x, y) & lowBits(x1 - x), true);
            }
        }
        return part;
    }

    /** A word with its lowest {@code count} bits set; {@code count} is 1 or more. */
    public static long lowBits(int count) {
        return -1L >>> -Math.min(count, 64);
    }

    /** The sum of the positions of the set bits, one binary digit of the position at a time. */
    public static int sumOfPositions(long bits) {
        return Long.bitCount(bits & 0xAAAAAAAAAAAAAAAAL)
                + 2 * Long.bitCount(bits & 0xCCCCCCCCCCCCCCCCL)
                + 4 * Long.bitCount(bits & 0xF0F0F0F0F0F0F0F0L)
                + 8 * Long.bitCount(bits & 0xFF00FF00FF00FF00L)
                + 16 * Long.bitCount(bits & 0xFFFF0000FFFF0000L)
                + 32 * Long.bitCount(bits & 0xFFFFFFFF00000000L);
    }
}
