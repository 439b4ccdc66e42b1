package dev.karakuri.collision.internal.bits;

/**
 * Where the solid pixels of each row start and end, and the same for the bands of rows that start at each row. Bands
 * start at every row so that those of two masks line up at any offset.
 *
 * <p>A span is one long: its end in the high half and minus its start in the low one, both raised by {@code BIAS}. A
 * row without solid pixels is 0. Adding one span to another with its halves swapped then compares both ends at once.
 */
public final class RowSpans {
    public static final int BAND = 8;
    public static final int TALL_BAND = 32;

    private static final int BIAS = 1 << 24;
    private static final int CARRY = 1 << 30;
    private static final long EVERYTHING = (long) (BIAS + BitPlane.MAX_SIDE) << 32 | BIAS;

    // Empty rows and bands follow the last, so that a whole band of them can be read from any row.
    public final long[] rows;
    public final long[] bands;
    public final long[] tallBands;

    public RowSpans(int height) {
        rows = new long[height + BAND];
        bands = new long[height + TALL_BAND];
        tallBands = new long[height];
    }

    /** Far to the right of any mask if the span is empty. */
    public static int start(long span) {
        return BIAS - (int) span;
    }

    /** Far to the left of any mask if the span is empty. */
    public static int end(long span) {
        return (int) (span >> 32) - BIAS;
    }

    /** Prepares an offset, no larger than two masks are wide, for {@link #meet}. */
    public static long shift(int dx) {
        int base = CARRY - 2 * BIAS - 1;
        return (long) (base - dx) << 32 | (base + dx);
    }

    /** Whether two spans share a pixel once the second is shifted. */
    public static boolean meet(long first, long second, long shift) {
        return meeting(first, second, shift) != 0;
    }

    /** {@link #meet} as 1 or 0, for gathering answers without a branch. */
    public static long meeting(long first, long second, long shift) {
        return bothCarry(compare(first, second, shift));
    }

    /** Whether every row of a band lies wholly to the same side of its row in another mask's band. */
    public boolean staysAside(int y, RowSpans other, int otherY, long shift) {
        long[] own = rows;
        long[] others = other.rows;
        long carries = 0;
        for (int row = 0; row < BAND; row++) {
            carries |= compare(own[y + row], others[otherY + row], shift);
        }
        return bothCarry(carries) == 0;
    }

    /** Each half carries if one span's end is past the other's start. */
    private static long compare(long first, long second, long shift) {
        return first + Long.rotateLeft(second, 32) + shift;
    }

    private static long bothCarry(long sums) {
        return sums >>> 62 & sums >>> 30;
    }

    public static long union(long first, long second) {
        return Math.max(first >> 32, second >> 32) << 32 | Math.max((int) first, (int) second);
    }

    /** A span that holds those of a range of rows, and perhaps of some rows below it. */
    public long over(int y0, int y1) {
        int height = y1 - y0;
        if (height > 2 * TALL_BAND) {
            return EVERYTHING;
        }
        int cover = height > 2 * BAND ? TALL_BAND : BAND;
        long[] spans = height > 2 * BAND ? tallBands : bands;
        return union(spans[y0], spans[Math.max(y0, y1 - cover)]);
    }

    /** Follows a change to a rectangle. A row's ends are only looked for as far as they may have moved. */
    void update(BitPlane bits, int x0, int y0, int x1, int y1) {
        for (int y = y0; y < y1; y++) {
            int oldStart = start(rows[y]);
            int oldEnd = end(rows[y]);
            int start = oldStart < x0 ? oldStart : bits.next(x0, x1, y, true);
            int end = oldEnd > x1 ? oldEnd : bits.end(x0, x1, y);
            if (start == x1 && oldEnd > x1) {
                start = bits.next(Math.max(x1, oldStart), y, true);
            }
            if (end == x0 && oldStart < x0) {
                end = bits.end(oldStart, Math.min(x0, oldEnd), y);
            }
            rows[y] = start >= end ? 0 : (long) (BIAS + end) << 32 | (BIAS - start);
        }
        gather(rows, 1, BAND, y0, y1, bands);
        gather(bands, BAND, TALL_BAND, y0, y1, tallBands);
    }

    private static void gather(long[] parts, int partHeight, int height, int y0, int y1, long[] dest) {
        for (int y = Math.max(0, y0 - height + 1); y < y1; y++) {
            long span = 0;
            for (int row = y; row < Math.min(y + height, parts.length); row += partHeight) {
                span = union(span, parts[row]);
            }
            dest[y] = span;
        }
    }
}
