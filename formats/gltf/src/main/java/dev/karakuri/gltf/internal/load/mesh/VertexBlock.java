package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The vertices that some primitives use, in the file's own space. An attribute that they lack is an empty array. */
final class VertexBlock {
    /** About what a vertex takes, here and again in a model. */
    static final int BYTES = 100;

    /** The first of those primitives; all have its attributes and targets. */
    final JsonTree primitive;

    /** For each vertex, its element in the accessors. They never fall. */
    final int[] elements;

    final float[] positions;
    final float[] normals;
    final float[] uvs;
    final float[] extraUvs;

    /** Three or four numbers a vertex. */
    final float[] colors;

    /** Whether the normals are the file's, to which its morph targets add. */
    final boolean smooth;

    private final List<int[]> triangles;
    private final Accessors accessors;
    private final float[] tangents;
    private float @Nullable [] madeTangents;
    private @Nullable Influences influences;

    VertexBlock(JsonTree primitive, int[] elements, List<int[]> triangles, Accessors accessors) throws AssetException {
        this.primitive = primitive;
        this.elements = elements;
        this.triangles = triangles;
        this.accessors = accessors;
        positions = attribute("POSITION", 3);
        uvs = attribute("TEXCOORD_0", 2);
        extraUvs = attribute("TEXCOORD_1", 2);
        JsonTree color = GltfFile.reference(primitive.get("attributes"), "COLOR_0");
        colors = attribute("COLOR_0", color != null && accessors.width(color) == 3 ? 3 : 4);
        float[] given = attribute("NORMAL", 3);
        smooth = given.length > 0;
        normals = smooth ? given : TangentFrames.flatNormals(positions, triangles);
        tangents = smooth ? attribute("TANGENT", 4) : new float[0];
    }

    /** The file's tangents, or else those made for a normal map, if there is one. */
    float[] tangents(@Nullable SurfaceTexture normalMap) {
        float[] mapped = normalMap != null && normalMap.uvSet() == 1 ? extraUvs : uvs;
        if (tangents.length > 0 || normalMap == null || mapped.length == 0) {
            return tangents;
        }
        if (madeTangents == null) {
            madeTangents = TangentFrames.tangents(positions, normals, mapped, triangles);
        }
        return madeTangents;
    }

    /** The joints and weights, or null if it has none. */
    @Nullable
    Influences influences(Budget budget, Warnings warnings) throws AssetException {
        if (influences == null) {
            List<float[]> joints = new ArrayList<>();
            List<float[]> weights = new ArrayList<>();
            for (int set = 0; has("JOINTS_" + set) && has("WEIGHTS_" + set); set++) {
                budget.spend(elements.length, 8 * Float.BYTES);
                joints.add(attribute("JOINTS_" + set, 4));
                weights.add(attribute("WEIGHTS_" + set, 4));
            }
            influences = joints.isEmpty() ? null : new Influences(joints, weights, primitive, warnings);
        }
        return influences;
    }

    private boolean has(String name) throws AssetException {
        return GltfFile.reference(primitive.get("attributes"), name) != null;
    }

    private float[] attribute(String name, int width) throws AssetException {
        if (!has(name)) {
            return new float[0];
        }
        JsonTree index = primitive.get("attributes").get(name);
        float[] all = accessors.floats(index, width);
        int needed = elements[elements.length - 1] + 1;
        if (all.length / width < needed) {
            throw index.error("names an accessor of " + all.length / width + " elements; need at least " + needed);
        }
        float[] values = new float[elements.length * width];
        for (int vertex = 0; vertex < elements.length; vertex++) {
            for (int i = 0; i < width; i++) {
                values[vertex * width + i] = all[elements[vertex] * width + i];
            }
        }
        return values;
    }
}
