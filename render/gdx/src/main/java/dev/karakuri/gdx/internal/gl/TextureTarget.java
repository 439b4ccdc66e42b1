package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.Buffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** A frame buffer with one texture, of colour or of depth. Colour is filtered linearly, and depth is not. */
public final class TextureTarget implements Disposable {
    public final int width;
    public final int height;
    public final TargetFormat format;
    public final int texture;
    public final int frameBuffer;
    private final IntBuffer answer = BufferUtils.newIntBuffer(16);

    /** One whose contents are undefined. It leaves GL's bindings as they were. */
    public TextureTarget(int width, int height, TargetFormat format) {
        this.width = width;
        this.height = height;
        this.format = format;
        GL30 gl = Gl.require();
        int bound = Gl.integer(GL20.GL_TEXTURE_BINDING_2D);
        texture = gl.glGenTexture();
        gl.glBindTexture(GL20.GL_TEXTURE_2D, texture);
        gl.glTexImage2D(
                GL20.GL_TEXTURE_2D, 0, format.internalFormat, width, height, 0, format.format, format.type, (Buffer)
                        null);
        GpuTexture.setSampling(gl, format.isDepth() ? GL20.GL_NEAREST : GL20.GL_LINEAR, GL20.GL_CLAMP_TO_EDGE);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, bound);

        CallersTarget callers = new CallersTarget().save();
        frameBuffer = gl.glGenFramebuffer();
        gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, frameBuffer);
        gl.glFramebufferTexture2D(GL20.GL_FRAMEBUFFER, format.attachment(), GL20.GL_TEXTURE_2D, texture, 0);
        if (format.isDepth()) {
            gl.glDrawBuffers(1, BufferUtils.newIntBuffer(1).put(0, GL20.GL_NONE));
            gl.glReadBuffer(GL20.GL_NONE);
        }
        callers.restore();
    }

    /** Returns {@code old} if it has this size and format; else frees it, and returns a new one. */
    public static TextureTarget fit(@Nullable TextureTarget old, int width, int height, TargetFormat format) {
        if (old != null) {
            if (old.width == width && old.height == height && old.format == format) {
                return old;
            }
            old.dispose();
        }
        return new TextureTarget(width, height, format);
    }

    /** Sends drawing to the whole of it, with no scissor. */
    public void enter() {
        GL30 gl = Gl.require();
        gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, frameBuffer);
        gl.glViewport(0, 0, width, height);
        gl.glDisable(GL20.GL_SCISSOR_TEST);
    }

    /** Enters it, and sets every depth to the far plane's. */
    public void clearDepth() {
        enter();
        GL30 gl = Gl.require();
        gl.glGetIntegerv(GL20.GL_DEPTH_WRITEMASK, answer);
        gl.glDepthMask(true);
        gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
        gl.glDepthMask(answer.get(0) != 0);
    }

    /** Enters it, and copies the same pixels of another frame buffer into it, with their samples resolved. */
    public void copyFrom(int source) {
        enter();
        GL30 gl = Gl.require();
        gl.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, source);
        int buffer = format.isDepth() ? GL20.GL_DEPTH_BUFFER_BIT : GL20.GL_COLOR_BUFFER_BIT;
        gl.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffer, GL20.GL_NEAREST);
    }

    public void bind(int unit) {
        Gl.bindTexture(unit, texture);
    }

    @Override
    public void dispose() {
        GL30 gl = Gl.require();
        gl.glDeleteFramebuffer(frameBuffer);
        gl.glDeleteTexture(texture);
    }
}
