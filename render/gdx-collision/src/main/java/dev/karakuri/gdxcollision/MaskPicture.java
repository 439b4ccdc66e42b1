package dev.karakuri.gdxcollision;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.utils.BufferUtils;
import dev.karakuri.collision.Mask;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;

/** Paints a mask into the bound texture a square at a time, so that no copy of the whole picture is ever kept. */
final class MaskPicture implements TextureData {
    private static final int SQUARE = 192;

    private final Mask mask;
    private final IntBinaryOperator rgba;
    private final ByteBuffer pixels;

    MaskPicture(Mask mask, IntBinaryOperator rgba) {
        this.mask = mask;
        this.rgba = rgba;
        pixels = BufferUtils.newByteBuffer(4 * Math.min(SQUARE, mask.width()) * Math.min(SQUARE, mask.height()));
    }

    /** Takes any rectangle, of which the part inside the mask counts. */
    void upload(int target, int x0, int y0, int x1, int y1) {
        int right = Math.min(x1, mask.width());
        int bottom = Math.min(y1, mask.height());
        for (int top = Math.max(0, y0); top < bottom; top += SQUARE) {
            for (int left = Math.max(0, x0); left < right; left += SQUARE) {
                uploadSquare(target, left, top, Math.min(SQUARE, right - left), Math.min(SQUARE, bottom - top));
            }
        }
    }

    private void uploadSquare(int target, int left, int top, int width, int height) {
        // Android's ByteBuffer lacks the overloads that return itself.
        ((Buffer) pixels).clear();
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                int colour = mask.isSolid(x, y) ? rgba.applyAsInt(x, y) : 0;
                pixels.put((byte) (colour >> 24))
                        .put((byte) (colour >> 16))
                        .put((byte) (colour >> 8))
                        .put((byte) colour);
            }
        }
        ((Buffer) pixels).flip();
        Gdx.gl.glTexSubImage2D(target, 0, left, top, width, height, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, pixels);
    }

    @Override
    public void consumeCustomData(int target) {
        Gdx.gl.glTexImage2D(
                target, 0, GL20.GL_RGBA, mask.width(), mask.height(), 0, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, null);
        upload(target, 0, 0, mask.width(), mask.height());
    }

    @Override
    public TextureDataType getType() {
        return TextureDataType.Custom;
    }

    @Override
    public boolean isPrepared() {
        return true;
    }

    @Override
    public void prepare() {}

    @Override
    public Pixmap consumePixmap() {
        throw new UnsupportedOperationException("the picture of a mask has no pixmap");
    }

    @Override
    public boolean disposePixmap() {
        return false;
    }

    @Override
    public int getWidth() {
        return mask.width();
    }

    @Override
    public int getHeight() {
        return mask.height();
    }

    @Override
    public Pixmap.Format getFormat() {
        return Pixmap.Format.RGBA8888;
    }

    @Override
    public boolean useMipMaps() {
        return false;
    }

    @Override
    public boolean isManaged() {
        return true;
    }
}
