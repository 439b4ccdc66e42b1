package dev.karakuri.gltf.internal.export.sample;

import dev.karakuri.animation.CameraSample;
import dev.karakuri.animation.Motion;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A stretch of a motion's camera, as keys for a node that looks along its -Z, and for its field of view. */
public final class CameraRecording {
    /** Turning and zooming are measured on a subject this many metres away. */
    private static final float SUBJECT_DISTANCE = 4;

    /** Seconds before a frame at which a cut has not happened yet, and a steady move has all but arrived. */
    private static final double INSTANT = 1e-6;

    /** Metres that the picture must jump in that instant to be a cut. */
    private static final float SMALLEST_CUT = 0.002f;

    public final Curve translation;
    public final Curve rotation;

    /** The vertical field of view, in radians. */
    public final Curve fov;

    private final Motion motion;
    private final CameraSample now = new CameraSample();
    private final CameraSample before = new CameraSample();
    private boolean everOrthographic;

    public CameraRecording(Motion motion, double from, int steps, Sampling sampling) {
        this.motion = motion;
        float[] reach = {SUBJECT_DISTANCE};
        TreeThinner node = new TreeThinner(sampling, new int[] {-1}, new int[] {0}, reach);
        WeightThinner lens = new WeightThinner(sampling, reach);
        for (int step = 0; step <= steps; step++) {
            double time = from + (double) step / sampling.rate();
            boolean cut = step > 0 && cutsBetween(time - 1.0 / sampling.rate(), time);
            if (cut) {
                node.beginCut();
                lens.beginCut();
            }
            motion.camera(time, now);
            node.set(0, now.eye(), orientation(now));
            lens.set(0, radians(now));
            everOrthographic |= !now.perspective();
            if (cut) {
                node.commitCut();
                lens.commitCut();
            } else {
                node.commit();
                lens.commit();
            }
        }
        node.flush();
        lens.flush();
        translation = node.translations[0];
        rotation = node.rotations[0];
        fov = lens.curve;
    }

    public boolean zooms() {
        return !fov.staysAt(fov.first());
    }

    public boolean everOrthographic() {
        return everOrthographic;
    }

    /** Cuts fall on whole frames. This looks at those after one time, up to and including another. */
    private boolean cutsBetween(double start, double end) {
        long last = Math.min(motion.lastFrame(), frameAt(end));
        for (long frame = Math.min(last, frameAt(start)) + 1; frame <= last; frame++) {
            double time = (double) frame / Motion.FRAMES_PER_SECOND;
            motion.camera(time - INSTANT, before);
            motion.camera(time, now);
            float turn = now.direction().distance(before.direction())
                    + now.up().distance(before.up())
                    + Math.abs(radians(now) - radians(before));
            if (now.eye().distance(before.eye()) + SUBJECT_DISTANCE * turn > SMALLEST_CUT) {
                return true;
            }
        }
        return false;
    }

    private static long frameAt(double seconds) {
        return (long) (seconds * Motion.FRAMES_PER_SECOND + 1e-6);
    }

    private static Quaternionf orientation(CameraSample camera) {
        Vector3f back = camera.direction().negate(new Vector3f());
        Vector3f right = camera.up().cross(back, new Vector3f());
        return new Quaternionf().setFromNormalized(new Matrix3f(right, camera.up(), back));
    }

    private static float radians(CameraSample camera) {
        return (float) Math.toRadians(Math.max(1, Math.min(179, camera.fovDegrees())));
    }
}
