package dev.karakuri.assets.internal.image;

import static dev.karakuri.assets.internal.image.ChannelMasks.packed;

/** The block compressions BC1 to BC5, by the S3TC and RGTC chapters of the Khronos Data Format Specification. */
final class BlockDecoders {
    private static final int OPAQUE = 0xFF000000;

    /** Fills {@code dest} with the 4 by 4 ARGB pixels, in rows, of the block at an offset. */
    interface Decoder {
        void decode(byte[] bytes, int at, int[] dest);
    }

    private BlockDecoders() {}

    static void bc1(byte[] bytes, int at, int[] dest) {
        colours(bytes, at, packed(bytes, at, 2) <= packed(bytes, at + 2, 2), dest);
    }

    static void bc2(byte[] bytes, int at, int[] dest) {
        colours(bytes, at + 8, false, dest);
        for (int i = 0; i < 16; i++) {
            int alpha = (bytes[at + i / 2] >> (4 * (i % 2))) & 0xF;
            dest[i] = (dest[i] & ~OPAQUE) | (alpha * 0x11) << 24;
        }
    }

    static void bc3(byte[] bytes, int at, int[] dest) {
        colours(bytes, at + 8, false, dest);
        channel(bytes, at, 24, dest);
    }

    /** One channel, which is shown as grey. */
    static void bc4(byte[] bytes, int at, int[] dest) {
        channel(bytes, at, 0, dest);
        for (int i = 0; i < 16; i++) {
            dest[i] = OPAQUE | (dest[i] & 0xFF) * 0x010101;
        }
    }

    static void bc5(byte[] bytes, int at, int[] dest) {
        channel(bytes, at, 16, dest);
        channel(bytes, at + 8, 8, dest);
        for (int i = 0; i < 16; i++) {
            dest[i] = OPAQUE | (dest[i] & 0xFFFF00);
        }
    }

    /** Only BC1 has the mode of three colours and a clear one; BC2 and BC3 have four whatever the order of the ends. */
    private static void colours(byte[] bytes, int at, boolean threeColours, int[] dest) {
        int first = widen565(packed(bytes, at, 2));
        int second = widen565(packed(bytes, at + 2, 2));
        int third = threeColours ? mix(first, 1, second) : mix(first, 2, second);
        int fourth = threeColours ? 0 : mix(second, 2, first);
        int indices = packed(bytes, at + 4, 4);
        for (int i = 0; i < 16; i++) {
            int index = (indices >> (2 * i)) & 3;
            dest[i] = index < 2 ? (index == 0 ? first : second) : (index == 2 ? third : fourth);
        }
    }

    private static int widen565(int colour) {
        int red = colour >> 11;
        int green = (colour >> 5) & 0x3F;
        int blue = colour & 0x1F;
        return OPAQUE | (red << 3 | red >> 2) << 16 | (green << 2 | green >> 4) << 8 | (blue << 3 | blue >> 2);
    }

    /** So many parts of one colour to one part of another. */
    private static int mix(int colour, int parts, int other) {
        int mixed = OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= ((parts * ((colour >> shift) & 0xFF) + ((other >> shift) & 0xFF)) / (parts + 1)) << shift;
        }
        return mixed;
    }

    /** Replaces the eight bits at {@code shift} of each pixel. */
    private static void channel(byte[] bytes, int at, int shift, int[] dest) {
        int first = bytes[at] & 0xFF;
        int second = bytes[at + 1] & 0xFF;
        for (int half = 0; half < 2; half++) {
            int indices = packed(bytes, at + 2 + 3 * half, 3);
            for (int i = 8 * half; i < 8 * half + 8; i++, indices >>= 3) {
                dest[i] = (dest[i] & ~(0xFF << shift)) | level(first, second, indices & 7) << shift;
            }
        }
    }

    private static int level(int first, int second, int index) {
        if (index < 2) {
            return index == 0 ? first : second;
        }
        if (first > second) {
            return ((8 - index) * first + (index - 1) * second) / 7;
        }
        return index >= 6 ? (index - 6) * 0xFF : ((6 - index) * first + (index - 1) * second) / 5;
    }
}
