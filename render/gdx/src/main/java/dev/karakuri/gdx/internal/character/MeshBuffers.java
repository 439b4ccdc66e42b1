package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.VertexInput;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The buffers that every way of drawing a model shares, and the attributes that they all have. */
final class MeshBuffers implements Disposable {
    private static final int TANGENT_INPUT = 12;

    /** Whether it has tangents, and a normal map that needs them. */
    final boolean usesTangents;

    private final GpuBuffer indices;
    private final @Nullable GpuBuffer colors;

    MeshBuffers(CharacterModel model, IntArray allIndices) {
        SkinnedMesh mesh = model.mesh();
        usesTangents = mesh.hasTangents()
                && model.surfaces().stream().anyMatch(surface -> surface.texture(SurfaceMaterial.Slot.NORMAL) != null);
        indices = GpuBuffer.of(allIndices.toArray());
        colors = mesh.hasColors() ? vectors(mesh, mesh::color) : null;
    }

    /** A new buffer with four floats for each vertex. */
    static GpuBuffer vectors(SkinnedMesh mesh, BiConsumer<Integer, Vector4f> ofVertex) {
        FloatArray values = new FloatArray(4 * mesh.vertexCount());
        Vector4f vector = new Vector4f();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            ofVertex.accept(vertex, vector);
            values.add(vector.x, vector.y, vector.z, vector.w);
        }
        return GpuBuffer.of(values.toArray());
    }

    /** A new vertex array with the indices, the colours and any tangents. Adds the defines that tell the shaders so. */
    VertexInput newInput(@Nullable GpuBuffer tangents, List<String> defines) {
        VertexInput input = new VertexInput().indices(indices);
        if (tangents != null) {
            input.floats(TANGENT_INPUT, tangents, 4, 16, 0);
            defines.add("TANGENTS");
        }
        if (colors != null) {
            input.floats(5, colors, 4, 16, 0);
            defines.add("VERTEX_COLORS");
        }
        return input;
    }

    /** Feeds the first five inputs from buffers that hold the two arrays of a mesh that the CPU posed. */
    static void describe(DeformedMesh mesh, GpuBuffer vertices, GpuBuffer surface, VertexInput dest) {
        int stride = 4 * mesh.stride();
        int surfaceStride = 4 * mesh.surfaceStride();
        dest.floats(0, vertices, 3, stride, 4 * mesh.positionOffset())
                .floats(1, vertices, 3, stride, 4 * mesh.normalOffset())
                .floats(2, surface, 2, surfaceStride, 4 * mesh.uvOffset())
                .floats(3, surface, 2, surfaceStride, 4 * mesh.extraUvOffset())
                .floats(4, surface, 1, surfaceStride, 4 * mesh.edgeScaleOffset());
    }

    @Override
    public void dispose() {
        Gl.disposeAll(indices, colors);
    }
}
