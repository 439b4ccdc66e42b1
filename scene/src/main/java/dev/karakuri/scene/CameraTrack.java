package dev.karakuri.scene;

import dev.karakuri.animation.Motion;
import dev.karakuri.scene.internal.play.CameraCurve;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** How a scene's camera moves: along a smooth curve through keys, or as a camera motion says. Immutable. */
public final class CameraTrack {
    final @Nullable Motion motion;
    final double followHeight;
    final CameraCurve curve;

    private CameraTrack(@Nullable Motion motion, Builder values) {
        this.motion = motion;
        followHeight = values.followHeight;
        curve = new CameraCurve(values.times, values.keys, values.loop);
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
        return motion != null ? motion.duration() : curve.duration();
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
