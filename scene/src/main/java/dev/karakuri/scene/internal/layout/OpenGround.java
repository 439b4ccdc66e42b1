package dev.karakuri.scene.internal.layout;

import dev.karakuri.collision.Mask;
import dev.karakuri.collision.MutableMask;
import dev.karakuri.scatter.KeepOut;
import dev.karakuri.scene.spi.Ground;

/** The ground on which a layer may not grow, as a collision mask. Immutable. */
final class OpenGround implements KeepOut {
    private static final double FINEST_PIXEL = 0.05;
    private static final int LONGEST_SIDE = 2048;

    private final Mask mask;
    private final double left;
    private final double top;
    private final double pixel;

    /** Covers the bare earth, and the whole of each clearing too if {@code wholeClearings}. */
    OpenGround(Ground ground, boolean wholeClearings) {
        double[] box = bounds(ground);
        left = box[0];
        top = box[1];
        pixel = Math.max(FINEST_PIXEL, Math.max(box[2] - left, box[3] - top) / LONGEST_SIDE);
        MutableMask drawn = new MutableMask((int) ((box[2] - left) / pixel) + 2, (int) ((box[3] - top) / pixel) + 2);
        for (Ground.Clearing clearing : ground.clearings()) {
            double radius =
                    wholeClearings ? Math.max(clearing.radius(), clearing.earthRadius()) : clearing.earthRadius();
            if (radius > 0) {
                draw(drawn, clearing.x(), clearing.z(), radius);
            }
        }
        for (Ground.Trail trail : ground.trails()) {
            double alongX = trail.x1() - trail.x0();
            double alongZ = trail.z1() - trail.z0();
            double stride = Math.max(pixel, trail.width() / 8);
            int steps = 1 + (int) (Math.sqrt(alongX * alongX + alongZ * alongZ) / stride);
            for (int i = 0; i <= steps; i++) {
                draw(drawn, trail.x0() + alongX * i / steps, trail.z0() + alongZ * i / steps, trail.width() / 2);
            }
        }
        mask = drawn;
    }

    private static double[] bounds(Ground ground) {
        double[] box = {0, 0, 0, 0};
        for (Ground.Clearing clearing : ground.clearings()) {
            grow(box, clearing.x(), clearing.z(), Math.max(clearing.radius(), clearing.earthRadius()));
        }
        for (Ground.Trail trail : ground.trails()) {
            grow(box, trail.x0(), trail.z0(), trail.width());
            grow(box, trail.x1(), trail.z1(), trail.width());
        }
        return box;
    }

    private static void grow(double[] box, double x, double z, double radius) {
        box[0] = Math.min(box[0], x - radius);
        box[1] = Math.min(box[1], z - radius);
        box[2] = Math.max(box[2], x + radius);
        box[3] = Math.max(box[3], z + radius);
    }

    /** The extra pixel makes the squares cover the whole circle, which their centres alone do not. */
    private void draw(MutableMask dest, double x, double z, double radius) {
        dest.drawCircle((x - left) / pixel, (z - top) / pixel, radius / pixel + 1);
    }

    @Override
    public boolean blocks(double x, double z, double radius) {
        return mask.overlapsCircle((x - left) / pixel, (z - top) / pixel, Math.max(radius / pixel, 0.01));
    }
}
