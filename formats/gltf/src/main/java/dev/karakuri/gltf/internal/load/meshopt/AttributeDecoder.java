package dev.karakuri.gltf.internal.load.meshopt;

import dev.karakuri.assets.AssetException;
import java.util.Arrays;

/**
 * Meshopt's attribute codec, versions 0 and 1. Elements come in blocks; a block stores one plane for each byte of an
 * element, of differences from the element before, in groups of 16 that take as few bits as they can.
 */
final class AttributeDecoder {
    private static final int SIGNATURE = 0xA0;
    private static final int GROUP = 16;
    private static final int BLOCK_BYTES = 8192;
    private static final int BLOCK_ELEMENTS = 256;

    // A group's two header bits pick its bits for each value from one of these.
    private static final int[] VERSION_0_BITS = {0, 2, 4, 8};
    private static final int[] NARROW_BITS = {0, 1, 2, 4};
    private static final int[] WIDE_BITS = {1, 2, 4, 8};

    private AttributeDecoder() {}

    static void decode(ByteStream in, int count, int stride, byte[] out) throws AssetException {
        int version = in.next() - SIGNATURE;
        if (version != 0 && version != 1) {
            throw in.damaged();
        }
        int words = stride / 4;
        int tailBytes = stride + version * words;
        int tail = in.tail(tailBytes);
        in.tail(Math.max(0, (version == 0 ? 32 : 24) - tailBytes));
        int[] previous = new int[words];
        for (int at = 0; at < stride; at++) {
            previous[at / 4] |= in.get(tail + at) << (at % 4 * 8);
        }
        int blockSize = Math.min(BLOCK_BYTES / stride / GROUP * GROUP, BLOCK_ELEMENTS);
        int[] deltas = new int[blockSize];
        for (int first = 0; first < count; first += blockSize) {
            int size = Math.min(blockSize, count - first);
            int controls = in.skip(version * words);
            for (int word = 0; word < words; word++) {
                Arrays.fill(deltas, 0);
                for (int plane = 0; plane < 4; plane++) {
                    int control = version == 0 ? -1 : (in.get(controls + word) >> (2 * plane)) & 3;
                    readPlane(in, control, size, 8 * plane, deltas);
                }
                int channel = version == 0 ? 0 : in.get(tail + stride + word);
                if ((channel & 3) == 3) {
                    throw in.damaged();
                }
                for (int i = 0, at = first * stride + 4 * word; i < size; i++, at += stride) {
                    previous[word] = apply(channel, previous[word], deltas[i]);
                    for (int part = 0; part < 4; part++) {
                        out[at + part] = (byte) (previous[word] >> (8 * part));
                    }
                }
            }
        }
        in.requireEnd();
    }

    /** Puts one byte of each element's difference at {@code shift} in {@code deltas}. */
    private static void readPlane(ByteStream in, int control, int size, int shift, int[] deltas) throws AssetException {
        switch (control) {
            case 0 -> readGroups(in, NARROW_BITS, size, shift, deltas);
            case 1 -> readGroups(in, WIDE_BITS, size, shift, deltas);
            case 2 -> {}
            case 3 -> {
                for (int i = 0; i < size; i++) {
                    deltas[i] |= in.next() << shift;
                }
            }
            default -> readGroups(in, VERSION_0_BITS, size, shift, deltas);
        }
    }

    private static void readGroups(ByteStream in, int[] choices, int size, int shift, int[] deltas)
            throws AssetException {
        int groups = (size + GROUP - 1) / GROUP;
        int headers = in.skip((groups + 3) / 4);
        for (int group = 0; group < groups; group++) {
            int bits = choices[(in.get(headers + group / 4) >> (group % 4 * 2)) & 3];
            int packed = in.skip(GROUP * bits / 8);
            int escape = (1 << bits) - 1;
            for (int i = 0; bits > 0 && i < GROUP; i++) {
                int bit = i * bits % 8;
                // Single bits count from the low end of their byte, and wider values from the high end.
                int value = (in.get(packed + i * bits / 8) >> (bits == 1 ? bit : 8 - bits - bit)) & escape;
                deltas[group * GROUP + i] |= (value == escape && bits < 8 ? in.next() : value) << shift;
            }
        }
    }

    /** Four bytes are four sums, two sums of 16 bits, or one exclusive or of a rotated difference. */
    private static int apply(int channel, int previous, int delta) {
        if ((channel & 3) == 2) {
            return previous ^ Integer.rotateRight(delta, channel >> 4);
        }
        int bits = (channel & 3) == 0 ? 8 : 16;
        int mask = (1 << bits) - 1;
        int sums = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += bits) {
            sums |= (((previous >>> shift) + ByteStream.unzigzag((delta >>> shift) & mask)) & mask) << shift;
        }
        return sums;
    }
}
