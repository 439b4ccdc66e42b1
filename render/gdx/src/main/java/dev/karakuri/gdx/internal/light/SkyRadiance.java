package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.math.Vector3;

/**
 * The light that arrives from every direction, as a panorama of linear colours, and what a matte surface makes of it.
 * The panorama's top row is straight up, and its middle looks along -Z. Immutable.
 */
public final class SkyRadiance {
    /** The panorama's height. Its width is twice that. */
    static final int ROWS = 64;

    /** A pale sky over darker ground, under which MMD's default sun shows a surface about as it was painted. */
    public static final SkyRadiance DEFAULT =
            gradient(new Vector3(0.58f, 0.61f, 0.66f), new Vector3(0.5f, 0.5f, 0.5f), new Vector3(0.26f, 0.24f, 0.22f));

    /** Gives the light from a direction. */
    public interface Source {
        void radiance(Vector3 direction, Vector3 dest);
    }

    /** Nine {@code vec4}: the factors of the polynomial in {@code skyLight}. */
    final float[] harmonics = new float[36];

    private final Source source;

    /** The source must not change, and must vary little within a row's height. */
    public SkyRadiance(Source source, int rows) {
        this.source = source;
        project(panorama(rows), rows);
    }

    /** Even in every direction of the compass. */
    public static SkyRadiance gradient(Vector3 zenith, Vector3 horizon, Vector3 nadir) {
        return new SkyRadiance((way, dest) -> dest.set(horizon).lerp(way.y > 0 ? zenith : nadir, Math.abs(way.y)), 16);
    }

    /** Red, green and blue of each texel of a panorama with this many rows. */
    float[] panorama(int rows) {
        float[] texels = new float[6 * rows * rows];
        Vector3 direction = new Vector3();
        Vector3 light = new Vector3();
        for (int texel = 0; texel < 2 * rows * rows; texel++) {
            source.radiance(direction(texel, rows, direction), light);
            texels[3 * texel] = light.x;
            texels[3 * texel + 1] = light.y;
            texels[3 * texel + 2] = light.z;
        }
        return texels;
    }

    /** The direction of a texel's centre. */
    static Vector3 direction(int texel, int rows, Vector3 dest) {
        int row = texel / (2 * rows);
        double down = Math.PI * (row + 0.5) / rows;
        double around = Math.PI * (texel % (2 * rows) + 0.5) / rows - Math.PI;
        return dest.set((float) (Math.sin(down) * Math.sin(around)), (float) Math.cos(down), (float)
                (-Math.sin(down) * Math.cos(around)));
    }

    /** Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance Environment Maps", divided by π. */
    private void project(float[] texels, int rows) {
        float[] weights = {1, 2, 2, 2, 15 / 4f, 15 / 4f, 5 / 16f, 15 / 4f, 15 / 16f};
        Vector3 d = new Vector3();
        float total = 0;
        for (int texel = 0; texel < 2 * rows * rows; texel++) {
            direction(texel, rows, d);
            float area = (float) Math.sqrt(1 - d.y * d.y);
            total += area;
            float[] terms = {1, d.x, d.y, d.z, d.x * d.y, d.y * d.z, 3 * d.z * d.z - 1, d.x * d.z, d.x * d.x - d.y * d.y
            };
            for (int term = 0; term < terms.length; term++) {
                for (int channel = 0; channel < 3; channel++) {
                    harmonics[4 * term + channel] += area * weights[term] * terms[term] * texels[3 * texel + channel];
                }
            }
        }
        for (int i = 0; i < harmonics.length; i++) {
            harmonics[i] /= total;
        }
    }
}
