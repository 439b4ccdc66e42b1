package dev.karakuri.gltf.internal.export.source;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Pose;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.sample.Curve;
import dev.karakuri.gltf.internal.export.sample.PuppetRecording;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import dev.karakuri.gltf.internal.export.write.AnimationWriter;
import dev.karakuri.gltf.internal.export.write.AnimationWriter.Track;
import dev.karakuri.gltf.internal.export.write.GlbFile;
import dev.karakuri.gltf.internal.load.node.NodeTransform;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The source's nodes as the target of recordings. Those were thinned along the model's axes; the map to each node's own
 * axes is linear, so it changes no interpolation.
 */
final class SourceNodes implements AnimationWriter.Target {
    private static final float[] ORIGIN = {0, 0, 0};
    private static final float[] UNTURNED = {0, 0, 0, 1};
    private static final float[] UNSCALED = {1, 1, 1};

    private final GlbFile file;
    private final NodeTree tree;
    private final Armature armature;
    private final boolean turned;
    private final Pose pose;
    private final int[][] morphs;
    private final List<Integer> cameras = new ArrayList<>();
    private final Vector3f vector = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** The node over all others that carries the puppet's root, once a track needs it. */
    private @Nullable JsonObject carrierJson;

    private int carrier = -1;

    /** {@code turned} says that the file's character faces -Z. */
    SourceNodes(GlbFile file, NodeTree tree, Armature armature, MorphChoice choice, boolean turned)
            throws AssetException {
        this.file = file;
        this.tree = tree;
        this.armature = armature;
        this.turned = turned;
        pose = Pose.of(armature.model);
        morphs = new int[tree.count()][];
        for (int node = 0; node < morphs.length; node++) {
            morphs[node] = choice.morphsOf(node);
        }
    }

    /** Adds a node for the root if any recording moves that. It comes before the tracks are asked for. */
    void carryIfMoved(List<RecordedClip> clips) {
        for (RecordedClip clip : clips) {
            PuppetRecording character = clip.character();
            if (character != null && rootTracks(character).stream().anyMatch(Track::moves)) {
                addCarrier();
            }
        }
    }

    @Override
    public List<Track> tracks(PuppetRecording recording) {
        List<Track> tracks = new ArrayList<>(rootTracks(recording));
        for (int index = 0; index < tree.count(); index++) {
            int node = index;
            Curve offsets = recording.nodes.translations[node];
            Curve turns = recording.nodes.rotations[node];
            Curve factors = recording.scales.curve.columns(new int[] {3 * node, 3 * node + 1, 3 * node + 2});
            Vector3f rest = armature.restOffset(node, new Vector3f());
            tracks.add(new Track(
                    node,
                    "translation",
                    offsets.map(3, (from, at, dest) -> translation(node, rest, from, at, dest)),
                    !offsets.staysAt(new float[] {rest.x, rest.y, rest.z})));
            tracks.add(new Track(
                    node,
                    "rotation",
                    turns.map(4, (from, at, dest) -> rotation(node, from, at, dest)),
                    !turns.staysAt(UNTURNED)));
            Curve scales = factors.map(3, (from, at, dest) -> {
                pose.setLocalScale(node, vector.set(from[at], from[at + 1], from[at + 2]));
                store(pose.nodeScale(node, vector), dest);
            });
            tracks.add(new Track(node, "scale", scales, !factors.staysAt(UNSCALED)));
            if (morphs[node].length > 0 && recording.weights.curve.width > 0) {
                Curve weights = recording.weights.curve.columns(morphs[node]);
                tracks.add(new Track(node, "weights", weights, !weights.staysAt(restWeights(node))));
            }
        }
        return tracks;
    }

    @Override
    public Track stillTrack(PuppetRecording recording) {
        addCarrier();
        return rootTracks(recording).get(0);
    }

    @Override
    public JsonObject addCameraNode() {
        int top = file.last("nodes") + 1;
        if (turned) {
            JsonObject stand = file.add("nodes").put("name", "camera_stand");
            GlbFile.put(stand, "rotation", 0, 1, 0, 0);
            stand.array("children").add(top + 1);
        }
        cameras.add(top);
        return file.add("nodes").put("name", "camera");
    }

    /** Lists the nodes of the default scene, whose own were {@code roots}, with those that were added. */
    void fillScene(List<Integer> roots, JsonObject scene) {
        JsonObject owner = carrierJson == null ? scene : carrierJson;
        roots.forEach(
                root -> owner.array(carrierJson == null ? "nodes" : "children").add(root));
        if (carrier >= 0) {
            scene.array("nodes").add(carrier);
        }
        cameras.forEach(camera -> scene.array("nodes").add(camera));
    }

    private void addCarrier() {
        if (carrierJson == null) {
            carrierJson = file.add("nodes").put("name", "puppet_root");
            carrier = file.last("nodes");
        }
    }

    private List<Track> rootTracks(PuppetRecording recording) {
        Curve places = recording.nodes.translations[armature.root];
        Curve turns = recording.nodes.rotations[armature.root];
        return List.of(
                new Track(carrier, "translation", inFileSpace(places), !places.staysAt(ORIGIN)),
                new Track(carrier, "rotation", inFileSpace(turns), !turns.staysAt(UNTURNED)));
    }

    /** Seen from behind, X and Z change their signs, in a translation and in a rotation's axis alike. */
    private Curve inFileSpace(Curve curve) {
        return curve.map(curve.width, (from, at, dest) -> {
            for (int i = 0; i < dest.length; i++) {
                dest[i] = turned && i % 2 == 0 ? -from[at + i] : from[at + i];
            }
        });
    }

    private void translation(int node, Vector3fc rest, float[] from, int at, float[] dest) {
        float metres = CharacterModel.METRES_PER_UNIT;
        pose.setLocalOffset(
                node, vector.set(from[at], from[at + 1], from[at + 2]).sub(rest).div(metres, metres, -metres));
        store(pose.nodeTranslation(node, vector), dest);
        unturn(node, dest);
    }

    private void rotation(int node, float[] from, int at, float[] dest) {
        pose.setLocalRotation(node, rotation.set(-from[at], -from[at + 1], from[at + 2], from[at + 3]));
        pose.nodeRotation(node, rotation).normalize();
        dest[0] = rotation.x;
        dest[1] = rotation.y;
        dest[2] = rotation.z;
        dest[3] = rotation.w;
        unturn(node, dest);
    }

    private void unturn(int node, float[] key) {
        if (tree.isTurned(node)) {
            System.arraycopy(NodeTransform.turn(key, key.length), 0, key, 0, key.length);
        }
    }

    private float[] restWeights(int node) {
        float[] weights = new float[morphs[node].length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = armature.model.morphs().get(morphs[node][i]).restWeight();
        }
        return weights;
    }

    private static void store(Vector3fc vector, float[] dest) {
        dest[0] = vector.x();
        dest[1] = vector.y();
        dest[2] = vector.z();
    }
}
