package dev.karakuri.gltf.internal.load.clip;

import dev.karakuri.animation.KeyInterpolation;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.NodeChannels;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.node.MorphTable;
import dev.karakuri.gltf.internal.load.node.NodeTransform;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a motion of each animation. For one thread. */
public final class ClipReader {
    private static final float LATEST = 1e7f;
    private static final int CHANNEL_BYTES = 256;

    private final GltfFile file;
    private final NodeTree tree;
    private final MorphTable morphs;
    private final Accessors accessors;
    private final Budget budget;
    private final Warnings warnings;

    /** By accessor; a file may have thousands of channels on a few of them. */
    private final Map<Integer, float[]> timelines = new HashMap<>();

    public ClipReader(
            GltfFile file, NodeTree tree, MorphTable morphs, Accessors accessors, Budget budget, Warnings warnings) {
        this.file = file;
        this.tree = tree;
        this.morphs = morphs;
        this.accessors = accessors;
        this.budget = budget;
        this.warnings = warnings;
    }

    /** The clips in the file's order. One without a name is called after the file, or after its index among several. */
    public List<Motion> read(VrmaFace face) throws AssetException {
        List<JsonTree> animations = file.list("animations");
        List<Motion> clips = new ArrayList<>();
        for (JsonTree animation : animations) {
            budget.spend(1, 2 * Budget.OBJECT_BYTES);
            String name = animation.stringOr("name", "");
            String fallback = animations.size() == 1 ? Names.stem(file.location.name()) : "animation_" + clips.size();
            Motion.Builder clip = Motion.builder().name(name.isBlank() ? fallback : name);
            List<JsonTree> samplers = animation.listOrEmpty("samplers");
            for (JsonTree json : animation.listOrEmpty("channels")) {
                Channel channel = channel(json, samplers);
                if (channel != null && !face.take(channel, clip, budget)) {
                    add(channel, clip);
                }
            }
            clips.add(clip.build());
        }
        return clips;
    }

    /** The keys that a file stores for morph weights. */
    public static long countMorphKeys(GltfFile file) throws AssetException {
        long keys = 0;
        for (JsonTree animation : file.list("animations")) {
            List<JsonTree> samplers = animation.listOrEmpty("samplers");
            for (JsonTree channel : animation.listOrEmpty("channels")) {
                JsonTree target = channel.get("target");
                if (target.has("node") && target.stringOr("path", "").equals("weights")) {
                    JsonTree sampler = samplerOf(channel, samplers);
                    int values = file.entry(sampler.get("output"), "accessors")
                            .get("count")
                            .asInt();
                    keys += values / (interpolation(sampler) == KeyInterpolation.CUBIC ? 3 : 1);
                }
            }
        }
        return keys;
    }

    public static JsonTree samplerOf(JsonTree channel, List<JsonTree> samplers) throws AssetException {
        return samplers.get(GltfFile.index(channel.get("sampler"), samplers.size(), "samplers"));
    }

    /** Null for a channel that drives nothing of a model, such as one of an extension. */
    private @Nullable Channel channel(JsonTree channel, List<JsonTree> samplers) throws AssetException {
        JsonTree target = channel.get("target");
        JsonTree index = GltfFile.reference(target, "node");
        if (index == null) {
            return null;
        }
        int node = tree.index(index);
        String path = target.get("path").asString();
        int width = switch (path) {
            case "translation", "scale" -> 3;
            case "rotation" -> 4;
            case "weights" -> morphs.targetCount(node);
            default -> 0;
        };
        JsonTree sampler = samplerOf(channel, samplers);
        float[] times = times(sampler.get("input"));
        if (width == 0 || times.length == 0) {
            warnings.note("bad-reference", channel, "a channel has no keys, or nothing to drive; left it out");
            return null;
        }
        KeyInterpolation interpolation = interpolation(sampler);
        float[] values = accessors.floats(sampler.get("output"), path.equals("weights") ? 1 : width);
        if (values.length != (long) times.length * width * (interpolation == KeyInterpolation.CUBIC ? 3 : 1)) {
            warnings.note("bad-keys", channel, "a channel's values do not match its times in number; left it out");
            return null;
        }
        budget.spend((long) times.length + values.length, Float.BYTES);
        budget.spend(width, CHANNEL_BYTES);
        return new Channel(node, path, interpolation, times, values);
    }

    private void add(Channel channel, Motion.Builder clip) {
        NodeChannels node = clip.node(tree.name(channel.node));
        switch (channel.path) {
            case "translation" -> node.translation(channel.interpolation, channel.times, placed(channel, 3));
            case "rotation" -> node.rotation(channel.interpolation, channel.times, placed(channel, 4));
            case "scale" -> node.scale(channel.interpolation, channel.times, channel.values);
            default -> {
                int count = morphs.targetCount(channel.node);
                for (int target = 0; target < count; target++) {
                    String morph = morphs.name(morphs.first(channel.node) + target);
                    clip.morphWeights(morph, channel.interpolation, channel.times, channel.column(target, count));
                }
            }
        }
    }

    private float[] placed(Channel channel, int width) {
        return tree.isTurned(channel.node) ? NodeTransform.turn(channel.values, width) : channel.values;
    }

    private float[] times(JsonTree index) throws AssetException {
        float[] times = timelines.get(index.asInt());
        if (times == null) {
            float[] stored = accessors.floats(index, 1);
            times = new float[stored.length];
            for (int key = 0; key < times.length; key++) {
                float earliest = key == 0 ? 0 : times[key - 1];
                times[key] = stored[key] > earliest && stored[key] <= LATEST ? stored[key] : earliest;
                if (times[key] != stored[key]) {
                    warnings.note("bad-keys", index, "a key's time is negative, absurd or out of order; moved the key");
                }
            }
            timelines.put(index.asInt(), times);
        }
        return times;
    }

    private static KeyInterpolation interpolation(JsonTree sampler) throws AssetException {
        return switch (sampler.stringOr("interpolation", "LINEAR")) {
            case "LINEAR" -> KeyInterpolation.LINEAR;
            case "STEP" -> KeyInterpolation.STEP;
            case "CUBICSPLINE" -> KeyInterpolation.CUBIC;
            default -> throw sampler.get("interpolation").mismatch("LINEAR, STEP or CUBICSPLINE");
        };
    }
}
