package dev.karakuri.gdx.internal.post;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.TargetFormat;
import dev.karakuri.gdx.internal.gl.TextureTarget;

/** A frame buffer with colour and depth, of any number of samples, and the texture that its colour is resolved to. */
final class SceneBuffer implements Disposable {
    final TextureTarget resolved;

    private final int frameBuffer;
    private final int color;
    private final int depth;

    /** It is left bound. */
    SceneBuffer(int width, int height, int samples, TargetFormat format) {

        resolved = new TextureTarget(width, height, format);
        GL30 gl = Gl.require();
        frameBuffer = gl.glGenFramebuffer();
        gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, frameBuffer);
        color = attach(gl, format, samples);
        depth = attach(gl, TargetFormat.DEPTH24, samples);
    }

    private int attach(GL30 gl, TargetFormat format, int samples) {
        int bound = Gl.integer(GL20.GL_RENDERBUFFER_BINDING);
        int buffer = gl.glGenRenderbuffer();
        gl.glBindRenderbuffer(GL20.GL_RENDERBUFFER, buffer);
        gl.glRenderbufferStorageMultisample(
                GL20.GL_RENDERBUFFER, samples, format.internalFormat, resolved.width, resolved.height);
        gl.glFramebufferRenderbuffer(GL20.GL_FRAMEBUFFER, format.attachment(), GL20.GL_RENDERBUFFER, buffer);
        gl.glBindRenderbuffer(GL20.GL_RENDERBUFFER, bound);
        return buffer;
    }

    boolean isComplete() {
        return Gl.require().glCheckFramebufferStatus(GL20.GL_FRAMEBUFFER) == GL20.GL_FRAMEBUFFER_COMPLETE;
    }

    /** Sends drawing to the whole of it, with no scissor. */
    void enter() {
        resolved.enter();
        Gl.require().glBindFramebuffer(GL20.GL_FRAMEBUFFER, frameBuffer);
    }

    void resolve() {
        resolved.copyFrom(frameBuffer);
    }

    @Override
    public void dispose() {
        GL30 gl = Gl.require();
        gl.glDeleteFramebuffer(frameBuffer);
        gl.glDeleteRenderbuffer(color);
        gl.glDeleteRenderbuffer(depth);
        resolved.dispose();
    }
}
