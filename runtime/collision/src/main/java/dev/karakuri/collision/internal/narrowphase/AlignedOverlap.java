package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.bits.PackedMask;
import dev.karakuri.collision.internal.bits.PixelSink;
import dev.karakuri.collision.internal.bits.RowSpans;

/** Compares two masks whose pixels line up, 64 pixels at a time. The top-left of b is at (dx, dy) in a. */
public final class AlignedOverlap {
    private AlignedOverlap() {}

    public static boolean overlaps(PackedMask a, PackedMask b, int dx, int dy) {
        if (boundsApart(a, b, dx, dy)) {
            return false;
        }
        int top = Math.max(a.top, b.top + dy);
        int bottom = Math.min(a.bottom, b.bottom + dy);
        long shift = RowSpans.shift(dx);
        // Most hits are deep ones, which show in the middle row; and most misses keep to the sides that they have
        // there.
        int middle = (top + bottom) >> 1;
        if (rowOverlaps(a, b, dx, dy, shift, middle)) {
            return true;
        }
        if (a.silhouette != null && b.silhouette != null) {
            int lead = RowSpans.start(b.spans.rows[middle - dy]) + dx - RowSpans.start(a.spans.rows[middle]);
            if (a.silhouette.passes(b.silhouette, dx, dy, top, bottom, lead >> 31)) {
                return false;
            }
        }
        return rowsOverlap(a, b, dx, dy, shift, top, bottom);
    }

    public static int count(PackedMask a, PackedMask b, int dx, int dy) {
        if (boundsApart(a, b, dx, dy)) {
            return 0;
        }
        int count = 0;
        int bottom = Math.min(a.bottom, b.bottom + dy);
        for (int y = Math.max(a.top, b.top + dy); y < bottom; y++) {
            int end = sharedEnd(a, b, dx, dy, y);
            for (int x = sharedStart(a, b, dx, dy, y); x < end; x += 64) {
                count += Long.bitCount(a.bits.window(x, y) & b.bits.window(x - dx, y - dy));
            }
        }
        return count;
    }

    /** Hands every shared pixel to {@code sink}, in a's pixels. */
    public static void scan(PackedMask a, PackedMask b, int dx, int dy, PixelSink sink) {
        if (boundsApart(a, b, dx, dy)) {
            return;
        }
        int bottom = Math.min(a.bottom, b.bottom + dy);
        for (int y = Math.max(a.top, b.top + dy); y < bottom; y++) {
            int end = sharedEnd(a, b, dx, dy, y);
            for (int x = sharedStart(a, b, dx, dy, y); x < end; x += 64) {
                long shared = a.bits.window(x, y) & b.bits.window(x - dx, y - dy);
                if (shared != 0) {
                    sink.accept(x, y, shared);
                }
            }
        }
    }

    /** Never adds to an offset, so that the largest ones cannot overflow. */
    private static boolean boundsApart(PackedMask a, PackedMask b, int dx, int dy) {
        return dx >= a.right - b.left
                || dx <= a.left - b.right
                || dy >= a.bottom - b.top
                || dy <= a.top - b.bottom
                || a.count == 0
                || b.count == 0;
    }

    private static boolean rowsOverlap(PackedMask a, PackedMask b, int dx, int dy, long shift, int top, int bottom) {
        long[] tallA = a.spans.tallBands;
        long[] tallB = b.spans.tallBands;
        for (int y = top; y < bottom; y += RowSpans.TALL_BAND) {
            if (RowSpans.meet(tallA[y], tallB[y - dy], shift) && tallBandOverlaps(a, b, dx, dy, shift, y)) {
                return true;
            }
        }
        return false;
    }

    /** Which bands meet is hard to predict, so their answers are gathered in a word before any is acted on. */
    private static boolean tallBandOverlaps(PackedMask a, PackedMask b, int dx, int dy, long shift, int top) {
        long[] bandsA = a.spans.bands;
        long[] bandsB = b.spans.bands;
        long bands = 0;
        for (int y = 0; y < RowSpans.TALL_BAND; y += RowSpans.BAND) {
            bands |= RowSpans.meeting(bandsA[top + y], bandsB[top - dy + y], shift) << y;
        }
        for (; bands != 0; bands &= bands - 1) {
            int band = top + Long.numberOfTrailingZeros(bands);
            if (!a.spans.staysAside(band, b.spans, band - dy, shift) && bandOverlaps(a, b, dx, dy, shift, band)) {
                return true;
            }
        }
        return false;
    }

    private static boolean bandOverlaps(PackedMask a, PackedMask b, int dx, int dy, long shift, int top) {
        for (int y = top; y < top + RowSpans.BAND; y++) {
            if (rowOverlaps(a, b, dx, dy, shift, y)) {
                return true;
            }
        }
        return false;
    }

    private static int sharedStart(PackedMask a, PackedMask b, int dx, int dy, int y) {
        return Math.max(RowSpans.start(a.spans.rows[y]), RowSpans.start(b.spans.rows[y - dy]) + dx);
    }

    private static int sharedEnd(PackedMask a, PackedMask b, int dx, int dy, int y) {
        return Math.min(RowSpans.end(a.spans.rows[y]), RowSpans.end(b.spans.rows[y - dy]) + dx);
    }

    private static boolean rowOverlaps(PackedMask a, PackedMask b, int dx, int dy, long shift, int y) {
        if (!RowSpans.meet(a.spans.rows[y], b.spans.rows[y - dy], shift)) {
            return false;
        }
        int x = sharedStart(a, b, dx, dy, y);
        return (a.bits.window(x, y) & b.bits.window(x - dx, y - dy)) != 0 || restOfRowOverlaps(a, b, dx, dy, x + 64, y);
    }

    private static boolean restOfRowOverlaps(PackedMask a, PackedMask b, int dx, int dy, int from, int y) {
        int end = sharedEnd(a, b, dx, dy, y);
        for (int x = from; x < end; x += 64) {
            if ((a.bits.window(x, y) & b.bits.window(x - dx, y - dy)) != 0) {
                return true;
            }
        }
        return false;
    }
}
