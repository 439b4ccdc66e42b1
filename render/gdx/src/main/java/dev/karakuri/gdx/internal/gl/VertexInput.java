package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.IntBuffer;

/**
 * A vertex array object: which buffer feeds each {@code layout(location = n)} input. It does not own the buffers.
 * Strides and offsets are in bytes. Describing inputs leaves GL's bindings as they were and allocates nothing, so an
 * input may be pointed at another offset between draws. Drawing belongs inside a {@link GlState}.
 */
public final class VertexInput implements Disposable {
    private final IntBuffer scratch = BufferUtils.newIntBuffer(16);
    private final int handle;

    /** One with no inputs, which is enough for a shader that works from {@code gl_VertexID}. */
    public VertexInput() {
        int[] handles = new int[1];
        Gl.require().glGenVertexArrays(1, handles, 0);
        handle = handles[0];
    }

    /** Feeds an input with {@code size} floats for each vertex. */
    public VertexInput floats(int location, GpuBuffer buffer, int size, int stride, int offset) {
        return attribute(location, buffer, size, GL20.GL_FLOAT, false, stride, offset, 0);
    }

    /** Feeds an input with {@code size} floats for each instance. */
    public VertexInput instanceFloats(int location, GpuBuffer buffer, int size, int stride, int offset) {
        return attribute(location, buffer, size, GL20.GL_FLOAT, false, stride, offset, 1);
    }

    /** Feeds a float input from values of any GL type; {@code divisor} is 0 for each vertex, 1 for each instance. */
    public VertexInput attribute(
            int location,
            GpuBuffer buffer,
            int size,
            int type,
            boolean normalized,
            int stride,
            int offset,
            int divisor) {
        GL30 gl = Gl.require();
        int oldArray = bound(gl, GL30.GL_VERTEX_ARRAY_BINDING);
        int oldBuffer = bound(gl, GL20.GL_ARRAY_BUFFER_BINDING);
        gl.glBindVertexArray(handle);
        gl.glBindBuffer(GL20.GL_ARRAY_BUFFER, buffer.handle());
        gl.glEnableVertexAttribArray(location);
        gl.glVertexAttribPointer(location, size, type, normalized, stride, offset);
        gl.glVertexAttribDivisor(location, divisor);
        gl.glBindBuffer(GL20.GL_ARRAY_BUFFER, oldBuffer);
        gl.glBindVertexArray(oldArray);
        return this;
    }

    /** Takes 32-bit indices from {@code buffer}. */
    public VertexInput indices(GpuBuffer buffer) {
        GL30 gl = Gl.require();
        int oldArray = bound(gl, GL30.GL_VERTEX_ARRAY_BINDING);
        gl.glBindVertexArray(handle);
        gl.glBindBuffer(GL20.GL_ELEMENT_ARRAY_BUFFER, buffer.handle());
        gl.glBindVertexArray(oldArray);
        return this;
    }

    private int bound(GL30 gl, int binding) {
        gl.glGetIntegerv(binding, scratch);
        return scratch.get(0);
    }

    /** Draws triangles from {@code count} indices, starting at index number {@code first}. */
    public void drawIndexed(int first, int count) {
        bind().glDrawElements(GL20.GL_TRIANGLES, count, GL20.GL_UNSIGNED_INT, 4 * first);
    }

    /** The same, once for each instance. */
    public void drawIndexed(int first, int count, int instances) {
        bind().glDrawElementsInstanced(GL20.GL_TRIANGLES, count, GL20.GL_UNSIGNED_INT, 4 * first, instances);
    }

    /** Draws {@code count} vertices in their order, as primitives of a GL {@code mode}. */
    public void draw(int mode, int first, int count) {
        bind().glDrawArrays(mode, first, count);
    }

    /** The same, once for each instance. */
    public void draw(int mode, int first, int count, int instances) {
        bind().glDrawArraysInstanced(mode, first, count, instances);
    }

    private GL30 bind() {
        GL30 gl = Gl.require();
        gl.glBindVertexArray(handle);
        return gl;
    }

    @Override
    public void dispose() {
        Gl.require().glDeleteVertexArrays(1, new int[] {handle}, 0);
    }
}
