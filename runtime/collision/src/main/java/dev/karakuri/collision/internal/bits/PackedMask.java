package dev.karakuri.collision.internal.bits;

import org.jspecify.annotations.Nullable;

/** The pixels of a mask, with every summary of them that the tests read. */
public final class PackedMask {
    public final BitPlane bits;
    public final RowSpans spans;
    public final BlockPyramid blocks;

    /** Null if the mask is empty, or may change. */
    public final @Nullable SupportTable hull;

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
        this.count = bits.countRows(0, bits.height);
        summarise(0, bits.height);
        this.hull = count == 0 || mayChange ? null : new SupportTable(spans, top, bottom);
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

    /** Brings everything but the count up to date with a range of rows. */
    public void summarise(int y0, int y1) {
        spans.update(bits, y0, y1);
        blocks.update(y0, y1);
        radius = Math.sqrt(count / Math.PI);
        if (count == 0) {
            left = top = right = bottom = 0;
            return;
        }
        long all = 0;
        for (int y = 0; y < bits.height; y += RowSpans.TALL_BAND) {
            all = RowSpans.union(all, spans.tallBands[y]);
        }
        left = RowSpans.start(all);
        right = RowSpans.end(all);
        top = 0;
        while (spans.rows[top] == 0) {
            top++;
        }
        bottom = bits.height;
        while (spans.rows[bottom - 1] == 0) {
            bottom--;
        }
    }
}
