package dev.karakuri.gltf.internal.load.accessor;

import java.util.Arrays;

/** The elements of a morph target's accessor that are not zero. */
public final class Offsets {
    public static final Offsets NONE = new Offsets(new int[0], new float[0]);

    /** Their indices, which rise. */
    public final int[] elements;

    /** Three numbers for each. */
    public final float[] values;

    Offsets(int[] elements, float[] values) {
        this.elements = elements;
        this.values = values;
    }

    /** Those of {@code all}, three numbers an element, that are not zero. */
    static Offsets of(float[] all) {
        int[] elements = new int[all.length / 3];
        int count = 0;
        for (int at = 0; at < all.length; at += 3) {
            if (all[at] != 0 || all[at + 1] != 0 || all[at + 2] != 0) {
                elements[count++] = at / 3;
            }
        }
        float[] values = new float[3 * count];
        for (int i = 0; i < count; i++) {
            System.arraycopy(all, 3 * elements[i], values, 3 * i, 3);
        }
        return new Offsets(Arrays.copyOf(elements, count), values);
    }
}
