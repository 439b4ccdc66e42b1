package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The frame buffer, viewport and scissor that the caller has set: what they are, and the way back to them after we have
 * drawn elsewhere. It allocates nothing.
 */
public final class CallersTarget {
    private final IntBuffer answer = BufferUtils.newIntBuffer(16);
    private final IntBuffer viewport = BufferUtils.newIntBuffer(16);
    private final GlProfile profile = GlProfile.current();
    private int drawBuffer;
    private int readBuffer;
    private boolean scissor;

    /** Notes what is set now. The other methods speak of that. */
    public CallersTarget save() {
        GL30 gl = Gl.require();
        drawBuffer = integer(GL30.GL_DRAW_FRAMEBUFFER_BINDING);
        readBuffer = integer(GL30.GL_READ_FRAMEBUFFER_BINDING);
        gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
        scissor = gl.glIsEnabled(GL20.GL_SCISSOR_TEST);
        return this;
    }

    /** Sets it all again. */
    public void restore() {
        GL30 gl = Gl.require();
        gl.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, drawBuffer);
        gl.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, readBuffer);
        gl.glViewport(x(), y(), width(), height());
        GlState.setEnabled(gl, GL20.GL_SCISSOR_TEST, scissor);
    }

    public int frameBuffer() {
        return drawBuffer;
    }

    public int x() {
        return viewport.get(0);
    }

    public int y() {
        return viewport.get(1);
    }

    public int width() {
        return viewport.get(2);
    }

    public int height() {
        return viewport.get(3);
    }

    /** The width of a texture in which {@code gl_FragCoord} finds every pixel of the viewport. */
    public int right() {
        return Math.max(1, x() + width());
    }

    /** The height of such a texture. */
    public int top() {
        return Math.max(1, y() + height());
    }

    /** The bits of its depth buffer, or 0 without one. Like the two below, it must still be bound. */
    public int depthBits() {
        return bits(
                drawBuffer == 0 ? GL30.GL_DEPTH : GL20.GL_DEPTH_ATTACHMENT, GL30.GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
    }

    /** The format that its depth can be copied to, or null without any. */
    public @Nullable TargetFormat depthFormat() {
        int bits = depthBits();
        boolean stencil = bits(
                        drawBuffer == 0 ? GL30.GL_STENCIL : GL20.GL_STENCIL_ATTACHMENT,
                        GL30.GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE)
                > 0;
        if (bits > 24) {
            return stencil ? TargetFormat.DEPTH32F_STENCIL8 : TargetFormat.DEPTH32F;
        }
        if (bits > 16) {
            return stencil ? TargetFormat.DEPTH24_STENCIL8 : TargetFormat.DEPTH24;
        }
        return bits > 0 ? TargetFormat.DEPTH16 : null;
    }

    /** The format that its colour can be copied to, or null without any. */
    public @Nullable TargetFormat colorFormat() {
        int attachment = integer(GL30.GL_DRAW_BUFFER0);
        if (attachment == GL20.GL_NONE) {
            return null;
        }
        if (attachment == GL20.GL_BACK) {
            attachment = profile.backBuffer();
        }
        int bits = bits(attachment, GL30.GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
        if (bits > 8) {
            return TargetFormat.RGBA16F;
        }
        if (bits(attachment, GL30.GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) > 0) {
            return TargetFormat.RGBA8;
        }
        return bits < 8 ? TargetFormat.RGB565 : TargetFormat.RGB8;
    }

    /** The samples of each pixel in the frame buffer that is bound now, or 0 without multisampling. */
    public int samples() {
        return integer(GL20.GL_SAMPLES);
    }

    /** Whether the frame buffer that is bound now takes depth alone. */
    public boolean isDepthOnly() {
        return integer(GL30.GL_DRAW_BUFFER0) == GL20.GL_NONE;
    }

    private int bits(int attachment, int name) {
        return ask(attachment, GL20.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL20.GL_NONE ? 0 : ask(attachment, name);
    }

    private int ask(int attachment, int name) {
        Gl.require().glGetFramebufferAttachmentParameteriv(GL30.GL_DRAW_FRAMEBUFFER, attachment, name, answer);
        return answer.get(0);
    }

    private int integer(int name) {
        Gl.require().glGetIntegerv(name, answer);
        return answer.get(0);
    }
}
