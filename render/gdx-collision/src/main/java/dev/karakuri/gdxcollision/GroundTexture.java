package dev.karakuri.gdxcollision;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.MaskWatcher;
import dev.karakuri.collision.MutableMask;
import dev.karakuri.collision.Placement;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.function.IntBinaryOperator;

/**
 * A texture that shows a {@link MutableMask}: coloured where it is solid, and 0 elsewhere. It follows digging and building
 * at the cost of the area that changed, and comes back after a lost GL context.
 *
 * <pre>{@code
 * GroundTexture picture = new GroundTexture(ground.mask(), soil);
 * // each frame:
 * picture.update();
 * batch.draw(picture.texture(), 0, 0);
 * }</pre>
 *
 * <p>It belongs to the GL thread, and owns its texture.
 */
public final class GroundTexture implements Disposable {
    private final MaskWatcher changes;
    private final MaskPicture picture;
    private final IntBinaryOperator rgba;
    private final Texture texture;
    private final int reach;
    private final Box cell = new Box();

    /** Takes its colours from a picture, repeated if it is smaller than the mask. They are copied. */
    public GroundTexture(MutableMask mask, Pixmap colours) {
        this(mask, 0, repeating(colours));
    }

    /**
     * Takes its colours from a function, which may look at the mask to draw grass or an outline.
     *
     * @param reach how many pixels away from a change the colours may change too, from 0 to 64
     * @param rgba gives the RGBA8888 colour of the solid pixel (x, y), with Y down
     * @throws IllegalArgumentException if the mask is larger than the GPU's largest texture
     */
    public GroundTexture(MutableMask mask, int reach, IntBinaryOperator rgba) {
        if (reach < 0 || reach > MaskWatcher.CELL) {
            throw new IllegalArgumentException("reach is " + reach + "; need 0 to " + MaskWatcher.CELL);
        }
        IntBuffer most = BufferUtils.newIntBuffer(16);
        // A stand-in for GL, as on a server, leaves it 0.
        Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, most);
        if (most.get(0) > 0 && Math.max(mask.width(), mask.height()) > most.get(0)) {
            throw new IllegalArgumentException("mask is " + mask.width() + " x " + mask.height() + "; need at most "
                    + most.get(0) + " a side on this GPU, so split the ground into several masks");
        }
        this.reach = reach;
        this.rgba = Objects.requireNonNull(rgba, "rgba");
        changes = mask.watch();
        picture = new MaskPicture(mask, rgba);
        texture = new Texture(picture);
    }

    /** The texture, with the mask's first row at its top. It stays the same object. */
    public Texture texture() {
        return texture;
    }

    /** Uploads what has changed in the mask since the last call, and leaves the texture bound if anything has. */
    public void update() {
        while (changes.next(cell)) {
            texture.bind();
            int x = (int) cell.x();
            int y = (int) cell.y();
            picture.upload(
                    texture.glTarget,
                    x - reach,
                    y - reach,
                    x + (int) cell.width() + reach,
                    y + (int) cell.height() + reach);
        }
    }

    /** A new texture, which the caller disposes, of a piece that a dig has returned, in the colours of where it lay. */
    public Texture cutOut(Placement piece) {
        int left = (int) piece.x();
        int top = (int) piece.y();
        return new Texture(new MaskPicture(piece.mask(), (x, y) -> rgba.applyAsInt(left + x, top + y)));
    }

    @Override
    public void dispose() {
        texture.dispose();
    }

    private static IntBinaryOperator repeating(Pixmap colours) {
        int width = colours.getWidth();
        int height = colours.getHeight();
        int[] rgba = new int[width * height];
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = colours.getPixel(at % width, at / width);
        }
        return (x, y) -> rgba[y % height * width + x % width];
    }
}
