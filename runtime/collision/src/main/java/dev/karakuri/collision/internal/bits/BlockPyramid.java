package dev.karakuri.collision.internal.bits;

import java.util.Arrays;

/**
 * A mask in blocks of 2 x 2 pixels, which tells quickly where it is clear and where it is wholly solid. Level k has a
 * bit for each stack of 2^k blocks that holds a solid pixel, and a stack starts in every row. So two overlapping
 * stacks cover any height, and two reads answer for a rectangle of up to 128 x 64 pixels.
 */
public final class BlockPyramid {
    private static final int LEVELS = 5;
    private static final int TALLEST = 1 << (LEVELS - 1);

    /** Up to this many rows, reading the pixels costs little more than reading their blocks, and is exact. */
    private static final int EXACT_ROWS = 2;

    private final BitPlane pixels;
    private final BitPlane[] some = new BitPlane[LEVELS];
    private final BitPlane full;

    public BlockPyramid(BitPlane pixels) {
        this.pixels = pixels;
        this.full = new BitPlane(blocksOver(pixels.width), blocksOver(pixels.height));
        Arrays.setAll(some, level -> new BitPlane(full.width, full.height));
    }

    /** False only if a rectangle inside the mask is wholly clear. Exact for a flat one. */
    public boolean maybeSolid(int x0, int y0, int x1, int y1) {
        return y1 - y0 <= EXACT_ROWS ? pixels.any(x0, y0, x1, y1, true) : nearSolid(x0, y0, x1, y1);
    }

    /** Whether a solid pixel shares a block with a rectangle inside the mask, which is not empty. */
    public boolean nearSolid(int x0, int y0, int x1, int y1) {
        int left = x0 >> 1;
        int top = y0 >> 1;
        int right = blocksOver(x1);
        int bottom = blocksOver(y1);
        if (right - left <= 64 && bottom - top < 2 * TALLEST) {
            return anyInStacks(left, top, right, bottom);
        }
        for (int y = top; y < bottom; y += TALLEST) {
            for (int x = left; x < right; x += 64) {
                if (anyInStacks(x, y, right, Math.min(y + TALLEST, bottom))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** True only if a rectangle inside the mask is wholly solid. Exact for a flat one. */
    public boolean surelySolid(int x0, int y0, int x1, int y1) {
        return y1 - y0 <= EXACT_ROWS
                ? !pixels.any(x0, y0, x1, y1, false)
                : !full.any(x0 >> 1, y0 >> 1, blocksOver(x1), blocksOver(y1), false);
    }

    /** Follows a change to a rectangle, a word of blocks at a time. */
    void update(int x0, int y0, int x1, int y1) {
        int firstWord = x0 >> 7;
        int endWord = (x1 + 127) >> 7;
        for (int row = y0 >> 1; row < blocksOver(y1); row++) {
            some[0].paintRun(64 * firstWord, 64 * endWord, row, false);
            full.paintRun(64 * firstWord, 64 * endWord, row, false);
            int lower = Math.min(2 * row + 1, pixels.height - 1);
            for (int x = 128 * firstWord; x < Math.min(128 * endWord, pixels.width); x += 64) {
                long solid = nonZeroPairs(pixels.window(x, 2 * row) | pixels.window(x, lower));
                long clear =
                        ~(pixels.window(x, 2 * row) & pixels.window(x, lower)) & BitPlane.lowBits(pixels.width - x);
                some[0].paintWindow(x >> 1, row, solid, true);
                full.paintWindow(x >> 1, row, solid & ~nonZeroPairs(clear), true);
            }
        }
        for (int level = 1; level < LEVELS; level++) {
            long[] halves = some[level - 1].words;
            int below = full.stride << (level - 1);
            int end = Math.min(blocksOver(y1) * full.stride, halves.length - below);
            for (int row = Math.max(0, (y0 >> 1) - (1 << level)) * full.stride; row < end; row += full.stride) {
                for (int at = row + firstWord; at < row + endWord; at++) {
                    some[level].words[at] = halves[at] | halves[at + below];
                }
            }
        }
    }

    private boolean anyInStacks(int left, int top, int right, int bottom) {
        int level = 31 - Integer.numberOfLeadingZeros(bottom - top);
        BitPlane stacks = some[level];
        return ((stacks.window(left, top) | stacks.window(left, bottom - (1 << level)))
                        & BitPlane.lowBits(right - left))
                != 0;
    }

    private static int blocksOver(int pixels) {
        return (pixels + 1) >> 1;
    }

    /** Bit i of the result says whether bit 2i or 2i + 1 is set. */
    private static long nonZeroPairs(long word) {
        long bits = (word | word >>> 1) & 0x5555555555555555L;
        bits = (bits | bits >>> 1) & 0x3333333333333333L;
        bits = (bits | bits >>> 2) & 0x0F0F0F0F0F0F0F0FL;
        bits = (bits | bits >>> 4) & 0x00FF00FF00FF00FFL;
        bits = (bits | bits >>> 8) & 0x0000FFFF0000FFFFL;
        return (bits | bits >>> 16) & 0xFFFFFFFFL;
    }
}
