package dev.karakuri.jme.internal.material;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Makes textures of loaded images, converting each image once. Rows stay from the top, since our V = 0 lies there. */
public final class Textures {
    private record Key(ArgbImage image, ColorSpace space, boolean premultiply) {}

    private final Map<Key, Image> converted = new HashMap<>();
    private final IdentityHashMap<ArgbImage, Boolean> translucent = new IdentityHashMap<>();

    /** A smooth texture with mipmaps, clamped at its edges. */
    public Texture2D of(ArgbImage image, ColorSpace space, boolean premultiply) {
        Texture2D texture =
                new Texture2D(converted.computeIfAbsent(new Key(image, space, premultiply), Textures::convert));
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    Texture2D of(ArgbImage image, ColorSpace space, SurfaceTexture sampler) {
        Texture2D texture = of(image, space, false);
        texture.setWrap(Texture.WrapAxis.S, wrap(sampler.wrapU()));
        texture.setWrap(Texture.WrapAxis.T, wrap(sampler.wrapV()));
        if (sampler.magFilter() == SurfaceTexture.Filter.NEAREST) {
            texture.setMagFilter(Texture.MagFilter.Nearest);
        }
        if (sampler.mipmapFilter() == null) {
            boolean nearest = sampler.minFilter() == SurfaceTexture.Filter.NEAREST;
            texture.setMinFilter(nearest ? Texture.MinFilter.NearestNoMipMaps : Texture.MinFilter.BilinearNoMipMaps);
        }
        return texture;
    }

    boolean isTranslucent(ArgbImage image) {
        return translucent.computeIfAbsent(
                image, key -> Arrays.stream(key.pixels()).anyMatch(argb -> argb >>> 24 < 255));
    }

    /** The linear level of one that is stored as sRGB, by jMonkeyEngine's own gamma. */
    public static float linear(float level) {
        return (float) Math.pow(Math.max(0, level), 2.2);
    }

    private static Texture.WrapMode wrap(SurfaceTexture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Texture.WrapMode.Repeat;
            case MIRROR -> Texture.WrapMode.MirroredRepeat;
            case CLAMP -> Texture.WrapMode.EdgeClamp;
        };
    }

    private static Image convert(Key key) {
        ArgbImage image = key.image;
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * image.width() * image.height());
        for (int argb : image.pixels()) {
            int factor = key.premultiply ? argb >>> 24 : 255;
            for (int shift = 16; shift >= 0; shift -= 8) {
                bytes.put((byte) ((((argb >> shift) & 255) * factor + 127) / 255));
            }
            bytes.put((byte) (argb >>> 24));
        }
        bytes.flip();
        return new Image(Image.Format.RGBA8, image.width(), image.height(), bytes, key.space);
    }
}
