package dev.karakuri.gltf.internal.load.meshopt;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import java.nio.ByteBuffer;
import java.util.List;

/** Undoes, in place, the transforms that make unit vectors, rotations, floats and colours compress well. */
final class Filters {
    private static final float ROOT_OF_HALF = (float) Math.sqrt(0.5);

    private Filters() {}

    static void undo(JsonTree filter, int stride, ByteBuffer data) throws AssetException {
        String name = filter.asOneOf(List.of("NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"));
        if (name.equals("EXPONENTIAL")) {
            for (int at = 0; at < data.capacity(); at += 4) {
                int packed = data.getInt(at);
                data.putFloat(at, Float.intBitsToFloat(((packed >> 24) + 127) << 23) * (packed << 8 >> 8));
            }
        } else if (!name.equals("NONE")) {
            if (stride != 8 && (stride != 4 || name.equals("QUATERNION"))) {
                throw filter.error("does not suit a byteStride of " + stride);
            }
            undoFours(name, stride / 4, data);
        }
    }

    /** For the filters whose element is four whole numbers of {@code size} bytes. */
    private static void undoFours(String name, int size, ByteBuffer data) {
        int[] four = new int[4];
        int highest = (1 << (8 * size)) - 1;
        for (int at = 0; at < data.capacity(); at += 4 * size) {
            for (int i = 0; i < 4; i++) {
                four[i] = size == 1 ? data.get(at + i) : data.getShort(at + 2 * i);
            }
            switch (name) {
                case "OCTAHEDRAL" -> octahedral(four, highest / 2);
                case "QUATERNION" -> quaternion(four);
                default -> color(four, highest);
            }
            for (int i = 0; i < 4; i++) {
                if (size == 1) {
                    data.put(at + i, (byte) four[i]);
                } else {
                    data.putShort(at + 2 * i, (short) four[i]);
                }
            }
        }
    }

    /** A point on an octahedron, whose lower half is folded outwards; the third number is what stands for 1. */
    private static void octahedral(int[] four, int one) {
        float z = four[2] - Math.abs(four[0]) - Math.abs(four[1]);
        float fold = Math.min(z, 0);
        float x = four[0] + (four[0] >= 0 ? fold : -fold);
        float y = four[1] + (four[1] >= 0 ? fold : -fold);
        float scale = one / (float) Math.sqrt(x * x + y * y + z * z);
        four[0] = Math.round(x * scale);
        four[1] = Math.round(y * scale);
        four[2] = Math.round(z * scale);
    }

    /** The three smallest components; the fourth number has the place of the largest, under what stands for 1. */
    private static void quaternion(int[] four) {
        int largest = four[3] & 3;
        float scale = ROOT_OF_HALF / (four[3] | 3);
        float a = four[0] * scale;
        float b = four[1] * scale;
        float c = four[2] * scale;
        four[largest] = Math.round((float) Math.sqrt(Math.max(0, 1 - a * a - b * b - c * c)) * Short.MAX_VALUE);
        four[(largest + 1) & 3] = Math.round(a * Short.MAX_VALUE);
        four[(largest + 2) & 3] = Math.round(b * Short.MAX_VALUE);
        four[(largest + 3) & 3] = Math.round(c * Short.MAX_VALUE);
    }

    /** YCoCg and alpha, whose highest set bit marks how many bits all four have. */
    private static void color(int[] four, int highest) {
        int luma = four[0] & highest;
        int orange = four[1];
        int green = four[2];
        int marker = Integer.highestOneBit(four[3] & highest);
        int alpha = four[3] & (marker - 1);
        float scale = (float) highest / (2 * marker - 1);
        four[0] = Math.round((luma + orange - green) * scale);
        four[1] = Math.round((luma + green) * scale);
        four[2] = Math.round((luma - orange - green) * scale);
        four[3] = Math.round(((alpha << 1) | (alpha & 1)) * scale);
    }
}
