package dev.karakuri.offscreen;

import java.io.IOException;
import java.nio.IntBuffer;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** A frame buffer with colour and depth that stands in for the screen, and is read back as ARGB ints. */
public final class OffscreenTarget implements AutoCloseable {
    private final OffscreenGraphics graphics;
    private final int width;
    private final int height;
    private final int[] renderBuffers = new int[3];
    private final int drawn;
    /** Where the samples are averaged; {@link #drawn} itself with one sample a pixel. */
    private final int resolved;

    private final IntBuffer rowsFromBottom;
    private boolean closed;

    private OffscreenTarget(OffscreenGraphics graphics, int width, int height, int samples) {
        this.graphics = graphics;
        this.width = width;
        this.height = height;
        rowsFromBottom = MemoryUtil.memAllocInt(width * height);
        GL33C.glGenRenderbuffers(renderBuffers);
        drawn = newFrameBuffer();
        int multisamples = samples > 1 ? samples : 0;
        attach(renderBuffers[0], GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA8, multisamples);
        attach(renderBuffers[1], GL33C.GL_DEPTH_ATTACHMENT, GL33C.GL_DEPTH_COMPONENT24, multisamples);
        if (samples > 1) {
            resolved = newFrameBuffer();
            attach(renderBuffers[2], GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA8, 0);
        } else {
            resolved = drawn;
        }
    }

    static OffscreenTarget create(OffscreenGraphics graphics, int width, int height, int samples) throws IOException {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("size is " + width + "x" + height + "; need at least 1x1");
        }
        if (samples < 1) {
            throw new IllegalArgumentException("samples is " + samples + "; need at least 1");
        }
        int most = Math.min(16384, GL33C.glGetInteger(GL33C.GL_MAX_RENDERBUFFER_SIZE));
        if (width > most || height > most) {
            throw new IOException("OpenGL cannot draw " + width + "x" + height + "; its limit is " + most + " a side");
        }
        OffscreenTarget target = new OffscreenTarget(
                graphics, width, height, Math.min(samples, GL33C.glGetInteger(GL33C.GL_MAX_SAMPLES)));
        if (!isComplete(target.resolved) || !isComplete(target.drawn)) {
            target.close();
            throw new IOException("OpenGL has too little memory for a picture of " + width + "x" + height);
        }
        target.bind();
        return target;
    }

    private static int newFrameBuffer() {
        int frameBuffer = GL33C.glGenFramebuffers();
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, frameBuffer);
        return frameBuffer;
    }

    private void attach(int renderBuffer, int attachment, int format, int multisamples) {
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, renderBuffer);
        GL33C.glRenderbufferStorageMultisample(GL33C.GL_RENDERBUFFER, multisamples, format, width, height);
        GL33C.glFramebufferRenderbuffer(GL33C.GL_FRAMEBUFFER, attachment, GL33C.GL_RENDERBUFFER, renderBuffer);
    }

    private static boolean isComplete(int frameBuffer) {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, frameBuffer);
        return GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER) == GL33C.GL_FRAMEBUFFER_COMPLETE;
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** Sends drawing here, over the whole target. Call it after a libGDX {@code FrameBuffer} ends, too. */
    public void bind() {
        if (closed) {
            throw new IllegalStateException("the target is closed");
        }
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, drawn);
        GL33C.glViewport(0, 0, width, height);
        graphics.setSize(width, height);
    }

    /** Binds the target, and clears its depth, and its colour to {@code argb}, whose alpha is straight. */
    public void clear(int argb) {
        bind();
        float alpha = (argb >>> 24) / 255f;
        float scale = alpha / 255;
        GL33C.glClearColor((argb >> 16 & 255) * scale, (argb >> 8 & 255) * scale, (argb & 255) * scale, alpha);
        // A SpriteBatch in mid-flight leaves depth writes off, and a clear obeys that.
        GL33C.glDepthMask(true);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
    }

    /** The picture in a new array; see {@link #read(int[])}. */
    public int[] read() {
        return read(new int[width * height]);
    }

    /**
     * Waits for the drawing, and returns it in {@code dest} as 0xAARRGGBB with straight alpha, in rows from the top.
     * What was drawn is taken as premultiplied. Where added light is brighter than its coverage, alpha becomes
     * max(r, g, b), so that the light survives in a file with transparency.
     */
    public int[] read(int[] dest) {
        if (dest.length != width * height) {
            throw new IllegalArgumentException("dest has " + dest.length + " values; need " + width + " x " + height);
        }
        bind();
        if (resolved != drawn) {
            GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, resolved);
            GL33C.glBlitFramebuffer(
                    0, 0, width, height, 0, 0, width, height, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
            GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, resolved);
        }
        // Bytes, which ES can read too, make ARGB ints on the little-endian machines that LWJGL runs on.
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_BYTE, rowsFromBottom);
        bind();
        for (int y = 0; y < height; y++) {
            rowsFromBottom.get((height - 1 - y) * width, dest, y * width, width);
        }
        for (int i = 0; i < dest.length; i++) {
            if (dest[i] >>> 24 != 255 && dest[i] != 0) {
                dest[i] = straighten(dest[i]);
            }
        }
        return dest;
    }

    private static int straighten(int premultiplied) {
        int red = premultiplied >> 16 & 255;
        int green = premultiplied >> 8 & 255;
        int blue = premultiplied & 255;
        int alpha = Math.max(Math.max(premultiplied >>> 24, red), Math.max(green, blue));
        int half = alpha / 2;
        return alpha << 24
                | ((red * 255 + half) / alpha) << 16
                | ((green * 255 + half) / alpha) << 8
                | (blue * 255 + half) / alpha;
    }

    /** Frees the buffers. Closing it again does nothing. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        GL33C.glDeleteFramebuffers(new int[] {drawn, resolved});
        GL33C.glDeleteRenderbuffers(renderBuffers);
        MemoryUtil.memFree(rowsFromBottom);
    }
}
