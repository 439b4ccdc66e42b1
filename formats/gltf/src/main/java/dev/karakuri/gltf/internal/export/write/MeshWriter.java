package dev.karakuri.gltf.internal.export.write;

import static dev.karakuri.animation.SkinnedMesh.INFLUENCES;

import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.write.GlbFile.Use;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a model's one mesh, with a primitive for each material that has triangles, in drawing order. */
final class MeshWriter {
    private final GlbFile file;
    private final Armature armature;
    private final MorphTargetWriter targets;
    private final MaterialWriter materials;
    private final SkinnedMesh mesh;

    MeshWriter(GlbFile file, Armature armature, MorphTargetWriter targets, MaterialWriter materials) {
        this.file = file;
        this.armature = armature;
        this.targets = targets;
        this.materials = materials;
        mesh = armature.model.mesh();
    }

    void write(JsonObject dest) {
        List<ToonMaterial> all = armature.model.materials();
        UniqueNames names = new UniqueNames(all.stream().map(ToonMaterial::name).toList());
        int[] corners = mesh.indices();
        DeformedMesh rest = restOfSceneGraph();
        int start = 0;
        for (ToonMaterial material : all) {
            int end = start + 3 * material.triangleCount();
            if (end > start) {
                Submesh part = new Submesh(mesh, Arrays.copyOfRange(corners, start, end), rest);
                JsonObject primitive = dest.array("primitives").addObject();
                primitive.put("material", materials.write(material, names.take(material.name(), "material"), part));
                writeGeometry(part, primitive);
            }
            start = end;
        }
        targets.writeNames(dest);
    }

    /** The mesh of a scene graph may be bound in another pose than its nodes have, or be scaled by them. */
    private @Nullable DeformedMesh restOfSceneGraph() {
        if (armature.model.surfaces().stream().allMatch(surface -> surface.shading() == SurfaceMaterial.Shading.TOON)) {
            return null;
        }
        try (Puppet puppet = Puppet.of(armature.model)) {
            for (int morph = 0; morph < armature.model.morphs().size(); morph++) {
                puppet.morph(morph).setWeight(0);
            }
            return puppet.skin();
        }
    }

    private void writeGeometry(Submesh part, JsonObject primitive) {
        primitive.put("indices", file.integers(part.indices, GlbFile.indexSize(part.vertices.length), 1, Use.INDICES));
        JsonObject attributes = primitive.object("attributes");
        attributes.put("POSITION", file.boundedFloats(part.positions, 3, Use.VERTICES));
        attributes.put("NORMAL", file.floats(part.normals(), 3, Use.VERTICES));
        attributes.put("TEXCOORD_0", file.floats(part.uvs, 2, Use.VERTICES));
        if (armature.jointCount > 0) {
            int[] joints = new int[INFLUENCES * part.vertices.length];
            float[] weights = new float[joints.length];
            for (int i = 0; i < part.vertices.length; i++) {
                gatherInfluences(part.vertices[i], joints, weights, INFLUENCES * i);
            }
            int size = armature.jointCount <= 256 ? Byte.BYTES : Short.BYTES;
            attributes.put("JOINTS_0", file.integers(joints, size, INFLUENCES, Use.VERTICES));
            attributes.put("WEIGHTS_0", file.floats(weights, INFLUENCES, Use.VERTICES));
        }
        targets.write(file, part, primitive);
    }

    /** glTF wants each joint once, no negative weight and a sum of 1. The heaviest goes first, for engines that use fewer. */
    private void gatherInfluences(int vertex, int[] joints, float[] weights, int first) {
        int end = first;
        double sum = 0;
        for (int influence = 0; influence < INFLUENCES; influence++) {
            float weight = mesh.weight(vertex, influence);
            if (weight <= 0) {
                continue;
            }
            sum += weight;
            int joint = armature.nodeOf(mesh.bone(vertex, influence));
            int at = first;
            while (at < end && joints[at] != joint) {
                at++;
            }
            end = Math.max(end, at + 1);
            weight += weights[at];
            for (; at > first && weights[at - 1] < weight; at--) {
                joints[at] = joints[at - 1];
                weights[at] = weights[at - 1];
            }
            joints[at] = joint;
            weights[at] = weight;
        }
        for (int at = first; at < end; at++) {
            weights[at] = (float) (weights[at] / sum);
        }
    }
}
