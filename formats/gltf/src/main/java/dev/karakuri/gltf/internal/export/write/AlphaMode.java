package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.assets.ArgbImage;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * How a glTF material treats alpha. MikuMikuDance blends everything, in file order and writing depth. Other engines sort
 * blended primitives and write no depth for them, so that a body shows through its own clothes. So a material blends only if
 * it must, judged by the texels under its own triangles, since many materials share one image.
 */
enum AlphaMode {
    OPAQUE,
    MASK,
    BLEND;

    /** Authors set 0.98 or 0.999 to switch shadows or culling, not to see through. */
    private static final float SOLID = 0.975f;

    /** Texels within this of 0 or 255 count as clear or solid. */
    private static final int NOISE = 15;

    /** A surface blends when this share of what shows of it is translucent. Less is a soft rim, which a mask can cut. */
    private static final double TRANSLUCENT_SHARE = 0.25;

    private static final int MOST_PROBES_ACROSS = 24;

    static AlphaMode of(float alpha, @Nullable ArgbImage image, Submesh part) {
        if (alpha < SOLID) {
            // A mask drops every pixel of an invisible material, where blending would still cast its shadow.
            return alpha == 0 ? MASK : BLEND;
        }
        if (image == null) {
            return OPAQUE;
        }
        double[] areas = areaByAlpha(image, part);
        double translucent = sum(areas, NOISE + 1, 255 - NOISE);
        if (translucent > TRANSLUCENT_SHARE * sum(areas, NOISE + 1, 256)) {
            return BLEND;
        }
        return sum(areas, 0, 128) > 0 ? MASK : OPAQUE;
    }

    /** The surface's area at each alpha, probed on a grid inside each triangle. */
    private static double[] areaByAlpha(ArgbImage image, Submesh part) {
        double[] areas = new double[256];
        float[] uvs = part.uvs;
        Vector3f normal = new Vector3f();
        for (int at = 0; at < part.indices.length; at += 3) {
            int a = 2 * part.indices[at];
            int b = 2 * part.indices[at + 1];
            int c = 2 * part.indices[at + 2];
            double firstX = (uvs[b] - uvs[a]) * (double) image.width();
            double firstY = (uvs[b + 1] - uvs[a + 1]) * (double) image.height();
            double secondX = (uvs[c] - uvs[a]) * (double) image.width();
            double secondY = (uvs[c + 1] - uvs[a + 1]) * (double) image.height();
            double texels = Math.max(Math.abs(firstX) + Math.abs(firstY), Math.abs(secondX) + Math.abs(secondY));
            int across = (int) Math.min(MOST_PROBES_ACROSS, 2 + texels / 2);
            double area = part.faceNormal(at, normal).length() / (across * (across + 1.0));
            for (int i = 0; i < across; i++) {
                for (int j = 0; i + j < across; j++) {
                    double first = (i + 1 / 3.0) / across;
                    double second = (j + 1 / 3.0) / across;
                    double x = uvs[a] * (double) image.width() + first * firstX + second * secondX;
                    double y = uvs[a + 1] * (double) image.height() + first * firstY + second * secondY;
                    areas[image.pixel(wrap(x, image.width()), wrap(y, image.height())) >>> 24] += area;
                }
            }
        }
        return areas;
    }

    private static int wrap(double texel, int size) {
        return Math.floorMod((int) Math.floor(texel), size);
    }

    private static double sum(double[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += values[i];
        }
        return sum;
    }
}
