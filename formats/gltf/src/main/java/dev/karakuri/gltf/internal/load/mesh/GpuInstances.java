package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;

/** The copies of a node's mesh that {@code EXT_mesh_gpu_instancing} lists. */
final class GpuInstances {
    private GpuInstances() {}

    /** The matrix of each copy in the node's own space; for a plain node, the identity alone. */
    static List<Matrix4fc> of(JsonTree node, Accessors accessors, Budget budget) throws AssetException {
        JsonTree attributes = GltfFile.find(node, "extensions", "EXT_mesh_gpu_instancing", "attributes");
        if (attributes == null || attributes.asMap().isEmpty()) {
            return List.of(new Matrix4f());
        }
        int count = Integer.MAX_VALUE;
        for (JsonTree index : attributes.asMap().values()) {
            count = Math.min(count, accessors.count(index));
        }
        budget.spend(count, Budget.OBJECT_BYTES);
        float[] t = attributes.has("TRANSLATION") ? accessors.floats(attributes.get("TRANSLATION"), 3) : null;
        float[] r = attributes.has("ROTATION") ? accessors.floats(attributes.get("ROTATION"), 4) : null;
        float[] s = attributes.has("SCALE") ? accessors.floats(attributes.get("SCALE"), 3) : null;
        List<Matrix4fc> copies = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Matrix4f copy = new Matrix4f();
            if (t != null) {
                copy.translate(t[3 * i], t[3 * i + 1], t[3 * i + 2]);
            }
            if (r != null) {
                copy.rotate(new Quaternionf(r[4 * i], r[4 * i + 1], r[4 * i + 2], r[4 * i + 3]).normalize());
            }
            copies.add(s == null ? copy : copy.scale(s[3 * i], s[3 * i + 1], s[3 * i + 2]));
        }
        return copies;
    }
}
