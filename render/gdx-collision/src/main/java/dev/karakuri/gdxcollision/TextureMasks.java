package dev.karakuri.gdxcollision;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.LongMap;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.MutableMask;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** The mask of one texture, with its first row at v = 0, and those of the regions cut from it so far. */
final class TextureMasks {
    private final Mask whole;
    private final LongMap<Mask> regions = new LongMap<>();

    TextureMasks(Mask whole) {
        this.whole = whole;
    }

    /** Reads the GPU's copy, which is the only one that a frame buffer's texture or a disposed pixmap's has. */
    static TextureMasks readBack(Texture texture, int threshold) {
        GL20 gl = Gdx.gl20;
        boolean readsApart = Gdx.gl30 != null;
        int target = readsApart ? GL30.GL_READ_FRAMEBUFFER : GL20.GL_FRAMEBUFFER;
        IntBuffer callers = BufferUtils.newIntBuffer(16);
        gl.glGetIntegerv(readsApart ? GL30.GL_READ_FRAMEBUFFER_BINDING : GL20.GL_FRAMEBUFFER_BINDING, callers);
        int width = texture.getWidth();
        int height = texture.getHeight();
        ByteBuffer rgba = BufferUtils.newUnsafeByteBuffer(Math.multiplyExact(4 * width, height));
        int frameBuffer = gl.glGenFramebuffer();
        try {
            gl.glBindFramebuffer(target, frameBuffer);
            gl.glFramebufferTexture2D(
                    target, GL20.GL_COLOR_ATTACHMENT0, GL20.GL_TEXTURE_2D, texture.getTextureObjectHandle(), 0);
            if (gl.glCheckFramebufferStatus(target) != GL20.GL_FRAMEBUFFER_COMPLETE) {
                return decodeAgain(texture, threshold);
            }
            gl.glReadPixels(0, 0, width, height, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, rgba);
            return new TextureMasks(Mask.of(
                    width, height, (x, y) -> (rgba.get(4 * (y * width + x) + 3) & 255) > threshold));
        } finally {
            gl.glBindFramebuffer(target, callers.get(0));
            gl.glDeleteFramebuffer(frameBuffer);
            BufferUtils.disposeUnsafeByteBuffer(rgba);
        }
    }

    /** libGDX keeps a grey image as alpha, or as luminance and alpha, and no frame buffer takes either. */
    private static TextureMasks decodeAgain(Texture texture, int threshold) {
        TextureData data = texture.getTextureData();
        if (texture.getTextureObjectHandle() == 0 || data.getType() != TextureData.TextureDataType.Pixmap) {
            throw unreadable(texture);
        }
        if (!data.isPrepared()) {
            data.prepare();
        }
        Pixmap image = data.consumePixmap();
        try {
            int format = image.isDisposed() ? 0 : image.getGLFormat();
            if (format != GL20.GL_ALPHA && format != GL20.GL_LUMINANCE_ALPHA) {
                throw unreadable(texture);
            }
            // The bytes as they were uploaded, since getPixel swaps luminance and alpha.
            ByteBuffer bytes = image.getPixels();
            int step = format == GL20.GL_ALPHA ? 1 : 2;
            int width = image.getWidth();
            return new TextureMasks(Mask.of(
                    width,
                    image.getHeight(),
                    (x, y) -> (bytes.get(step * (y * width + x) + step - 1) & 255) > threshold));
        } finally {
            if (data.disposePixmap() && !image.isDisposed()) {
                image.dispose();
            }
        }
    }

    private static IllegalArgumentException unreadable(Texture texture) {
        return new IllegalArgumentException("the texture " + texture
                + " cannot be read back, being disposed, compressed or without colour; add its mask first");
    }

    /** The pixels between two opposite corners in texture coordinates, as they lie in the texture; null if none. */
    @Nullable
    Mask between(float u, float v, float otherU, float otherV) {
        int left = Math.round(Math.min(u, otherU) * whole.width());
        int top = Math.round(Math.min(v, otherV) * whole.height());
        int right = Math.round(Math.max(u, otherU) * whole.width());
        int bottom = Math.round(Math.max(v, otherV) * whole.height());
        if (left < 0 || top < 0 || right > whole.width() || bottom > whole.height()) {
            throw new IllegalArgumentException("the region runs from (" + left + ", " + top + ") to (" + right + ", "
                    + bottom + "); need it within its texture of " + whole.width() + " x " + whole.height());
        }
        if (left == right || top == bottom) {
            return null;
        }
        if (right - left == whole.width() && bottom - top == whole.height()) {
            return whole;
        }
        // Each edge is at most Mask.MAX_SIDE, which fits 16 bits.
        long key = (long) left << 48 | (long) top << 32 | (long) right << 16 | bottom;
        Mask region = regions.get(key);
        if (region == null) {
            MutableMask cut = new MutableMask(right - left, bottom - top);
            cut.draw(whole, -left, -top);
            region = cut.snapshot();
            regions.put(key, region);
        }
        return region;
    }
}
