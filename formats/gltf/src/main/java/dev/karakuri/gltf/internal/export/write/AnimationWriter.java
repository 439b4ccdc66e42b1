package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.sample.CameraRecording;
import dev.karakuri.gltf.internal.export.sample.Curve;
import dev.karakuri.gltf.internal.export.sample.PuppetRecording;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import dev.karakuri.gltf.internal.export.write.GlbFile.Use;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * Writes animations. A channel that no recording moves is left out. One that any moves is in them all, since many engines
 * leave a node without a channel where the last animation put it.
 */
final class AnimationWriter {
    private final GlbFile file;
    private final NodeWriter nodes;
    private final List<RecordedClip> animations;
    private final List<PuppetRecording> recordings;
    private final boolean zoom;

    /** The accessors of the key times written so far, which many channels share. */
    private final Map<FloatBuffer, Integer> inputs = new HashMap<>();

    AnimationWriter(GlbFile file, NodeWriter nodes, List<RecordedClip> animations, boolean zoom) {
        this.zoom = zoom;
        this.file = file;
        this.nodes = nodes;
        this.animations = animations;
        recordings = animations.stream()
                .map(RecordedClip::character)
                .filter(Objects::nonNull)
                .toList();
    }

    void write() {
        recordings.forEach(PuppetRecording::flush);
        UniqueNames names =
                new UniqueNames(animations.stream().map(RecordedClip::name).toList());
        for (RecordedClip source : animations) {
            PuppetRecording character = source.character();
            CameraRecording camera = source.camera();
            if (character == null && camera == null) {
                continue;
            }
            JsonObject animation = file.add("animations").put("name", names.take(source.name(), "animation"));
            if (character != null) {
                addCharacter(animation, character);
            }
            if (camera != null) {
                addCamera(animation, camera);
            }
        }
    }

    private void addCharacter(JsonObject animation, PuppetRecording character) {
        int root = nodes.armature.root;
        float[] unturned = {0, 0, 0, 1};
        for (int index = 0; index <= root; index++) {
            int node = index;
            if (anyLeaves(nodes.restOffset(node), recording -> recording.nodes.translations[node])) {
                addChannel(animation, character.nodes.translations[node], "translation")
                        .put("node", node);
            }
            if (anyLeaves(unturned, recording -> recording.nodes.rotations[node])) {
                addChannel(animation, character.nodes.rotations[node], "rotation")
                        .put("node", node);
            }
        }
        Curve weights = character.weights.curve;
        if (anyLeaves(new float[weights.width], recording -> recording.weights.curve)) {
            addChannel(animation, weights, "weights").put("node", nodes.meshNode());
        }
        if (!animation.has("channels")) {
            // An animation needs a channel, which also gives it its length.
            addChannel(animation, character.nodes.translations[root], "translation")
                    .put("node", root);
        }
    }

    private void addCamera(JsonObject animation, CameraRecording camera) {
        int node = nodes.addCamera(camera);
        addChannel(animation, camera.translation, "translation").put("node", node);
        addChannel(animation, camera.rotation, "rotation").put("node", node);
        if (zoom && camera.zooms()) {
            file.extend(addChannel(animation, camera.fov, "pointer"), "KHR_animation_pointer")
                    .put("pointer", "/cameras/" + file.last("cameras") + "/perspective/yfov");
        }
    }

    private boolean anyLeaves(float[] rest, Function<PuppetRecording, Curve> curve) {
        return recordings.stream().anyMatch(recording -> !curve.apply(recording).staysAt(rest));
    }

    /** Returns the channel's target, to be completed. */
    private JsonObject addChannel(JsonObject animation, Curve curve, String path) {
        float[] times = curve.times();
        int input = inputs.computeIfAbsent(FloatBuffer.wrap(times), unused -> file.boundedFloats(times, 1, Use.OTHER));
        int output = file.floats(curve.values(), path.equals("weights") ? 1 : curve.width, Use.OTHER);
        JsonObject.Array samplers = animation.array("samplers");
        samplers.addObject().put("input", input).put("output", output);
        JsonObject channel = animation.array("channels").addObject().put("sampler", samplers.size() - 1);
        return channel.object("target").put("path", path);
    }
}
