package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SkinnedMesh.Deformation;
import dev.karakuri.gdx.internal.gl.DataTexture;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.gdx.internal.material.Geometry;
import dev.karakuri.gdx.internal.material.TextureUnits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A model's vertices at rest, with their weights and morphs, which the vertex shader poses for many figures at once. */
final class GpuSkinnedGeometry implements Geometry, Disposable {
    /** Floats for each vertex without, and with, what SDEF and QDEF need. */
    private static final int LINEAR_FLOATS = 21;

    private static final int SPHERICAL_FLOATS = 28;

    /** The model's morph in each slot of a figure's weights. */
    final int[] morphs;

    private final FigureTable figures;
    private final List<String> defines = new ArrayList<>(
            List.of("SKINNED", "TABLE_WIDTH " + FigureTable.WIDTH, "HEADER_TEXELS " + FigureTable.HEADER_TEXELS));
    private final GpuBuffer vertices;
    private final @Nullable GpuBuffer tangents;
    private final VertexInput input;
    private final @Nullable DataTexture morphEntries;

    /** It changes the texture that is bound to the morph table's unit. */
    GpuSkinnedGeometry(CharacterModel model, MeshBuffers shared, FigureTable figures) {
        this.figures = figures;
        SkinnedMesh mesh = model.mesh();
        MorphTable table = new MorphTable(model);
        figures.requireRoom(table.entries.length, "the morphs of " + model);
        morphs = table.morphs;
        boolean sdef = uses(mesh, Deformation.SPHERICAL);
        boolean qdef = uses(mesh, Deformation.DUAL_QUATERNION);
        if (sdef) {
            defines.add("SDEF");
        }
        if (qdef) {
            defines.add("QDEF");
        }
        vertices = GpuBuffer.of(pack(mesh, table.starts, sdef || qdef));
        int stride = 4 * (sdef || qdef ? SPHERICAL_FLOATS : LINEAR_FLOATS);
        tangents = shared.usesTangents ? MeshBuffers.vectors(mesh, mesh::tangent) : null;
        input = shared.newInput(tangents, defines)
                .floats(0, vertices, 3, stride, 0)
                .floats(1, vertices, 3, stride, 12)
                .floats(2, vertices, 2, stride, 24)
                .floats(3, vertices, 2, stride, 32)
                .floats(4, vertices, 1, stride, 40)
                .floats(6, vertices, 4, stride, 44)
                .floats(7, vertices, 4, stride, 60)
                .instanceFloats(8, figures.instances, 1, 4, 0)
                .floats(9, vertices, 2, stride, 76);
        if (sdef || qdef) {
            input.floats(10, vertices, 4, stride, 84).floats(11, vertices, 3, stride, 100);
        }
        morphEntries = table.entries.length == 0 ? null : new DataTexture(FigureTable.WIDTH);
        if (morphEntries != null) {
            defines.add("MORPHS");
            morphEntries.upload(TextureUnits.MORPH_TABLE, table.entries, table.entries.length);
            morphEntries.trim();
        }
    }

    private static boolean uses(SkinnedMesh mesh, Deformation deformation) {
        return IntStream.range(0, mesh.vertexCount()).anyMatch(vertex -> mesh.deformation(vertex) == deformation);
    }

    private static float[] pack(SkinnedMesh mesh, int[] morphStarts, boolean spherical) {
        FloatArray values = new FloatArray(mesh.vertexCount() * (spherical ? SPHERICAL_FLOATS : LINEAR_FLOATS));
        Vector3f vector = new Vector3f();
        Vector2f uv = new Vector2f();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            add(mesh.position(vertex, vector), values);
            add(mesh.normal(vertex, vector), values);
            values.add(mesh.uv(vertex, uv).x, uv.y);
            values.add(mesh.extraUv(vertex, uv).x, uv.y, mesh.edgeScale(vertex));
            for (int i = 0; i < SkinnedMesh.INFLUENCES; i++) {
                values.add((float) mesh.matrix(vertex, i));
            }
            for (int i = 0; i < SkinnedMesh.INFLUENCES; i++) {
                values.add(mesh.weight(vertex, i));
            }
            values.add((float) morphStarts[vertex], (float) (morphStarts[vertex + 1] - morphStarts[vertex]));
            if (spherical) {
                boolean sdef = mesh.deformation(vertex) == Deformation.SPHERICAL;
                add(sdef ? mesh.sphereCenter(vertex, vector) : vector.zero(), values);
                values.add(sdef ? 1 : mesh.deformation(vertex) == Deformation.DUAL_QUATERNION ? 2 : 0);
                add(sdef ? mesh.sphereSpread(vertex, vector) : vector.zero(), values);
            }
        }
        return values.toArray();
    }

    private static void add(Vector3f vector, FloatArray dest) {
        dest.add(vector.x, vector.y, vector.z);
    }

    /** Binds what the model's draws read, beside the figure table. */
    void bind() {
        if (morphEntries != null) {
            morphEntries.bind(TextureUnits.MORPH_TABLE);
        }
    }

    @Override
    public Source source() {
        return Source.SKINNED;
    }

    @Override
    public List<String> defines() {
        return defines;
    }

    @Override
    public void draw(Program program, int firstIndex, int indexCount) {
        program.setInt("u_figures", TextureUnits.FIGURE_TABLE);
        program.setInt("u_morphs", TextureUnits.MORPH_TABLE);
        input.drawIndexed(firstIndex, indexCount, figures.selectedCount());
    }

    @Override
    public void dispose() {
        Gl.disposeAll(input, vertices, tangents, morphEntries);
    }
}
