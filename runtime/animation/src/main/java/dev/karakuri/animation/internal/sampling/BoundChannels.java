package dev.karakuri.animation.internal.sampling;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Rotations;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.RestFrames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A motion's keys in seconds, converted for one model: from nodes' local transforms to departures from rest in model
 * space. Channels that have the same times share a timeline, which is searched once.
 */
public final class BoundChannels {
    /** A scale this near to its rest value is that value, which spares most clips the affine pass. */
    private static final float UNSCALED = 1e-4f;

    private static final float[] ONE_KEY = {0};

    /** One channel, ready to sample. */
    static final class Channel {
        /** The bone or the morph. */
        final int target;

        final int timeline;
        final float[] values;
        final TimedKeys.Curve curve;

        Channel(int target, int timeline, float[] values, TimedKeys.Curve curve) {
            this.target = target;
            this.timeline = timeline;
            this.values = values;
            this.curve = curve;
        }
    }

    public final BoundTracks<MotionTracks.NodeKeys> nodes;
    public final BoundTracks<TimedKeys> morphs;

    final float[][] timelines;

    /** The channels that change. */
    final Channel[] offsets;

    final Channel[] rotations;

    /** A transform for each bone, with the values of the channels that do not change; most are such. */
    final float[] constants;

    /** Pairs of a first float and a length: the stretches of those transforms that any channel sets. */
    final int[] keyedSpans;

    final Channel[] scales;
    final Channel[] weights;

    /** Bones whose scale is keyed to stay at 1. */
    final int[] unscaled;

    BoundChannels(PackedSkeleton rig, BoundTracks<MotionTracks.NodeKeys> nodes, BoundTracks<TimedKeys> morphs) {
        this.nodes = nodes;
        this.morphs = morphs;
        IdentityHashMap<float[], Integer> times = new IdentityHashMap<>();
        List<Channel> moving = new ArrayList<>();
        List<Channel> turning = new ArrayList<>();
        List<Channel> scaling = new ArrayList<>();
        for (int i = 0; i < nodes.parts.length; i++) {
            int bone = nodes.parts[i];
            TimedKeys translation = nodes.keys.get(i).translation();
            TimedKeys rotation = nodes.keys.get(i).rotation();
            TimedKeys scale = nodes.keys.get(i).scale();
            if (translation != null) {
                moving.add(channel(bone, toOffsets(rig.frames(), bone, shortest(translation)), times));
            }
            if (rotation != null) {
                turning.add(channel(bone, toRotations(rig.frames(), bone, shortest(rotation)), times));
            }
            if (scale != null) {
                scaling.add(channel(bone, toFactors(rig.frames(), bone, shortest(scale)), times));
            }
        }
        constants = nodes.parts.length == 0 ? new float[0] : rig.restPose.clone();
        boolean[] keyed = new boolean[constants.length];
        offsets = withoutConstants(moving, 0, 3, keyed);
        rotations = withoutConstants(turning, Transforms.ROTATION, 4, keyed);
        keyedSpans = spans(keyed);
        scales = scaling.stream().filter(channel -> !staysAtOne(channel)).toArray(Channel[]::new);
        unscaled = scaling.stream()
                .filter(BoundChannels::staysAtOne)
                .mapToInt(channel -> channel.target)
                .toArray();
        weights = new Channel[morphs.parts.length];
        Arrays.setAll(weights, i -> channel(morphs.parts[i], shortest(morphs.keys.get(i)), times));
        timelines = new float[times.size()][];
        times.forEach((seconds, index) -> timelines[index] = seconds);
    }

    /** Whether a bone's offset changes. */
    public boolean translates(int bone) {
        return Arrays.stream(offsets).anyMatch(channel -> channel.target == bone);
    }

    /** Moves the values of constant channels into {@link #constants}, and marks the floats of all. */
    private Channel[] withoutConstants(List<Channel> channels, int offset, int width, boolean[] keyed) {
        List<Channel> changing = new ArrayList<>();
        for (Channel channel : channels) {
            int at = channel.target * SIZE + offset;
            Arrays.fill(keyed, at, at + width, true);
            if (channel.values.length == width) {
                System.arraycopy(channel.values, 0, constants, at, width);
            } else {
                changing.add(channel);
            }
        }
        return changing.toArray(new Channel[0]);
    }

    private static int[] spans(boolean[] marked) {
        int[] spans = IntStream.rangeClosed(0, marked.length)
                .filter(at -> (at < marked.length && marked[at]) != (at > 0 && marked[at - 1]))
                .toArray();
        for (int i = 0; i < spans.length; i += 2) {
            spans[i + 1] -= spans[i];
        }
        return spans;
    }

    private static Channel channel(int target, TimedKeys keys, IdentityHashMap<float[], Integer> times) {
        times.putIfAbsent(keys.times(), times.size());
        return new Channel(target, Objects.requireNonNull(times.get(keys.times())), keys.values(), keys.curve());
    }

    private static TimedKeys shortest(TimedKeys keys) {
        if (!keys.isConstant()) {
            return keys;
        }
        float[] value = Arrays.copyOfRange(keys.values(), keys.valueAt(0), keys.valueAt(0) + keys.width());
        return new TimedKeys(ONE_KEY, value, keys.width(), TimedKeys.Curve.STEP);
    }

    private static boolean staysAtOne(Channel scale) {
        for (int at = 0; at < scale.values.length; at++) {
            boolean tangent = scale.curve == TimedKeys.Curve.CUBIC && at / 3 % 3 != 1;
            if (Math.abs(scale.values[at] - (tangent ? 0 : 1)) > UNSCALED) {
                return false;
            }
        }
        return true;
    }

    private static TimedKeys toOffsets(RestFrames frames, int bone, TimedKeys keys) {
        float[] values = new float[keys.values().length];
        Vector3f vector = new Vector3f();
        for (int at = 0; at < values.length; at += 3) {
            ModelSpace.fromMetres(Transforms.position(keys.values(), at, vector));
            Transforms.setPosition(
                    keys.isTangent(at) ? frames.toOffsetRate(bone, vector) : frames.toOffset(bone, vector), values, at);
        }
        return new TimedKeys(keys.times(), values, 3, keys.curve());
    }

    private static TimedKeys toRotations(RestFrames frames, int bone, TimedKeys keys) {
        float[] given = keys.values();
        float[] values = new float[given.length];
        Quaternionf rotation = new Quaternionf();
        for (int at = 0; at < values.length; at += 4) {
            frames.toRotation(
                    bone, ModelSpace.mirror(rotation.set(given[at], given[at + 1], given[at + 2], given[at + 3])));
            if (keys.curve() != TimedKeys.Curve.CUBIC) {
                Rotations.normalize(rotation);
            }
            Transforms.setRotation(rotation, values, at - Transforms.ROTATION);
        }
        return new TimedKeys(keys.times(), values, 4, keys.curve());
    }

    private static TimedKeys toFactors(RestFrames frames, int bone, TimedKeys keys) {
        float[] values = keys.values().clone();
        for (int at = 0; at < values.length; at++) {
            values[at] /= frames.unitScale(bone).get(at % 3);
        }
        return new TimedKeys(keys.times(), values, 3, keys.curve());
    }
}
