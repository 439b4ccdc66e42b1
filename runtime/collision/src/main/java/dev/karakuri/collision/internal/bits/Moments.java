package dev.karakuri.collision.internal.bits;

/** The centre and main axis of a mask's solid pixels. */
public final class Moments {
    private Moments() {}

    public static double centroidX(PackedMask mask) {
        long sum = 0;
        for (int y = mask.top; y < mask.bottom; y++) {
            for (int x = mask.left; x < mask.right; x += 64) {
                long pixels = mask.bits.window(x, y);
                sum += (long) x * Long.bitCount(pixels) + BitPlane.sumOfPositions(pixels);
            }
        }
        return mask.count == 0 ? 0 : (double) sum / mask.count + 0.5;
    }

    public static double centroidY(PackedMask mask) {
        long sum = 0;
        for (int y = mask.top; y < mask.bottom; y++) {
            sum += (long) y * mask.bits.count(mask.left, y, mask.right, y + 1);
        }
        return mask.count == 0 ? 0 : (double) sum / mask.count + 0.5;
    }

    public static double axisDegrees(PackedMask mask) {
        double centreX = centroidX(mask) - 0.5;
        double centreY = centroidY(mask) - 0.5;
        double stretch = 0;
        double shear = 0;
        for (int y = mask.top; y < mask.bottom; y++) {
            for (int x = mask.bits.next(0, y, true); x < mask.right; x = mask.bits.next(x + 1, y, true)) {
                stretch += (x - centreX) * (x - centreX) - (y - centreY) * (y - centreY);
                shear += 2 * (x - centreX) * (y - centreY);
            }
        }
        return Math.toDegrees(StrictMath.atan2(shear, stretch)) / 2;
    }
}
