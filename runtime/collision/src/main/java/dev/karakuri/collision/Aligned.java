package dev.karakuri.collision;

/** Compares two masks whose pixels line up, 64 pixels at a time. The top-left of b is at (dx, dy) in a. */
final class Aligned {
    private Aligned() {}

    static boolean overlaps(Mask a, Mask b, int dx, int dy) {
        if (boundsApart(a, b, dx, dy)) {
            return false;
        }
        int top = Math.max(a.top, b.top + dy);
        int bottom = Math.min(a.bottom, b.bottom + dy);
        // Most hits are deep ones, which show in the middle row.
        if (rowOverlaps(a, b, dx, dy, (top + bottom) >> 1)) {
            return true;
        }
        for (int band = top; band < bottom; band += Spans.BAND) {
            if (bandsMeet(a.spans, b.spans, dx, dy, band)) {
                int end = Math.min(band + Spans.BAND, bottom);
                for (int y = band; y < end; y++) {
                    if (rowOverlaps(a, b, dx, dy, y)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static int count(Mask a, Mask b, int dx, int dy) {
        if (boundsApart(a, b, dx, dy)) {
            return 0;
        }
        int count = 0;
        int bottom = Math.min(a.bottom, b.bottom + dy);
        for (int y = Math.max(a.top, b.top + dy); y < bottom; y++) {
            int end = Math.min(a.spans.rowEnd[y], b.spans.rowEnd[y - dy] + dx);
            for (int x = Math.max(a.spans.rowStart[y], b.spans.rowStart[y - dy] + dx); x < end; x += 64) {
                count += Long.bitCount(a.bits.window(x, y) & b.bits.window(x - dx, y - dy));
            }
        }
        return count;
    }

    /** Hands every shared pixel to {@code sink}, in a's pixels. */
    static void scan(Mask a, Mask b, int dx, int dy, PixelSink sink) {
        if (boundsApart(a, b, dx, dy)) {
            return;
        }
        int bottom = Math.min(a.bottom, b.bottom + dy);
        for (int y = Math.max(a.top, b.top + dy); y < bottom; y++) {
            int end = Math.min(a.spans.rowEnd[y], b.spans.rowEnd[y - dy] + dx);
            for (int x = Math.max(a.spans.rowStart[y], b.spans.rowStart[y - dy] + dx); x < end; x += 64) {
                long shared = a.bits.window(x, y) & b.bits.window(x - dx, y - dy);
                if (shared != 0) {
                    sink.accept(x, y, shared);
                }
            }
        }
    }

    /** Never adds to an offset, so that the largest ones cannot overflow. */
    private static boolean boundsApart(Mask a, Mask b, int dx, int dy) {
        return dx >= a.right - b.left
                || dx <= a.left - b.right
                || dy >= a.bottom - b.top
                || dy <= a.top - b.bottom
                || a.count == 0
                || b.count == 0;
    }

    private static boolean bandsMeet(Spans a, Spans b, int dx, int dy, int y) {
        return Math.max(a.bandStart[y], b.bandStart[y - dy] + dx) < Math.min(a.bandEnd[y], b.bandEnd[y - dy] + dx);
    }

    private static boolean rowOverlaps(Mask a, Mask b, int dx, int dy, int y) {
        int end = Math.min(a.spans.rowEnd[y], b.spans.rowEnd[y - dy] + dx);
        for (int x = Math.max(a.spans.rowStart[y], b.spans.rowStart[y - dy] + dx); x < end; x += 64) {
            if ((a.bits.window(x, y) & b.bits.window(x - dx, y - dy)) != 0) {
                return true;
            }
        }
        return false;
    }
}
