package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.ArgbImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;

/** An image on the GPU, filtered linearly, with v = 0 at its top row. */
public final class GpuTexture implements Disposable {
    /** How an image is stored and read. With none, it is clamped and has one level. */
    public enum Option {
        REPEAT,
        MIPMAPS,

        /** Shaders read its colours as linear light. */
        SRGB
    }

    private final int handle;

    private GpuTexture(int handle) {
        this.handle = handle;
    }

    /** Uploads an image, leaving GL's bindings as they were. One larger than the driver allows is thinned to fit. */
    public static GpuTexture of(ArgbImage image, Option... options) {
        GL30 gl = Gl.require();
        List<Option> chosen = List.of(options);
        int previous = Gl.integer(GL20.GL_TEXTURE_BINDING_2D);
        int handle = gl.glGenTexture();
        gl.glBindTexture(GL20.GL_TEXTURE_2D, handle);
        fillBound(image, chosen);
        setSampling(
                gl,
                chosen.contains(Option.MIPMAPS) ? GL20.GL_LINEAR_MIPMAP_LINEAR : GL20.GL_LINEAR,
                chosen.contains(Option.REPEAT) ? GL20.GL_REPEAT : GL20.GL_CLAMP_TO_EDGE);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, previous);
        return new GpuTexture(handle);
    }

    /** Gives the bound texture the image's pixels. */
    public static void fillBound(ArgbImage image, List<Option> chosen) {
        GL30 gl = Gl.require();
        int limit = Gl.integer(GL20.GL_MAX_TEXTURE_SIZE);
        int width = Math.min(limit, image.width());
        int height = Math.min(limit, image.height());
        ByteBuffer bytes = BufferUtils.newUnsafeByteBuffer(4 * width * height);
        try {
            fill(image, width, height, bytes.order(ByteOrder.BIG_ENDIAN).asIntBuffer());

            gl.glTexImage2D(
                    GL20.GL_TEXTURE_2D,
                    0,
                    chosen.contains(Option.SRGB) ? GL30.GL_SRGB8_ALPHA8 : GL30.GL_RGBA8,
                    width,
                    height,
                    0,
                    GL20.GL_RGBA,
                    GL20.GL_UNSIGNED_BYTE,
                    bytes);
        } finally {
            BufferUtils.disposeUnsafeByteBuffer(bytes);
        }
        if (chosen.contains(Option.MIPMAPS)) {
            gl.glGenerateMipmap(GL20.GL_TEXTURE_2D);
        }
    }

    /** Sets GL's filters and wraps in full, leaving its bindings as they were. */
    public GpuTexture sampled(int minFilter, int magFilter, int wrapU, int wrapV) {
        GL30 gl = Gl.require();
        int previous = Gl.integer(GL20.GL_TEXTURE_BINDING_2D);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, handle);
        setSampling(gl, minFilter, wrapU);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_MAG_FILTER, magFilter);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_T, wrapV);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, previous);
        return this;
    }

    /** GL's name for it. */
    public int handle() {
        return handle;
    }

    /** Sets how the bound texture is read. */
    public static void setSampling(GL30 gl, int minFilter, int wrap) {
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_MIN_FILTER, minFilter);
        gl.glTexParameteri(
                GL20.GL_TEXTURE_2D,
                GL20.GL_TEXTURE_MAG_FILTER,
                minFilter == GL20.GL_NEAREST ? minFilter : GL20.GL_LINEAR);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_S, wrap);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_T, wrap);
    }

    private static void fill(ArgbImage image, int width, int height, IntBuffer dest) {
        int[] pixels = image.pixels();
        int[] rgba = new int[width];
        for (int y = 0; y < height; y++) {
            int row = (int) ((long) y * image.height() / height) * image.width();
            for (int x = 0; x < width; x++) {
                int pixel = pixels[row + (width == image.width() ? x : (int) ((long) x * image.width() / width))];
                rgba[x] = Integer.rotateLeft(pixel, 8);
            }
            dest.put(rgba);
        }
    }

    /** A straight-alpha pixel with its colours multiplied by its alpha. */
    public static int premultiplied(int argb) {
        int alpha = argb >>> 24;
        int red = ((argb >> 16 & 255) * alpha + 127) / 255;
        int green = ((argb >> 8 & 255) * alpha + 127) / 255;
        int blue = ((argb & 255) * alpha + 127) / 255;
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** Binds it to a unit below {@link GlState#TEXTURE_UNITS}. */
    public void bind(int unit) {
        Gl.bindTexture(unit, handle);
    }

    @Override
    public void dispose() {
        Gl.require().glDeleteTexture(handle);
    }
}
