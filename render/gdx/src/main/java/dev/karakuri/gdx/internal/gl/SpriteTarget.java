package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.utils.Disposable;

/**
 * Colour and depth to draw into, whose colour a {@code Batch} can draw. libGDX's {@code FrameBuffer} would do, but after
 * a lost context it goes on giving its old texture.
 */
public final class SpriteTarget implements Disposable {
    public final Texture texture;

    private final TextureTarget color;
    private final TextureTarget depth;

    /** It is left bound, and the active unit has no texture. */
    public SpriteTarget(int width, int height) {
        color = new TextureTarget(width, height, TargetFormat.RGBA8);
        depth = new TextureTarget(width, height, TargetFormat.DEPTH24);
        texture = new Texture(GL20.GL_TEXTURE_2D, color.texture, new Filled(width, height)) {};
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        GL30 gl = Gl.require();
        gl.glBindTexture(GL20.GL_TEXTURE_2D, 0);
        color.enter();
        gl.glFramebufferTexture2D(GL20.GL_FRAMEBUFFER, GL20.GL_DEPTH_ATTACHMENT, GL20.GL_TEXTURE_2D, depth.texture, 0);
    }

    /** Sends drawing to the whole of it, with no scissor. */
    public void enter() {
        color.enter();
    }

    @Override
    public void dispose() {
        Gl.disposeAll(color, depth);
    }

    /** The data of a texture that has its storage already. */
    private static final class Filled extends GLOnlyTextureData {
        Filled(int width, int height) {
            super(width, height, 0, GL20.GL_RGBA, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE);
        }

        @Override
        public void consumeCustomData(int target) {}
    }
}
