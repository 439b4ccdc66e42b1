package dev.karakuri.scene.spi;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Loaded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Turns a user's model, at rest, into a prop that can be scattered. */
public final class ModelProps {
    /** The cells across the model, within which vertices merge, for the second and third level of detail. */
    private static final int MEDIUM_CELLS = 48;

    private static final int COARSE_CELLS = 16;
    private static final float LIGHT = 154 / 255f;

    private ModelProps() {}

    public static Prop of(Loaded<CharacterModel> model) {
        PropMesh full = mesh(model);
        float footprint = 1e-3f;
        float size = 1e-3f;
        float[] vertices = full.vertices();
        for (int at = 0; at < vertices.length; at += PropMesh.STRIDE) {
            footprint = Math.max(footprint, Vector2f.length(vertices[at], vertices[at + 2]));
            size = Math.max(size, Math.max(2 * footprint, Math.abs(vertices[at + 1])));
        }
        List<PropMesh> levels = List.of(
                full, Clustering.simplify(full, size / MEDIUM_CELLS), Clustering.simplify(full, size / COARSE_CELLS));
        return new Prop(List.of(levels), footprint);
    }

    /** A vertex carries its material's colour, so one that two materials share is written for each. */
    private static PropMesh mesh(Loaded<CharacterModel> model) {
        SkinnedMesh mesh = model.asset().mesh();
        int[] source = mesh.indices();
        float[] vertices = new float[Math.max(1, mesh.vertexCount()) * PropMesh.STRIDE];
        int[] indices = new int[2 * source.length];
        int[] copies = new int[mesh.vertexCount()];
        Arrays.fill(copies, -1);
        List<PropMesh.Part> parts = new ArrayList<>();
        int vertexCount = 0;
        int indexCount = 0;
        int end = 0;
        for (ToonMaterial material : model.asset().materials()) {
            int start = end;
            end += 3 * material.triangleCount();
            if (material.diffuse().w() < 0.5f) {
                continue;
            }
            int firstVertex = vertexCount;
            int firstIndex = indexCount;
            for (int i = start; i < end; i++) {
                if (copies[source[i]] < firstVertex) {
                    if (vertexCount * PropMesh.STRIDE == vertices.length) {
                        vertices = Arrays.copyOf(vertices, 2 * vertices.length);
                    }
                    write(mesh, source[i], material, vertices, vertexCount * PropMesh.STRIDE);
                    copies[source[i]] = vertexCount++;
                }
            }
            for (int i = start; i < end; i += 3) {
                // The model's front faces are clockwise.
                for (int side = material.twoSided() ? 0 : 1; side < 2; side++) {
                    indices[indexCount++] = copies[source[i]];
                    indices[indexCount++] = copies[source[i + 1 + side]];
                    indices[indexCount++] = copies[source[i + 2 - side]];
                }
            }
            String texture = material.texture();
            parts.add(new PropMesh.Part(
                    firstIndex,
                    indexCount - firstIndex,
                    texture == null ? null : model.images().get(texture)));
        }
        return new PropMesh(
                Arrays.copyOf(vertices, vertexCount * PropMesh.STRIDE), Arrays.copyOf(indices, indexCount), parts);
    }

    private static void write(SkinnedMesh mesh, int vertex, ToonMaterial material, float[] dest, int at) {
        Vector3f position = mesh.position(vertex, new Vector3f()).mul(1, 1, -1).mul(CharacterModel.METRES_PER_UNIT);
        Vector3f normal = mesh.normal(vertex, new Vector3f()).mul(1, 1, -1);
        for (int axis = 0; axis < 3; axis++) {
            dest[at + axis] = position.get(axis);
            dest[at + PropMesh.NORMAL + axis] = normal.get(axis);
            dest[at + PropMesh.COLOR + axis] = Math.min(
                    1, LIGHT * material.diffuse().get(axis) + material.ambient().get(axis));
        }
        dest[at + PropMesh.TINT_GLOW_SWAY] = 1;
        Vector2f uv = mesh.uv(vertex, new Vector2f());
        dest[at + PropMesh.UV] = uv.x;
        dest[at + PropMesh.UV + 1] = uv.y;
    }
}
