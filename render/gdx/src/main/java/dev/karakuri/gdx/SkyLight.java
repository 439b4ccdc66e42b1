package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.gl.Srgb;
import dev.karakuri.gdx.internal.landscape.ScenerySky;
import dev.karakuri.gdx.internal.light.SkyRadiance;
import dev.karakuri.scene.Scenery;
import dev.karakuri.scene.spi.SceneryParts;

/**
 * The light that arrives from all around, for {@link Lighting#setSky}: what glTF and VRM materials take as ambient light,
 * and what metal reflects. It is not drawn. Making one, and the first draw with it, take some milliseconds, so to fade it
 * use {@link Lighting#setSkyIntensity}. Immutable.
 */
public final class SkyLight {
    final SkyRadiance radiance;

    private SkyLight(SkyRadiance radiance) {
        this.radiance = radiance;
    }

    /** A pale sky over darker ground, which a new {@link Lighting} has. */
    public static SkyLight standard() {
        return new SkyLight(SkyRadiance.DEFAULT);
    }

    /** From three colours as a screen shows them: straight up, all round the horizon, and straight down. */
    public static SkyLight gradient(Color zenith, Color horizon, Color ground) {
        return new SkyLight(
                SkyRadiance.gradient(linear("zenith", zenith), linear("horizon", horizon), linear("ground", ground)));
    }

    private static Vector3 linear(String name, Color color) {
        return Srgb.toLinear(Arguments.color(name, color), new Vector3());
    }

    /**
     * From an equirectangular panorama in sRGB. Its top row is straight up, its middle looks along -Z, and +X lies to the
     * right of that.
     */
    public static SkyLight of(ArgbImage panorama) {
        float[] linear = new float[256];
        for (int value = 0; value < linear.length; value++) {
            linear[value] = Srgb.toLinear(value / 255f);
        }
        int[] pixels = panorama.pixels();
        return new SkyLight(SkyRadiance.of(
                panorama.width(),
                panorama.height(),
                (pixel, channel) -> linear[pixels[pixel] >> (16 - 8 * channel) & 255]));
    }

    /**
     * From such a panorama in linear light, which may pass 1.
     *
     * @param rgb red, green and blue of each pixel, in rows from the top
     */
    public static SkyLight of(int width, int height, float[] rgb) {
        if (width < 1 || height < 1 || rgb.length != 3L * width * height) {
            throw new IllegalArgumentException("rgb has " + rgb.length + " values for " + width + " x " + height
                    + " pixels; need 3 for each, and a pixel");
        }
        return new SkyLight(SkyRadiance.of(
                width, height, (pixel, channel) -> Arguments.notNegative("a value of rgb", rgb[3 * pixel + channel])));
    }

    /** From a scenery's sky and ground, as bright as the ambient light on its plants. Without a sky, the standard one. */
    public static SkyLight of(Scenery scenery) {
        return new SkyLight(ScenerySky.radiance(SceneryParts.of(scenery)));
    }
}
