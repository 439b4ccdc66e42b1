package dev.karakuri.collision;

/** One bit for each block of 4 x 4 pixels that holds a solid pixel, and one for each that holds nothing else. */
final class Blocks {
    private static final int SHIFT = 2;
    private static final int SIDE = 1 << SHIFT;

    /** Up to this many rows, reading the pixels costs little more than reading their blocks, and is exact. */
    private static final int EXACT_SIDE = 8;

    private final BitPlane pixels;
    private final BitPlane some;
    private final BitPlane full;

    Blocks(BitPlane pixels) {
        this.pixels = pixels;
        this.some = new BitPlane(blocksOver(pixels.width), blocksOver(pixels.height));
        this.full = new BitPlane(some.width, some.height);
    }

    /** False only if a rectangle inside the mask is wholly clear. Exact for a small one. */
    boolean maybeSolid(int x0, int y0, int x1, int y1) {
        return isSmall(x1 - x0, y1 - y0)
                ? pixels.any(x0, y0, x1, y1, true)
                : some.any(x0 >> SHIFT, y0 >> SHIFT, blocksOver(x1), blocksOver(y1), true);
    }

    /** True only if a rectangle inside the mask is wholly solid. Exact for a small one. */
    boolean surelySolid(int x0, int y0, int x1, int y1) {
        return isSmall(x1 - x0, y1 - y0)
                ? !pixels.any(x0, y0, x1, y1, false)
                : !full.any(x0 >> SHIFT, y0 >> SHIFT, blocksOver(x1), blocksOver(y1), false);
    }

    void update(int y0, int y1) {
        for (int row = y0 >> SHIFT; row < blocksOver(y1); row++) {
            some.paintRun(0, some.width, row, false);
            full.paintRun(0, full.width, row, false);
            int end = Math.min((row + 1) * SIDE, pixels.height);
            for (int x = 0; x < pixels.width; x += 64) {
                long solid = 0;
                long clear = 0;
                long inside = BitPlane.lowBits(pixels.width - x);
                for (int y = row * SIDE; y < end; y++) {
                    solid |= pixels.window(x, y);
                    clear |= ~pixels.window(x, y) & inside;
                }
                long blocks = nonZeroNibbles(solid);
                some.paintWindow(x >> SHIFT, row, blocks, true);
                full.paintWindow(x >> SHIFT, row, blocks & ~nonZeroNibbles(clear), true);
            }
        }
    }

    private static boolean isSmall(int width, int height) {
        return height <= EXACT_SIDE && width <= 64;
    }

    private static int blocksOver(int pixels) {
        return (pixels + SIDE - 1) >> SHIFT;
    }

    /** Bit i of the result says whether bits 4i to 4i + 3 hold a 1. */
    private static long nonZeroNibbles(long word) {
        long bits = word | word >>> 2;
        bits = (bits | bits >>> 1) & 0x1111111111111111L;
        bits = (bits | bits >>> 3) & 0x0303030303030303L;
        bits = (bits | bits >>> 6) & 0x000F000F000F000FL;
        bits = (bits | bits >>> 12) & 0x000000FF000000FFL;
        return (bits | bits >>> 24) & 0xFFFF;
    }
}
