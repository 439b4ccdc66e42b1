package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.math.Vector3;

/**
 * The light that arrives from every direction, as a panorama of linear colours, and what a matte surface makes of it.
 * The panorama's top row is straight up, and its middle looks along -Z. Immutable.
 */
public final class SkyRadiance {
    /** The height of a panorama in which a mirror shows detail. Its width is twice that. */
    public static final int DETAILED = 128;

    /** The height of one that has no detail. */
    public static final int SMOOTH = 32;

    /** A pale sky over darker ground, under which MMD's default sun shows a surface about as it was painted. */
    public static final SkyRadiance DEFAULT =
            gradient(new Vector3(0.58f, 0.61f, 0.66f), new Vector3(0.5f, 0.5f, 0.5f), new Vector3(0.26f, 0.24f, 0.22f));

    /** A light of 1 from everywhere. */
    public static final SkyRadiance WHITE = new SkyRadiance((way, dest) -> dest.set(1, 1, 1), SMOOTH);

    /** Gives the light from a direction. */
    public interface Source {
        void radiance(Vector3 direction, Vector3 dest);
    }

    /** Nine {@code vec4}: the factors of the polynomial in {@code skyLight}. */
    final float[] harmonics = new float[36];

    final int rows;

    /** Red, green and blue of each texel. */
    final float[] texels;

    /** Asks the source once for each texel of a panorama of {@link #DETAILED} or {@link #SMOOTH} rows. */
    public SkyRadiance(Source source, int rows) {
        this(panorama(source, rows), rows);
    }

    private SkyRadiance(float[] texels, int rows) {
        this.rows = rows;
        this.texels = texels;
        project();
    }

    /** Gives the linear light of one channel of a pixel. */
    public interface Pixels {
        float light(int pixel, int channel);
    }

    /** From a panorama of any size. Each texel is the mean of the pixels that it covers. */
    public static SkyRadiance of(int width, int height, Pixels pixels) {
        int columns = 2 * DETAILED;
        float[] texels = new float[3 * columns * DETAILED];
        for (int texel = 0; texel < columns * DETAILED; texel++) {
            int left = (int) ((long) (texel % columns) * width / columns);
            int top = (int) ((long) (texel / columns) * height / DETAILED);
            int across = Math.max(1, (int) ((texel % columns + 1L) * width / columns) - left);
            int down = Math.max(1, (int) ((texel / columns + 1L) * height / DETAILED) - top);
            for (int i = 0; i < across * down; i++) {
                for (int channel = 0; channel < 3; channel++) {
                    texels[3 * texel + channel] +=
                            pixels.light((top + i / across) * width + left + i % across, channel) / (across * down);
                }
            }
        }
        return new SkyRadiance(texels, DETAILED);
    }

    /** The mean of its light over all directions and channels. */
    public float brightness() {
        return (harmonics[0] + harmonics[1] + harmonics[2]) / 3;
    }

    /** Even in every direction of the compass. */
    public static SkyRadiance gradient(Vector3 zenith, Vector3 horizon, Vector3 nadir) {
        return new SkyRadiance(
                (way, dest) -> dest.set(horizon).lerp(way.y > 0 ? zenith : nadir, Math.abs(way.y)), SMOOTH);
    }

    private static float[] panorama(Source source, int rows) {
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
    private void project() {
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
