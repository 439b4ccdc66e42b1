package dev.karakuri.assets.internal.image;

import java.util.Arrays;

/** The block compression BC7, by the BPTC chapter of the Khronos Data Format Specification. For one thread. */
final class Bc7Decoder {
    /** The widths in bits of a mode's fields. Parity bits are for each end of a subset's line, or shared by both. */
    private record Mode(
            int subsets,
            int partition,
            int rotation,
            int indexChoice,
            int colour,
            int alpha,
            int parityPerSubset,
            int index,
            int secondIndex) {}

    private static final Mode[] MODES = {
        new Mode(3, 4, 0, 0, 4, 0, 2, 3, 0),
        new Mode(2, 6, 0, 0, 6, 0, 1, 3, 0),
        new Mode(3, 6, 0, 0, 5, 0, 0, 2, 0),
        new Mode(2, 6, 0, 0, 7, 0, 2, 2, 0),
        new Mode(1, 0, 2, 1, 5, 6, 0, 2, 3),
        new Mode(1, 0, 2, 0, 7, 8, 0, 2, 2),
        new Mode(1, 0, 0, 0, 7, 7, 2, 4, 0),
        new Mode(2, 6, 0, 0, 5, 5, 2, 2, 0)
    };

    /** For each partition, the subset of each pixel: one bit, or two. */
    private static final int[] TWO_SUBSETS = {
        0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80, 0xE800, 0xFFE8, 0xFF00,
        0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310, 0x3100, 0x8CCE, 0x088C, 0x3110, 0x6666, 0x366C,
        0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA, 0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696, 0xA55A, 0x73CE, 0x13C8,
        0x324C, 0x3BDC, 0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720, 0xC936, 0x936C, 0x39C6, 0x639C,
        0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22
    };

    private static final int[] THREE_SUBSETS = {
        0xAA685050, 0x6A5A5040, 0x5A5A4200, 0x5450A0A8, 0xA5A50000, 0xA0A05050, 0x5555A0A0, 0x5A5A5050,
        0xAA550000, 0xAA555500, 0xAAAA5500, 0x90909090, 0x94949494, 0xA4A4A4A4, 0xA9A59450, 0x2A0A4250,
        0xA5945040, 0x0A425054, 0xA5A5A500, 0x55A0A0A0, 0xA8A85454, 0x6A6A4040, 0xA4A45000, 0x1A1A0500,
        0x0050A4A4, 0xAAA59090, 0x14696914, 0x69691400, 0xA08585A0, 0xAA821414, 0x50A4A450, 0x6A5A0200,
        0xA9A58000, 0x5090A0A8, 0xA8A09050, 0x24242424, 0x00AA5500, 0x24924924, 0x24499224, 0x50A50A50,
        0x500AA550, 0xAAAA4444, 0x66660000, 0xA5A0A5A0, 0x50A050A0, 0x69286928, 0x44AAAA44, 0x66666600,
        0xAA444444, 0x54A854A8, 0x95809580, 0x96969600, 0xA85454A8, 0x80959580, 0xAA141414, 0x96960000,
        0xAAAA1414, 0xA05050A0, 0xA0A5A5A0, 0x96000000, 0x40804080, 0xA9A8A9A8, 0xAAAAAA44, 0x2A4A5254
    };

    // A hex digit for each partition: the pixel that anchors a subset, whose index has one bit less.
    private static final String SECOND_OF_TWO = "fffffffffffffffff282288f28228822ff6828ff28222ff66268ff22fffff22f";
    private static final String SECOND_OF_THREE = "33ff83ff88666533338f336a588685ff8f356a8ff3f5ffff3f55585a5a8dfc33";
    private static final String THIRD_OF_THREE = "f883ff38fffffff8f8f3f8f83f6affa8f3faa89a6f8f3668f3ffffffffff3ff8";

    /** Red, green, blue and alpha of both ends of each subset. */
    private final int[][] ends = new int[6][4];

    private final int[] weights = new int[16];
    private final int[] secondWeights = new int[16];
    private final int[] rgba = new int[4];
    private byte[] bytes = {};
    private int start;
    private int bit;

    void decode(byte[] source, int at, int[] dest) {
        int number = Integer.numberOfTrailingZeros(source[at]);
        if (number >= MODES.length) {
            Arrays.fill(dest, 0);
            return;
        }
        bytes = source;
        start = at;
        bit = number + 1;
        Mode mode = MODES[number];
        int partition = take(mode.partition);
        int rotation = take(mode.rotation);
        boolean swapped = take(mode.indexChoice) == 1;
        readEnds(mode);
        readWeights(mode, partition, mode.index, weights);
        if (mode.secondIndex > 0) {
            readWeights(mode, partition, mode.secondIndex, secondWeights);
        }
        int[] ofColour = swapped ? secondWeights : weights;
        int[] ofAlpha = swapped || mode.secondIndex == 0 ? weights : secondWeights;
        for (int i = 0; i < 16; i++) {
            int subset = mode.subsets == 1
                    ? 0
                    : mode.subsets == 2 ? (TWO_SUBSETS[partition] >> i) & 1 : (THREE_SUBSETS[partition] >> (2 * i)) & 3;
            for (int channel = 0; channel < 4; channel++) {
                int weight = channel < 3 ? ofColour[i] : ofAlpha[i];
                // A rotation exchanges alpha with one colour.
                int place = rotation > 0 && channel == 3 ? rotation - 1 : channel == rotation - 1 ? 3 : channel;
                rgba[place] =
                        ((64 - weight) * ends[2 * subset][channel] + weight * ends[2 * subset + 1][channel] + 32) >> 6;
            }
            dest[i] = rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
        }
    }

    private void readEnds(Mode mode) {
        for (int channel = 0; channel < 4; channel++) {
            for (int end = 0; end < 2 * mode.subsets; end++) {
                ends[end][channel] = take(channel < 3 ? mode.colour : mode.alpha);
            }
        }
        int parityBits = Math.min(1, mode.parityPerSubset);
        int parity = 0;
        for (int end = 0; end < 2 * mode.subsets; end++) {
            if (end % 2 < mode.parityPerSubset) {
                parity = take(1);
            }
            for (int channel = 0; channel < 4; channel++) {
                int stored = channel < 3 ? mode.colour : mode.alpha;
                int width = stored + parityBits;
                int value = (ends[end][channel] << parityBits | parity) << (8 - width);
                ends[end][channel] = stored == 0 ? 0xFF : value | value >> width;
            }
        }
    }

    /** Reads an index for each pixel, and turns it into a weight from 0 to 64. */
    private void readWeights(Mode mode, int partition, int width, int[] dest) {
        int second = mode.subsets == 1 ? 0 : anchor(mode.subsets == 2 ? SECOND_OF_TWO : SECOND_OF_THREE, partition);
        int third = mode.subsets == 3 ? anchor(THIRD_OF_THREE, partition) : 0;
        int most = (1 << width) - 1;
        for (int i = 0; i < 16; i++) {
            int index = take(i == 0 || i == second || i == third ? width - 1 : width);
            dest[i] = (64 * index + most / 2) / most;
        }
    }

    private static int anchor(String table, int partition) {
        return Character.digit(table.charAt(partition), 16);
    }

    private int take(int count) {
        int value = 0;
        for (int i = 0; i < count; i++, bit++) {
            value |= ((bytes[start + (bit >> 3)] >> (bit & 7)) & 1) << i;
        }
        return value;
    }
}
