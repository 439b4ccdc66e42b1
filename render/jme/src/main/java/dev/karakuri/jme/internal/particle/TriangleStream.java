package dev.karakuri.jme.internal.particle;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.VertexBuffer.Usage;
import com.jme3.util.BufferUtils;
import dev.karakuri.jme.internal.mesh.VertexBuffers;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3fc;

/** A mesh that is filled afresh for each view, with copies of one pattern of triangles. */
final class TriangleStream {
    final Mesh mesh = new Mesh();

    private final int[] pattern;
    private final int verticesEach;
    private final VertexBuffer positions = VertexBuffers.floats(VertexBuffer.Type.Position, Usage.Stream, 3, 0);
    private final VertexBuffer colors = VertexBuffers.floats(VertexBuffer.Type.Color, Usage.Stream, 4, 0);
    private final VertexBuffer uvs = VertexBuffers.floats(VertexBuffer.Type.TexCoord, Usage.Stream, 2, 0);
    private final VertexBuffer maskUvs = VertexBuffers.floats(VertexBuffer.Type.TexCoord2, Usage.Stream, 2, 0);
    private final VertexBuffer indices = VertexBuffers.indices(Usage.Dynamic);
    private FloatBuffer toPositions = VertexBuffers.begin(positions, 0);
    private FloatBuffer toColors = VertexBuffers.begin(colors, 0);
    private FloatBuffer toUvs = VertexBuffers.begin(uvs, 0);
    private FloatBuffer toMaskUvs = VertexBuffers.begin(maskUvs, 0);

    TriangleStream(int[] pattern, int verticesEach) {
        this.pattern = pattern;
        this.verticesEach = verticesEach;
        for (VertexBuffer buffer : List.of(positions, colors, uvs, maskUvs, indices)) {
            mesh.setBuffer(buffer);
        }
    }

    /** Empties it, with room for this many copies. */
    void begin(int copies) {
        toPositions = VertexBuffers.begin(positions, copies * verticesEach);
        toColors = VertexBuffers.begin(colors, copies * verticesEach);
        toUvs = VertexBuffers.begin(uvs, copies * verticesEach);
        toMaskUvs = VertexBuffers.begin(maskUvs, copies * verticesEach);
    }

    void vertex(Vector3fc point, ColorRGBA color, float u, float v, float maskU, float maskV) {
        toPositions.put(point.x()).put(point.y()).put(point.z());
        toColors.put(color.r).put(color.g).put(color.b).put(color.a);
        toUvs.put(u).put(v);
        toMaskUvs.put(maskU).put(maskV);
    }

    void finish() {
        int copies = toPositions.position() / 3 / verticesEach;
        VertexBuffers.finish(toPositions, positions);
        VertexBuffers.finish(toColors, colors);
        VertexBuffers.finish(toUvs, uvs);
        VertexBuffers.finish(toMaskUvs, maskUvs);
        IntBuffer order = (IntBuffer) indices.getData();
        if (order.capacity() < copies * pattern.length) {
            order = BufferUtils.createIntBuffer(2 * copies * pattern.length);
            for (int i = 0; i < order.capacity(); i++) {
                order.put(i, i / pattern.length * verticesEach + pattern[i % pattern.length]);
            }
        }
        order.limit(copies * pattern.length);
        indices.updateData(order);
        mesh.updateCounts();
    }
}
