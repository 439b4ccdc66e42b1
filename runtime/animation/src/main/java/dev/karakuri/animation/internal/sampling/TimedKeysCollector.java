package dev.karakuri.animation.internal.sampling;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.naming.StoredName;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks and collects a motion's keys in seconds, and lets channels with equal times share them. */
public final class TimedKeysCollector {
    /** So that the frame of any key is an int. */
    private static final float LATEST = 7e7f;

    private static final MotionTracks.NodeKeys NO_KEYS = new MotionTracks.NodeKeys(null, null, null);

    private final Map<String, MotionTracks.NodeKeys> nodes = new LinkedHashMap<>();
    private final Map<String, TimedKeys> weights = new LinkedHashMap<>();
    private final Map<FloatBuffer, float[]> timelines = new HashMap<>();
    private float[] lastTimes = {};
    private double end;

    /** Checks and copies one channel's keys. */
    public TimedKeys keys(TimedKeys.Curve curve, float[] seconds, float[] values, int width) {
        if (seconds.length == 0) {
            throw Require.broken("seconds", "empty", "at least one key");
        }
        long needed = (long) seconds.length * width * (curve == TimedKeys.Curve.CUBIC ? 3 : 1);
        if (values.length != needed) {
            throw Require.broken("the number of values", values.length, needed + " for " + seconds.length + " keys");
        }
        for (float value : values) {
            Require.finite("a key's value", value);
        }
        if (!Arrays.equals(seconds, lastTimes)) {
            lastTimes = shared(seconds);
        }
        end = Math.max(end, seconds[seconds.length - 1]);
        return new TimedKeys(lastTimes, values.clone(), width, curve);
    }

    public void translation(String bone, TimedKeys keys) {
        MotionTracks.NodeKeys old = nodes.getOrDefault(bone, NO_KEYS);
        nodes.put(bone, new MotionTracks.NodeKeys(keys, old.rotation(), old.scale()));
    }

    public void rotation(String bone, TimedKeys keys) {
        MotionTracks.NodeKeys old = nodes.getOrDefault(bone, NO_KEYS);
        nodes.put(bone, new MotionTracks.NodeKeys(old.translation(), keys, old.scale()));
    }

    public void scale(String bone, TimedKeys keys) {
        MotionTracks.NodeKeys old = nodes.getOrDefault(bone, NO_KEYS);
        nodes.put(bone, new MotionTracks.NodeKeys(old.translation(), old.rotation(), keys));
    }

    public void weights(String morph, TimedKeys keys) {
        weights.put(morph, keys);
    }

    public List<MotionTracks.Track<TimedKeys>> weights() {
        return tracks(weights);
    }

    public List<MotionTracks.Track<MotionTracks.NodeKeys>> nodes() {
        return tracks(nodes);
    }

    /** The time of the latest key. */
    public double end() {
        return end;
    }

    private float[] shared(float[] seconds) {
        float[] known = timelines.get(FloatBuffer.wrap(seconds));
        if (known != null) {
            return known;
        }
        float earliest = 0;
        for (float time : seconds) {
            if (!(time >= earliest && time <= LATEST)) {
                throw Require.broken("a key's time", time, earliest + " to " + LATEST + ", as times never fall");
            }
            earliest = time;
        }
        float[] copy = seconds.clone();
        timelines.put(FloatBuffer.wrap(copy), copy);
        return copy;
    }

    private static <K> List<MotionTracks.Track<K>> tracks(Map<String, K> byName) {
        return byName.entrySet().stream()
                .map(entry -> new MotionTracks.Track<>(StoredName.whole(entry.getKey()), entry.getValue()))
                .toList();
    }
}
