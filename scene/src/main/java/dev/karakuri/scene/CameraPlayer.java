package dev.karakuri.scene;

import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.Motion;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Works out where a camera track puts the camera. The result depends on the time alone. */
final class CameraPlayer {
    private final CameraTrack track;
    private final @Nullable LeadTrail trail;
    private final Vector3f motionOrigin = new Vector3f();
    private final Vector3f anchor = new Vector3f();
    private final CameraSample sample = new CameraSample();
    private final float[] channels = new float[CameraTrack.CHANNELS];

    CameraPlayer(CameraTrack track, @Nullable Performer lead, Landscape landscape) {
        this.track = track;
        trail = lead != null && track.followHeight > 0 ? new LeadTrail(lead, landscape) : null;
        if (lead != null) {
            Vector3fc at = lead.position();
            motionOrigin.set(at).add(0, (float) landscape.height(at.x(), at.z()), 0);
        }
    }

    void sample(double seconds, Viewpoint dest) {
        Motion motion = track.motion;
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
        track.sample(seconds, channels);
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
            float size = trail.height() > 0 ? (float) (trail.height() / track.followHeight) : 1;
            dest.eye.mul(size).add(trail.at(seconds, anchor));
            dest.distance *= size;
        }
    }
}
