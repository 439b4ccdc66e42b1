package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.Bone;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.sample.Curve;
import dev.karakuri.gltf.internal.export.sample.PuppetRecording;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Writes the scene: the armature's nodes and its skin at once, then the nodes of the mesh and of cameras. */
final class NodeWriter implements AnimationWriter.Target {
    private final Armature armature;

    private final GlbFile file;
    private final UniqueNames names;
    private final JsonObject.Array sceneNodes;
    private final JsonObject root;

    private final int[] keptTargets;
    private final float[] restWeights;

    NodeWriter(GlbFile file, Armature armature, int[] keptTargets, float[] restWeights) {
        this.restWeights = restWeights;
        this.keptTargets = keptTargets;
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
    private int meshNode() {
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

    @Override
    public List<AnimationWriter.Track> tracks(PuppetRecording recording) {
        List<AnimationWriter.Track> tracks = new ArrayList<>();
        for (int node = 0; node <= armature.root; node++) {
            Curve translation = recording.nodes.translations[node];
            Curve rotation = recording.nodes.rotations[node];
            tracks.add(new AnimationWriter.Track(
                    node, "translation", translation, !translation.staysAt(restOffset(node))));
            tracks.add(
                    new AnimationWriter.Track(node, "rotation", rotation, !rotation.staysAt(new float[] {0, 0, 0, 1})));
        }
        Curve weights = recording.weights.curve.columns(keptTargets);
        tracks.add(new AnimationWriter.Track(meshNode(), "weights", weights, !weights.staysAt(restWeights)));
        return tracks;
    }

    @Override
    public AnimationWriter.Track stillTrack(PuppetRecording recording) {
        return new AnimationWriter.Track(
                armature.root, "translation", recording.nodes.translations[armature.root], false);
    }

    @Override
    public JsonObject addCameraNode() {
        JsonObject node = file.add("nodes").put("name", names.take("camera", "camera"));
        sceneNodes.add(file.last("nodes"));
        return node;
    }

    /** A node's translation at rest. */
    private float[] restOffset(int index) {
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
