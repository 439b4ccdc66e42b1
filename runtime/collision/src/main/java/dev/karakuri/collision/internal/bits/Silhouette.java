package dev.karakuri.collision.internal.bits;

/**
 * How far each row of a sprite reaches to the right and to the left, four rows or four bands of rows to a word. It
 * shows in a few additions that two sprites pass side by side, however closely.
 *
 * <p>A word starts at every row, so that those of two masks line up at any offset. Its 16-bit lanes are summed with their
 * signs: they borrow from each other, and pay it back when a bias is added. A lane's top bit then says that it meets.
 */
public final class Silhouette {
    /** The longest side of a mask that has one: a word holds a bit for each of its bands. */
    static final int MAX_SIDE = 1024;

    private static final int LANES = 4;
    private static final int BAND = 2 * RowSpans.BAND;
    private static final int ROWS_OF_A_WORD = LANES * BAND;
    private static final long ONES = 0x0001_0001_0001_0001L;
    private static final long TOP_BITS = ONES << 15;

    /** The reach of a row without solid pixels, which no other reach and offset make up for. */
    private static final int EMPTY = -4 * MAX_SIDE;

    // The right side, and from leftSide on the left.
    private final long[] rows;
    private final long[] bands;
    private final int leftSide;

    Silhouette(RowSpans spans, int height) {
        leftSide = height + BAND;
        rows = new long[2 * leftSide];
        bands = new long[2 * leftSide];
        for (int y = leftSide - 1; y >= 0; y--) {
            boolean inside = y < height;
            push(rows, y, 1, inside ? spans.rows[y] : 0);
            push(bands, y, BAND, inside ? RowSpans.union(spans.bands[y], spans.bands[y + RowSpans.BAND]) : 0);
        }
    }

    /** Makes a row's words from its span, and from the words that start one lane further down. */
    private void push(long[] words, int y, int lane, long span) {
        boolean last = y + lane >= leftSide;
        long right = last ? EMPTY * ONES : words[y + lane];
        long left = last ? EMPTY * ONES : words[leftSide + y + lane];
        words[y] = (right << 16) + Math.max(EMPTY, RowSpans.end(span));
        words[leftSide + y] = (left << 16) + Math.max(EMPTY, -RowSpans.start(span));
    }

    /**
     * Whether every row lies wholly to one side of its row in another mask, whose bounds overlap this one's at (dx, dy).
     * The bounds share the rows from {@code top} to {@code bottom}.
     *
     * @param onTheRight -1 to try this mask on the right, or 0 on the left
     */
    public boolean passes(Silhouette other, int dx, int dy, int top, int bottom, int onTheRight) {
        int own = (leftSide & onTheRight) + top;
        int theirs = (other.leftSide & ~onTheRight) + top - dy;
        long bias = TOP_BITS - ((dx ^ onTheRight) - onTheRight + 1) * ONES;
        // Which bands meet is hard to predict, so their answers are gathered before any is acted on.
        long meeting = 0;
        for (int y = (bottom - top - 1) & -ROWS_OF_A_WORD; y >= 0; y -= ROWS_OF_A_WORD) {
            meeting = meeting << 1 | ((bands[own + y] + other.bands[theirs + y] + bias) & TOP_BITS) >>> 15;
        }
        long sums = 0;
        for (; meeting != 0 && (sums & TOP_BITS) == 0; meeting &= meeting - 1) {
            int bit = Long.numberOfTrailingZeros(meeting);
            int band = ROWS_OF_A_WORD * (bit & 15) + BAND * (bit >> 4);
            for (int y = 0; y < BAND; y += LANES) {
                sums |= rows[own + band + y] + other.rows[theirs + band + y] + bias;
            }
        }
        return (sums & TOP_BITS) == 0;
    }
}
