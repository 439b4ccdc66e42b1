package dev.karakuri.collision.internal.bits;

/** Masks made by dragging one shape along the runs of another. */
public final class Morphology {
    private Morphology() {}

    public static BitPlane grow(BitPlane bits, int radius) {
        BitPlane grown = new BitPlane(bits.width + 2 * radius, bits.height + 2 * radius);
        drag(bits, true, radius, radius, grown);
        return grown;
    }

    /** Grows the clear pixels, those around the mask included, into a copy. */
    public static BitPlane shrink(BitPlane bits, int radius) {
        BitPlane shrunk = new BitPlane(bits.width, bits.height);
        if (2 * radius < Math.min(bits.width, bits.height)) {
            for (int y = radius; y < bits.height - radius; y++) {
                shrunk.paintRun(radius, bits.width - radius, y, true);
            }
            drag(bits, false, radius, 0, shrunk);
        }
        return shrunk;
    }

    /** Paints a disc of {@code value} around each pixel that has it. */
    private static void drag(BitPlane bits, boolean value, int radius, int margin, BitPlane dest) {
        for (int y = 0; y < bits.height; y++) {
            int start = bits.next(0, y, value);
            while (start < bits.width) {
                int end = bits.next(start, y, !value);
                for (int rise = -radius; rise <= radius; rise++) {
                    int half = (int) Math.sqrt(radius * radius - rise * rise);
                    dest.paintRun(start - half + margin, end + half + margin, y + rise + margin, value);
                }
                start = bits.next(end, y, value);
            }
        }
    }
}
