package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.sample.CameraRecording;
import dev.karakuri.gltf.internal.export.sample.Curve;
import dev.karakuri.gltf.internal.export.sample.PuppetRecording;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import dev.karakuri.gltf.internal.export.write.GlbFile.Use;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Writes animations. A channel that no recording moves is left out. One that any moves is in them all, since many engines
 * leave a node without a channel where the last animation put it.
 */
public final class AnimationWriter {
    private static final float NEAR_METRES = 0.05f;
    private static final float FAR_METRES = 2000;

    private final GlbFile file;
    private final Target target;
    private final List<RecordedClip> animations;
    private final boolean zoom;

    /** The accessors of the key times written so far, which many channels share. */
    private final Map<FloatBuffer, Integer> inputs = new HashMap<>();

    /** The keys for one path of a node, and whether they ever leave its rest value. */
    public record Track(int node, String path, Curve curve, boolean moves) {}

    /** The nodes that animations drive. */
    public interface Target {
        /** Every channel that a recording could have, the same ones in the same order for each. */
        List<Track> tracks(PuppetRecording recording);

        /** A channel for an animation that moves nothing, since each needs one, which also gives it its length. */
        Track stillTrack(PuppetRecording recording);

        /** Adds a node in world space, as the file's last. */
        JsonObject addCameraNode();
    }

    public AnimationWriter(GlbFile file, Target target, List<RecordedClip> animations, boolean zoom) {
        this.file = file;
        this.target = target;
        this.animations = animations;
        this.zoom = zoom;
    }

    /** Writes them under names that are not {@code taken}, and returns the nodes whose transforms they drive. */
    public BitSet write(List<String> taken) {
        IdentityHashMap<RecordedClip, List<Track>> tracks = new IdentityHashMap<>();
        BitSet moving = new BitSet();
        for (RecordedClip source : animations) {
            PuppetRecording character = source.character();
            if (character != null) {
                character.flush();
                List<Track> own = target.tracks(character);
                IntStream.range(0, own.size()).filter(i -> own.get(i).moves).forEach(moving::set);
                tracks.put(source, own);
            }
        }
        UniqueNames names =
                new UniqueNames(animations.stream().map(RecordedClip::name).toList());
        Set.copyOf(taken).forEach(name -> names.take(name, name));
        BitSet driven = new BitSet();
        for (RecordedClip source : animations) {
            PuppetRecording character = source.character();
            CameraRecording camera = source.camera();
            if (character == null && camera == null) {
                continue;
            }
            JsonObject animation = file.add("animations").put("name", names.take(source.name(), "animation"));
            if (character != null) {
                List<Track> own = Objects.requireNonNull(tracks.get(source));
                for (Track track : moving.isEmpty()
                        ? List.of(target.stillTrack(character))
                        : moving.stream().mapToObj(own::get).toList()) {
                    addChannel(animation, track.curve, track.path).put("node", track.node);
                    driven.set(track.node);
                }
            }
            if (camera != null) {
                addCamera(animation, camera);
            }
        }
        return driven;
    }

    /** The camera rests at its first key. */
    private void addCamera(JsonObject animation, CameraRecording camera) {
        file.add("cameras")
                .put("name", "camera")
                .put("type", "perspective")
                .object("perspective")
                .put("yfov", camera.fov.first()[0])
                .put("znear", NEAR_METRES)
                .put("zfar", FAR_METRES);
        JsonObject json = target.addCameraNode().put("camera", file.last("cameras"));
        GlbFile.put(json, "translation", camera.translation.first());
        GlbFile.put(json, "rotation", camera.rotation.first());
        int node = file.last("nodes");
        addChannel(animation, camera.translation, "translation").put("node", node);
        addChannel(animation, camera.rotation, "rotation").put("node", node);
        if (zoom && camera.zooms()) {
            file.extend(addChannel(animation, camera.fov, "pointer"), "KHR_animation_pointer")
                    .put("pointer", "/cameras/" + file.last("cameras") + "/perspective/yfov");
        }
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
