package dev.karakuri.collision;

/**
 * Where the solid pixels of each row start and end, and the same for the band of rows that starts at each row. Bands
 * start at every row so that those of two masks line up at any offset.
 */
final class Spans {
    static final int BAND = 8;

    /** The start of a row without solid pixels, and minus its end: no offset makes it meet another span. */
    private static final int NOWHERE = 1 << 24;

    final int[] rowStart;
    final int[] rowEnd;
    final int[] bandStart;
    final int[] bandEnd;

    Spans(int height) {
        rowStart = new int[height];
        rowEnd = new int[height];
        bandStart = new int[height];
        bandEnd = new int[height];
    }

    void update(BitPlane bits, int y0, int y1) {
        for (int y = y0; y < y1; y++) {
            int end = bits.end(y);
            rowStart[y] = end == 0 ? NOWHERE : bits.next(0, y, true);
            rowEnd[y] = end == 0 ? -NOWHERE : end;
        }
        for (int y = Math.max(0, y0 - BAND + 1); y < y1; y++) {
            int start = NOWHERE;
            int end = -NOWHERE;
            for (int row = y; row < Math.min(y + BAND, bits.height); row++) {
                start = Math.min(start, rowStart[row]);
                end = Math.max(end, rowEnd[row]);
            }
            bandStart[y] = start;
            bandEnd[y] = end;
        }
    }
}
