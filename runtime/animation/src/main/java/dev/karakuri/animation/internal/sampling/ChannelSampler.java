package dev.karakuri.animation.internal.sampling;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.ShortSlerp;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.Arrays;

/** Reads a motion's keys in seconds. It remembers each timeline's last key, so that playing on needs no search. */
final class ChannelSampler {
    private final BoundChannels bound;
    private final float stretch;
    private final float[] constants;

    /** For each timeline, the key at or before the time, and the share of the way from it to the next. */
    private final int[] keys;

    private final ShortSlerp[] shares;

    /** The {@code stretch} multiplies every offset. */
    ChannelSampler(BoundChannels bound, float stretch) {
        this.bound = bound;
        this.stretch = stretch;
        constants = stretch == 1 ? bound.constants : bound.constants.clone();
        for (int at = 0; stretch != 1 && at < constants.length; at++) {
            constants[at] *= at % SIZE < Transforms.ROTATION ? stretch : 1;
        }
        keys = new int[bound.timelines.length];
        shares = new ShortSlerp[keys.length];
        Arrays.setAll(shares, unused -> new ShortSlerp());
    }

    /** Overwrites the parts of {@code dest} that there are channels for. */
    void sample(double seconds, PoseBuffer dest) {
        if (keys.length == 0) {
            return;
        }
        for (int timeline = 0; timeline < keys.length; timeline++) {
            locate(timeline, (float) seconds);
        }
        float[] bones = dest.bones;
        boolean[] skipped = dest.skipped;
        int[] spans = bound.keyedSpans;
        for (int i = 0; i < spans.length; i += 2) {
            System.arraycopy(constants, spans[i], bones, spans[i], spans[i + 1]);
        }
        for (BoundChannels.Channel channel : bound.offsets) {
            offset(channel, bones, channel.target * SIZE);
        }
        for (BoundChannels.Channel channel : bound.rotations) {
            if (skipped == null || !skipped[channel.target]) {
                rotation(channel, bones, channel.target * SIZE);
            }
        }
        for (BoundChannels.Channel channel : bound.scales) {
            vector(channel, 3, dest.scales(), 3 * channel.target);
        }
        float[] scales = dest.scalesIfAny();
        for (int i = 0; scales != null && i < bound.unscaled.length; i++) {
            Arrays.fill(scales, 3 * bound.unscaled[i], 3 * bound.unscaled[i] + 3, 1);
        }
        for (BoundChannels.Channel channel : bound.weights) {
            vector(channel, 1, dest.morphs, channel.target);
        }
    }

    /** Overwrites as much of a transform as one bone has channels for. */
    void sampleBone(int bone, double seconds, float[] dest) {
        int[] spans = bound.keyedSpans;
        for (int i = 0; i < spans.length; i += 2) {
            int from = Math.max(spans[i], bone * SIZE);
            int to = Math.min(spans[i] + spans[i + 1], (bone + 1) * SIZE);
            if (from < to) {
                System.arraycopy(constants, from, dest, from - bone * SIZE, to - from);
            }
        }
        for (BoundChannels.Channel channel : bound.offsets) {
            if (channel.target == bone) {
                locate(channel.timeline, (float) seconds);
                offset(channel, dest, 0);
            }
        }
        for (BoundChannels.Channel channel : bound.rotations) {
            if (channel.target == bone) {
                locate(channel.timeline, (float) seconds);
                rotation(channel, dest, 0);
            }
        }
    }

    /** The time is as precise as the keys' are, so that it meets a step exactly. */
    private void locate(int timeline, float time) {
        float[] times = bound.timelines[timeline];
        int last = times.length - 1;
        int key = keys[timeline];
        if (key < last && times[key + 1] <= time) {
            key++;
        }
        if (times[key] > time || (key < last && times[key + 1] <= time)) {
            key = 0;
            for (int high = last; key < high; ) {
                int middle = (key + high + 1) >>> 1;
                key = times[middle] <= time ? middle : key;
                high = times[middle] <= time ? high : middle - 1;
            }
        }
        keys[timeline] = key;
        shares[timeline].setShare(
                key == last || time <= times[key] ? 0 : (time - times[key]) / (times[key + 1] - times[key]));
    }

    private void offset(BoundChannels.Channel channel, float[] dest, int at) {
        vector(channel, 3, dest, at);
        if (stretch != 1) {
            dest[at] *= stretch;
            dest[at + 1] *= stretch;
            dest[at + 2] *= stretch;
        }
    }

    private void rotation(BoundChannels.Channel channel, float[] dest, int at) {
        if (channel.curve == TimedKeys.Curve.CUBIC) {
            cubic(channel, 4, dest, at + Transforms.ROTATION);
            Transforms.normalize(dest, at);
            return;
        }
        float[] values = channel.values;
        int from = 4 * keys[channel.timeline];
        float share = shares[channel.timeline].share();
        if (share == 0 || channel.curve == TimedKeys.Curve.STEP) {
            Transforms.setRotation(values[from], values[from + 1], values[from + 2], values[from + 3], dest, at);
        } else {
            shares[channel.timeline].mix(values, from, dest, at);
        }
    }

    private void vector(BoundChannels.Channel channel, int width, float[] dest, int at) {
        if (channel.curve == TimedKeys.Curve.CUBIC) {
            cubic(channel, width, dest, at);
            return;
        }
        float[] values = channel.values;
        int from = width * keys[channel.timeline];
        float share = channel.curve == TimedKeys.Curve.STEP ? 0 : shares[channel.timeline].share();
        int to = share == 0 ? from : from + width;
        for (int i = 0; i < width; i++) {
            dest[at + i] = values[from + i] + share * (values[to + i] - values[from + i]);
        }
    }

    /** Hermite's spline, with tangents in units a second. */
    private void cubic(BoundChannels.Channel channel, int width, float[] dest, int at) {
        float[] values = channel.values;
        int key = keys[channel.timeline];
        int from = (3 * key + 1) * width;
        float t = shares[channel.timeline].share();
        if (t == 0) {
            System.arraycopy(values, from, dest, at, width);
            return;
        }
        float[] times = bound.timelines[channel.timeline];
        float span = times[key + 1] - times[key];
        float arrival = t * t * (3 - 2 * t);
        float out = span * t * (1 - t) * (1 - t);
        float in = span * t * t * (t - 1);
        for (int i = from; i < from + width; i++) {
            dest[at + i - from] = (1 - arrival) * values[i]
                    + out * values[i + width]
                    + in * values[i + 2 * width]
                    + arrival * values[i + 3 * width];
        }
    }
}
