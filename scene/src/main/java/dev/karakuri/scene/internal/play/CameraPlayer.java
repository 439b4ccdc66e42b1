package dev.karakuri.scene.internal.play;

import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.Motion;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Works out where a camera track puts the camera. The result depends on the time alone. */
public final class CameraPlayer {
    private final @Nullable Motion motion;
    private final CameraCurve curve;
    private final double followHeight;
    private final @Nullable LeadTrail trail;
    private final Vector3fc motionOrigin;
    private final Vector3f anchor = new Vector3f();
    private final CameraSample sample = new CameraSample();
    private final float[] channels = new float[CameraCurve.CHANNELS];

    /** Plays the motion about its origin if there is one, and else the curve, which may follow a lead of that height. */
    public CameraPlayer(
            @Nullable Motion motion,
            Vector3fc motionOrigin,
            CameraCurve curve,
            @Nullable LeadTrail trail,
            double followHeight) {
        this.motion = motion;
        this.motionOrigin = motionOrigin;
        this.curve = curve;
        this.trail = trail;
        this.followHeight = followHeight;
    }

    public void sample(double seconds, CameraState dest) {
        if (motion != null) {
            motion.camera(seconds, sample);
            dest.eye.set(sample.eye()).add(motionOrigin);
            dest.direction.set(sample.direction());
            dest.up.set(sample.up());
            dest.distance = sample.eye().distance(sample.target());
            dest.fovDegrees = sample.fovDegrees();
            dest.perspective = sample.perspective();
            return;
        }
        curve.sample(seconds, channels);
        dest.eye.set(channels[0], channels[1], channels[2]);
        dest.direction.set(channels[3], channels[4], channels[5]).sub(dest.eye);
        dest.distance = dest.direction.length();
        if (dest.distance > 0) {
            dest.direction.div(dest.distance);
        } else {
            dest.direction.set(0, 0, -1);
        }
        if (Math.abs(dest.direction.y) < 0.99999f) {
            dest.up.set(0, 1, 0);
        } else {
            dest.up.set(0, 0, dest.direction.y);
        }
        dest.up.fma(-dest.up.dot(dest.direction), dest.direction).normalize();
        dest.fovDegrees = Math.max(0.1f, Math.min(179, channels[6]));
        dest.perspective = true;
        if (trail != null) {
            float size = trail.height() > 0 ? (float) (trail.height() / followHeight) : 1;
            dest.eye.mul(size).add(trail.at(seconds, anchor));
            dest.distance *= size;
        }
    }
}
