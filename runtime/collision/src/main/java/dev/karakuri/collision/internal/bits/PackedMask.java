package dev.karakuri.collision.internal.bits;

import org.jspecify.annotations.Nullable;

/** The pixels of a mask, with every summary of them that the tests read. */
public final class PackedMask {
    public final BitPlane bits;
    public final RowSpans spans;
    public final BlockPyramid blocks;

    /** Null if the mask is empty, or may change. */
    public final @Nullable SupportTable hull;

    /** Null if the mask is large, or may change. */
    public final @Nullable Silhouette silhouette;

    public int count;

    /** That of a disc with as many pixels. */
    public double radius;

    // The tight bounds. Right and bottom are exclusive, and all four are 0 where nothing is solid.
    public int left;
    public int top;
    public int right;
    public int bottom;

    /** Whether its pixels may be edited. */
    public final boolean mayChange;

    public PackedMask(BitPlane bits, boolean mayChange) {
        this.mayChange = mayChange;
        this.bits = bits;
        this.spans = new RowSpans(bits.height);
        this.blocks = new BlockPyramid(bits);
        this.count = bits.count(0, 0, bits.width, bits.height);
        summarise(0, 0, bits.width, bits.height);
        this.hull = count == 0 || mayChange ? null : new SupportTable(spans, top, bottom);
        boolean large = Math.max(bits.width, bits.height) > Silhouette.MAX_SIDE;
        this.silhouette = large || mayChange ? null : new Silhouette(spans, bits.height);
    }

    public boolean contains(double x, double y) {
        return x >= 0 && y >= 0 && x < bits.width && y < bits.height && bits.get((int) x, (int) y);
    }

    public boolean anyInRow(int from, int to, int y) {
        return bits.any(
                Math.max(from, RowSpans.start(spans.rows[y])),
                y,
                Math.min(to, RowSpans.end(spans.rows[y])),
                y + 1,
                true);
    }

    /** Follows an edit to a rectangle, which had so many solid pixels before. */
    public void edited(int x0, int y0, int x1, int y1, int countBefore) {
        count += bits.count(x0, y0, x1, y1) - countBefore;
        summarise(x0, y0, x1, y1);
    }

    /** Brings everything but the count up to date. A side of the bounds is only looked for if the rectangle reaches it. */
    private void summarise(int x0, int y0, int x1, int y1) {
        spans.update(bits, x0, y0, x1, y1);
        blocks.update(x0, y0, x1, y1);
        radius = Math.sqrt(count / Math.PI);
        if (count == 0) {
            left = top = right = bottom = 0;
            return;
        }
        boolean wasEmpty = bottom == 0;
        top = wasEmpty ? y0 : Math.min(top, y0);
        while (spans.rows[top] == 0) {
            top += spans.tallBands[top] == 0 ? RowSpans.TALL_BAND : 1;
        }
        bottom = Math.max(bottom, y1);
        while (spans.rows[bottom - 1] == 0) {
            bottom -= spans.tallBands[Math.max(0, bottom - RowSpans.TALL_BAND)] == 0 ? RowSpans.TALL_BAND : 1;
        }
        if (x0 <= left || x1 >= right) {
            long all = 0;
            for (int y = top; y < bottom; y += RowSpans.TALL_BAND) {
                all = RowSpans.union(all, spans.tallBands[y]);
            }
            left = RowSpans.start(all);
            right = RowSpans.end(all);
        }
    }
}
