package dev.karakuri.animation;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.sampling.BezierEasing;
import dev.karakuri.animation.internal.sampling.FrameKeys;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A motion's camera at one time, filled by {@link Motion#camera}. World values take the motion's origin as the world's.
 * The vectors belong to this object and change when it is filled again. For one thread.
 */
public final class CameraSample {
    private final Vector3f modelTarget = new Vector3f();
    private final Vector3f modelAngles = new Vector3f();
    private final Vector3f modelEye = new Vector3f();
    private final Vector3f target = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private final Vector3f direction = new Vector3f(0, 0, -1);
    private final Vector3f up = new Vector3f(0, 1, 0);
    private final Quaternionf rotation = new Quaternionf();
    private final float[] values = new float[Motion.CameraKeys.VALUES];
    private final float[] transform = new float[Transforms.SIZE];

    /** An empty sample, to be filled. */
    public CameraSample() {}

    /** Where the camera is, in world metres. */
    public Vector3fc eye() {
        return eye;
    }

    /**
     * The point that it turns about, in world metres. It can lie at or behind the eye, so aim by {@link #direction()}.
     */
    public Vector3fc target() {
        return target;
    }

    /** The unit line of sight, in world space. */
    public Vector3fc direction() {
        return direction;
    }

    /** The unit direction of the picture's top, in world space. */
    public Vector3fc up() {
        return up;
    }

    /** The vertical field of view. */
    public float fovDegrees() {
        return values[7];
    }

    /** False where the motion asks for an orthographic view. */
    public boolean perspective() {
        return values[8] != 0;
    }

    /** The eye in model space. */
    public Vector3fc modelEye() {
        return modelEye;
    }

    /** The target in model space. */
    public Vector3fc modelTarget() {
        return modelTarget;
    }

    /** The Euler angles in radians, with signs as a motion file stores them. */
    public Vector3fc modelAngles() {
        return modelAngles;
    }

    /** From the target to the eye along the line of sight, in model space; usually negative. */
    public float modelDistance() {
        return values[6];
    }

    void sample(FrameKeys keys, double frame) {
        int key = keys.find(frame);
        float progress = keys.progress(key, frame);
        System.arraycopy(keys.values, key * values.length, values, 0, values.length);
        if (progress > 0 && keys.frames[key + 1] - keys.frames[key] > 1) {
            for (int channel = 0; channel < 8; channel++) {
                int curve = channel < 3 ? channel : Math.max(3, channel - 2);
                float share = BezierEasing.apply(keys.easings[(key + 1) * Motion.CameraKeys.EASINGS + curve], progress);
                values[channel] += share * (keys.values[(key + 1) * values.length + channel] - values[channel]);
            }
        }
        modelTarget.set(values[0], values[1], values[2]);
        modelAngles.set(values[3], values[4], values[5]);
        Transforms.fromAngles(modelTarget, modelAngles.negate(direction), transform, 0);
        Transforms.rotation(transform, 0, rotation);
        rotation.transform(direction.set(0, 0, 1));
        rotation.transform(up.set(0, 1, 0));
        modelEye.set(direction).mul(modelDistance()).add(modelTarget);

        float metres = CharacterModel.METRES_PER_UNIT;
        modelEye.mul(metres, metres, -metres, eye);
        modelTarget.mul(metres, metres, -metres, target);
        direction.mul(1, 1, -1);
        up.mul(1, 1, -1);
    }
}
