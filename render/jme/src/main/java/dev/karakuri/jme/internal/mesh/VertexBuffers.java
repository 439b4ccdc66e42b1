package dev.karakuri.jme.internal.mesh;

import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import java.nio.FloatBuffer;

/** Makes and refills vertex buffers. */
public final class VertexBuffers {
    private VertexBuffers() {}

    public static VertexBuffer floats(VertexBuffer.Type type, VertexBuffer.Usage usage, int components, int count) {
        VertexBuffer buffer = new VertexBuffer(type);
        buffer.setupData(
                usage, components, VertexBuffer.Format.Float, BufferUtils.createFloatBuffer(components * count));
        return buffer;
    }

    public static VertexBuffer indices(VertexBuffer.Usage usage, int... indices) {
        VertexBuffer buffer = new VertexBuffer(VertexBuffer.Type.Index);
        buffer.setupData(usage, 3, VertexBuffer.Format.UnsignedInt, BufferUtils.createIntBuffer(indices));
        return buffer;
    }

    /** A buffer's floats, cleared, with room for {@code count} elements. Hand them to {@link #finish}. */
    public static FloatBuffer begin(VertexBuffer buffer, int count) {
        FloatBuffer data = (FloatBuffer) buffer.getData();
        int floats = count * buffer.getNumComponents();
        if (data.capacity() < floats) {
            return BufferUtils.createFloatBuffer(Math.max(floats, 2 * data.capacity()));
        }
        data.clear();
        return data;
    }

    public static void finish(FloatBuffer data, VertexBuffer dest) {
        data.flip();
        dest.updateData(data);
    }
}
