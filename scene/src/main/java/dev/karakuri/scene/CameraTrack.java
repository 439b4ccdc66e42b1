package dev.karakuri.scene;

import dev.karakuri.animation.Motion;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** How a scene's camera moves: along a smooth curve through keys, or as a camera motion says. Immutable. */
public final class CameraTrack {
    /** The values of a key: its eye, its target, and its field of view. */
    static final int CHANNELS = 7;

    final @Nullable Motion motion;
    final double followHeight;
    private final double[] times;
    private final float[][] keys;
    private final double loop;

    private CameraTrack(@Nullable Motion motion, Builder values) {
        this.motion = motion;
        followHeight = values.followHeight;
        times = values.times.stream().mapToDouble(Double::doubleValue).toArray();
        keys = values.keys.toArray(float[][]::new);
        loop = values.loop;
    }

    /** The camera of a motion, which must have one. Its origin is where the scene's lead is placed. */
    public static CameraTrack of(Motion motion) {
        if (!motion.hasCamera()) {
            throw new IllegalArgumentException("motion is " + motion + "; need one with camera keys");
        }
        return new CameraTrack(motion, new Builder());
    }

    /** Starts a track with no keys. */
    public static Builder builder() {
        return new Builder();
    }

    /** Seconds until its last key, or the end of its first loop. */
    double duration() {
        return motion != null ? motion.duration() : Math.max(loop, times[times.length - 1]);
    }

    /** Writes the channels at a time: a Hermite curve whose slope at a key is that between the key's neighbours. */
    void sample(double seconds, float[] dest) {
        int last = times.length - 1;
        double time = loop > 0
                ? seconds - loop * Math.floor((seconds - times[0]) / loop)
                : Math.max(times[0], Math.min(times[last], seconds));
        int from = 0;
        while (from < last && times[from + 1] <= time) {
            from++;
        }
        if (from == last && loop == 0) {
            System.arraycopy(keys[last], 0, dest, 0, CHANNELS);
            return;
        }
        double span = timeOf(from + 1) - timeOf(from);
        double t = (time - timeOf(from)) / span;
        double rest = 1 - t;
        for (int channel = 0; channel < CHANNELS; channel++) {
            double start = valueOf(from, channel);
            dest[channel] = (float) (start
                    + (valueOf(from + 1, channel) - start) * t * t * (3 - 2 * t)
                    + span * t * rest * (slopeAt(from, channel) * rest - slopeAt(from + 1, channel) * t));
        }
    }

    private double slopeAt(int key, int channel) {
        if (loop == 0 && (key == 0 || key == times.length - 1)) {
            return 0;
        }
        return (valueOf(key + 1, channel) - valueOf(key - 1, channel)) / (timeOf(key + 1) - timeOf(key - 1));
    }

    private double timeOf(int key) {
        return times[Math.floorMod(key, times.length)] + loop * Math.floorDiv(key, times.length);
    }

    private double valueOf(int key, int channel) {
        return keys[Math.floorMod(key, keys.length)][channel];
    }

    /** Collects keys. For one thread. */
    public static final class Builder {
        private final List<Double> times = new ArrayList<>();
        private final List<float[]> keys = new ArrayList<>();
        private double loop;
        private double followHeight;

        private Builder() {}

        /** Adds a key, later than the one before: two different points in world metres, and a vertical field of view. */
        public Builder key(double seconds, Vector3fc eye, Vector3fc target, float fovDegrees) {
            Require.seconds("seconds", seconds);
            if (!times.isEmpty() && seconds <= times.get(times.size() - 1)) {
                throw new IllegalArgumentException("the time is " + seconds + "; need one after the key before, at "
                        + times.get(times.size() - 1));
            }
            if (Require.finite("eye", eye).equals(Require.finite("target", target), 1e-6f)) {
                throw new IllegalArgumentException("the eye is at the target; need two different points");
            }
            Require.within("fovDegrees", fovDegrees, 0.1f, 179);
            times.add(seconds);
            keys.add(new float[] {eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z(), fovDegrees});
            return this;
        }

        /** Closes the curve, so that it repeats with this period. At 0, the default, it eases in and holds its last key. */
        public Builder loop(double seconds) {
            loop = Require.seconds("seconds", seconds);
            return this;
        }

        /**
         * Makes the keys relative to the lead's feet, and right for a lead of this height in metres: the camera trails
         * the lead smoothly, and stands further back for a taller one. At 0, the default, keys are in the world.
         */
        public Builder followHeight(double metres) {
            followHeight = Require.within("metres", metres, 0, 1e6);
            return this;
        }

        /**
         * The track.
         *
         * @throws IllegalArgumentException without a key, or if a loop ends no later than its last key
         */
        public CameraTrack build() {
            if (times.isEmpty()) {
                throw new IllegalArgumentException("there are no keys; need at least one");
            }
            double span = times.get(times.size() - 1) - times.get(0);
            if (loop > 0 && loop <= span) {
                throw new IllegalArgumentException(
                        "loop is " + loop + "; need more than the " + span + " s that the keys span");
            }
            return new CameraTrack(null, this);
        }
    }
}
