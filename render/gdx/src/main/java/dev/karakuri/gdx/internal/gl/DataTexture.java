package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.FloatBuffer;

/** A table of {@code vec4} that a shader reads with {@code texelFetch}, row after row. */
public final class DataTexture implements Disposable {
    private final int handle = Gl.require().glGenTexture();
    private final int width;
    private FloatBuffer staging = BufferUtils.newFloatBuffer(4);
    private boolean described;

    /** An empty one with this many texels in a row. Every context allows 2048. */
    public DataTexture(int width) {
        this.width = width;
    }

    /**
     * Replaces the contents with the first {@code count} floats, and leaves the texture bound to a unit. It allocates
     * only when they are the most so far.
     */
    public void upload(int unit, float[] values, int count) {
        int rows = Math.max(1, (count + 4 * width - 1) / (4 * width));
        if (staging.capacity() < 4 * width * rows) {
            staging = BufferUtils.newFloatBuffer(4 * width * (rows + rows / 2));
        }
        staging.clear();
        staging.put(values, 0, count).position(0).limit(4 * width * rows);
        bind(unit);
        GL30 gl = Gl.require();
        // New storage each time, so that the driver need not wait for draws that still read the old.
        gl.glTexImage2D(GL20.GL_TEXTURE_2D, 0, GL30.GL_RGBA32F, width, rows, 0, GL20.GL_RGBA, GL20.GL_FLOAT, staging);
        if (!described) {
            GpuTexture.setSampling(gl, GL20.GL_NEAREST, GL20.GL_CLAMP_TO_EDGE);
            described = true;
        }
    }

    /** Lets go of the memory through which uploads pass, for a table that stays as it is. */
    public void trim() {
        staging = BufferUtils.newFloatBuffer(4);
    }

    public void bind(int unit) {
        Gl.bindTexture(unit, handle);
    }

    @Override
    public void dispose() {
        Gl.require().glDeleteTexture(handle);
    }
}
