package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A GL buffer of vertices, instances or 32-bit indices. Uploads leave alone the bindings that libGDX uses. */
public final class GpuBuffer implements Disposable {
    private final int handle = Gl.require().glGenBuffer();
    private final int usage;
    private @Nullable ByteBuffer staging;

    private GpuBuffer(int usage) {
        this.usage = usage;
    }

    /** A buffer that keeps these values. */
    public static GpuBuffer of(float[] values) {
        GpuBuffer buffer = new GpuBuffer(GL20.GL_STATIC_DRAW);
        ByteBuffer bytes = BufferUtils.newUnsafeByteBuffer(Math.max(4, 4 * values.length));
        bytes.asFloatBuffer().put(values);
        return buffer.keep(bytes, values.length);
    }

    /** A buffer that keeps these indices. */
    public static GpuBuffer of(int[] indices) {
        GpuBuffer buffer = new GpuBuffer(GL20.GL_STATIC_DRAW);
        // WebGL takes a buffer for indices only if that is how it was first bound.
        int bound = Gl.integer(GL20.GL_ELEMENT_ARRAY_BUFFER_BINDING);
        Gl.require().glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, buffer.handle);
        Gl.require().glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, bound);
        ByteBuffer bytes = BufferUtils.newUnsafeByteBuffer(Math.max(4, 4 * indices.length));
        bytes.asIntBuffer().put(indices);
        return buffer.keep(bytes, indices.length);
    }

    private GpuBuffer keep(ByteBuffer unsafe, int words) {
        upload(unsafe, 4 * words);
        BufferUtils.disposeUnsafeByteBuffer(unsafe);
        return this;
    }

    /** An empty buffer, to be filled again and again. An upload allocates only when it is the largest so far. */
    public static GpuBuffer streamed() {
        return new GpuBuffer(GL20.GL_STREAM_DRAW);
    }

    /** Replaces the contents with the first {@code count} values. */
    public void upload(float[] values, int count) {
        ByteBuffer bytes = staging(count);
        BufferUtils.copy(values, 0, count, bytes);
        upload(bytes.limit(4 * count), 4 * count);
    }

    /** Replaces the contents with the first {@code count} values. */
    public void upload(int[] values, int count) {
        ByteBuffer bytes = staging(count);
        BufferUtils.copy(values, 0, count, bytes);
        upload(bytes.limit(4 * count), 4 * count);
    }

    /** Replaces the contents with what remains in a direct buffer of native order, which is {@code bytes} long. */
    public void upload(Buffer direct, int bytes) {
        GL30 gl = Gl.require();
        gl.glBindBuffer(GL30.GL_COPY_WRITE_BUFFER, handle);
        // New storage each time, so that the driver need not wait for draws that still read the old.
        gl.glBufferData(GL30.GL_COPY_WRITE_BUFFER, bytes, direct, usage);
        gl.glBindBuffer(GL30.GL_COPY_WRITE_BUFFER, 0);
    }

    private ByteBuffer staging(int words) {
        ByteBuffer bytes = staging;
        if (bytes == null || bytes.capacity() < 4 * words) {
            int grown = bytes == null ? 4 : bytes.capacity() + bytes.capacity() / 2;
            // Left to the collector, since no one disposes of a buffer whose context was lost.
            bytes = BufferUtils.newByteBuffer(Math.max(4 * words, grown));
            staging = bytes;
        }
        return bytes.clear();
    }

    int handle() {
        return handle;
    }

    @Override
    public void dispose() {
        staging = null;
        Gl.require().glDeleteBuffer(handle);
    }
}
