package dev.karakuri.collision.internal.bits;

/** Circles on pixels, a row at a time. */
public final class CircleRaster {
    private CircleRaster() {}

    /** Sets or clears the pixels whose centres lie in a circle or on its edge. */
    public static void paint(BitPlane bits, double x, double y, double radius, boolean value) {
        int end = Pixels.ceil(y + radius, bits.height);
        for (int row = Pixels.floor(y - radius, bits.height); row < end; row++) {
            double rise = row + 0.5 - y;
            double squared = radius * radius - rise * rise;
            if (squared >= 0) {
                double half = Math.sqrt(squared);
                bits.paintRun(
                        Pixels.ceil(x - half - 0.5, bits.width), Pixels.floor(x + half + 0.5, bits.width), row, value);
            }
        }
    }

    /** Whether a solid square shares area with an upright ellipse, given in the mask's pixels. */
    public static boolean overlaps(PackedMask mask, double x, double y, double radiusX, double radiusY) {
        if (radiusX == 0 || radiusY == 0) {
            return false;
        }
        int end = Pixels.ceil(y + radiusY, mask.bottom);
        for (int row = Math.max(mask.top, Pixels.floor(y - radiusY, mask.bottom)); row < end; row++) {
            double rise = Math.max(0, Math.max(row - y, y - row - 1));
            double squared = radiusY * radiusY - rise * rise;
            if (squared > 0) {
                double half = Math.sqrt(squared) * (radiusX / radiusY);
                if (mask.anyInRow(Pixels.floor(x - half, mask.right), Pixels.ceil(x + half, mask.right), row)) {
                    return true;
                }
            }
        }
        return false;
    }
}
