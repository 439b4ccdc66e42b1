package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GLTexture;

/** One of our textures, for libGDX to bind. It is not to be disposed of. */
public final class BorrowedTexture extends GLTexture {
    private final TextureTarget owner;

    public BorrowedTexture(TextureTarget owner) {
        super(GL20.GL_TEXTURE_2D, owner.texture);
        this.owner = owner;
    }

    @Override
    public int getWidth() {
        return owner.width;
    }

    @Override
    public int getHeight() {
        return owner.height;
    }

    @Override
    public int getDepth() {
        return 0;
    }

    @Override
    public boolean isManaged() {
        return false;
    }

    @Override
    protected void reload() {
        // Its owner makes a new one after a lost context.
    }
}
