package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.Bone;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.sample.CameraRecording;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Writes the scene: the armature's nodes and its skin at once, then the nodes of the mesh and of cameras. */
final class NodeWriter {
    private static final float NEAR_METRES = 0.05f;
    private static final float FAR_METRES = 2000;

    final Armature armature;

    private final GlbFile file;
    private final UniqueNames names;
    private final JsonObject.Array sceneNodes;
    private final JsonObject root;

    NodeWriter(GlbFile file, Armature armature) {
        this.file = file;
        this.armature = armature;
        List<String> boneNames = armature.model.bones().stream().map(Bone::name).toList();
        names = new UniqueNames(boneNames);
        sceneNodes = file.add("scenes").array("nodes").add(armature.root);
        for (int bone = 0; bone < armature.root; bone++) {
            addJoint(bone, names.take(boneNames.get(bone), "bone"));
        }
        root = addJoint(armature.root, names.take(modelName(), "model"));
        if (armature.jointCount > 0) {
            addSkin();
        }
    }

    String modelName() {
        return armature.model.name().isBlank() ? "model" : armature.model.name();
    }

    /** The node that {@link #addMesh} adds. */
    int meshNode() {
        return armature.root + 1;
    }

    /** Places mesh 0; call it before adding cameras. A skinned mesh ignores its parents, so it has none. */
    void addMesh() {
        JsonObject node = file.add("nodes")
                .put("name", names.take(modelName() + "_mesh", "mesh"))
                .put("mesh", 0);
        if (armature.jointCount > 0) {
            node.put("skin", 0);
            sceneNodes.add(meshNode());
        } else {
            root.array("children").add(meshNode());
        }
    }

    /** Adds a camera that rests at its first key, and returns its node. */
    int addCamera(CameraRecording camera) {
        String name = names.take("camera", "camera");
        file.add("cameras")
                .put("name", name)
                .put("type", "perspective")
                .object("perspective")
                .put("yfov", camera.fov.first()[0])
                .put("znear", NEAR_METRES)
                .put("zfar", FAR_METRES);
        JsonObject node = file.add("nodes").put("name", name).put("camera", file.last("cameras"));
        GlbFile.put(node, "translation", camera.translation.first());
        GlbFile.put(node, "rotation", camera.rotation.first());
        sceneNodes.add(file.last("nodes"));
        return file.last("nodes");
    }

    /** A node's translation at rest. */
    float[] restOffset(int index) {
        Vector3f offset = armature.restOffset(index, new Vector3f());
        return new float[] {offset.x, offset.y, offset.z};
    }

    private JsonObject addJoint(int index, String name) {
        JsonObject node = file.add("nodes").put("name", name);
        GlbFile.put(node, "translation", restOffset(index));
        armature.children(index).forEach(child -> node.array("children").add(child));
        return node;
    }

    private void addSkin() {
        JsonObject skin = file.add("skins").put("skeleton", armature.root);
        JsonObject.Array joints = skin.array("joints");
        float[] matrices = new float[16 * armature.jointCount];
        Vector3f position = new Vector3f();
        Matrix4f matrix = new Matrix4f();
        for (int joint = 0; joint < armature.jointCount; joint++) {
            joints.add(joint);
            matrix.translation(armature.restPosition(joint, position).negate()).get(matrices, 16 * joint);
        }
        skin.put("inverseBindMatrices", file.floats(matrices, 16, GlbFile.Use.OTHER));
    }
}
