package dev.karakuri.offscreen;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.glutils.GLVersion;

/** Tells libGDX that GL 3 is there, and that the screen is the target that was bound last. */
final class OffscreenGraphics extends MockGraphics {
    private final GL30 gl;
    private final GLVersion version;
    private int width = 1;
    private int height = 1;

    OffscreenGraphics(GL30 gl) {
        this.gl = gl;
        version = new GLVersion(
                Application.ApplicationType.Desktop,
                gl.glGetString(GL20.GL_VERSION),
                gl.glGetString(GL20.GL_VENDOR),
                gl.glGetString(GL20.GL_RENDERER));
    }

    void setSize(int width, int height) {
        this.width = width;
        this.height = height;
    }

    @Override
    public boolean isGL30Available() {
        return true;
    }

    @Override
    public GL20 getGL20() {
        return gl;
    }

    @Override
    public GL30 getGL30() {
        return gl;
    }

    @Override
    public GLVersion getGLVersion() {
        return version;
    }

    @Override
    public int getWidth() {
        return width;
    }

    @Override
    public int getHeight() {
        return height;
    }

    @Override
    public int getBackBufferWidth() {
        return width;
    }

    @Override
    public int getBackBufferHeight() {
        return height;
    }
}
