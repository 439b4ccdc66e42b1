package dev.karakuri.animation.internal.skeleton;

import dev.karakuri.animation.internal.math.Rotations;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The axes that each bone has at rest, and the map between a scene graph's local transforms and our own, in which the
 * identity is rest. With W a bone's rest rotation in model space, a node's rotation q is our W(parent) · q · W(bone)⁻¹,
 * its translation is an offset along the model's axes, and its scale is a factor on its rest scale. So uniform and
 * mirroring rest scales cost nothing. Everything here is in model space's units and handedness.
 */
public final class RestFrames {
    /** A rest scale below this hides a bone until it is animated, so it cannot be the measure of other scales. */
    private static final float NO_SCALE = 1e-6f;

    /** Scales that differ by less than this share are uniform; exporters leave such noise. */
    private static final float UNIFORM = 1e-4f;

    private static final Frame MODEL = new Frame();

    private final Frame[] frames;

    private static final class Frame {
        Frame parent = this;
        final Vector3f position = new Vector3f();
        final Quaternionf rotation = new Quaternionf();

        /** The linear part of the rest transform in model space, and its inverse. */
        final Matrix3f axes = new Matrix3f();

        final Matrix3f inverseAxes = new Matrix3f();

        /** What is left of the axes without the rotation, and its inverse, unless that is a uniform scale. */
        @Nullable
        Matrix3f stretch;

        final Matrix3f inverseStretch = new Matrix3f();

        /** The inverse of the rotation before any mirroring is folded into it. */
        final Quaternionf unturn = new Quaternionf();

        final Vector3f translation = new Vector3f();
        final Vector3f scale = new Vector3f(1);
    }

    /** The {@code order} has every bone after its parent. */
    RestFrames(BoneSpec[] bones, int[] order) {
        frames = new Frame[bones.length];
        for (int bone : order) {
            int parent = bones[bone].parent();
            frames[bone] = frame(bones[bone], parent < 0 ? MODEL : frames[parent]);
        }
    }

    public Vector3fc position(int bone) {
        return frames[bone].position;
    }

    /** W, of which a mirroring bone keeps the part that is a rotation. The identity for bone -1. */
    public Quaternionfc rotation(int bone) {
        return bone < 0 ? MODEL.rotation : frames[bone].rotation;
    }

    /** The linear part of a bone's rest transform. */
    public Matrix3fc axes(int bone) {
        return frames[bone].axes;
    }

    /** The rotation from a node's own axes, in which its keys turn it, to the model's. */
    public Quaternionf nodeAxes(int bone, Quaternionf dest) {
        return frames[bone].unturn.conjugate(dest);
    }

    /** The node's scale that our factor of 1 stands for. */
    public Vector3fc unitScale(int bone) {
        return frames[bone].scale;
    }

    /** Whether a bone's parent is stretched unevenly at rest, so that the bone shears as it turns. */
    public boolean shears(int bone) {
        return frames[bone].parent.stretch != null;
    }

    /** Turns a node's translation, in place, into our offset. */
    public Vector3f toOffset(int bone, Vector3f translation) {
        return toOffsetRate(bone, translation.sub(frames[bone].translation));
    }

    /** As {@link #toOffset}, for a change of translation. */
    public Vector3f toOffsetRate(int bone, Vector3f change) {
        return frames[bone].parent.axes.transform(change);
    }

    public Vector3f toNodeTranslation(int bone, Vector3f offset) {
        return frames[bone].parent.inverseAxes.transform(offset).add(frames[bone].translation);
    }

    /** Turns a node's rotation, in place, into ours. The map is linear, so it serves for tangents too. */
    public Quaternionf toRotation(int bone, Quaternionf node) {
        return node.premul(frames[bone].parent.rotation).mul(frames[bone].unturn);
    }

    public Quaternionf toNodeRotation(int bone, Quaternionf ours) {
        Quaternionf left = frames[bone].parent.rotation;
        Quaternionf right = frames[bone].unturn;
        return ours.premul(-left.x, -left.y, -left.z, left.w).mul(-right.x, -right.y, -right.z, right.w);
    }

    /** The linear map of a bone relative to its parent, for a rotation of ours and factors along its own axes. */
    Matrix3f localLinear(int bone, Quaternionfc rotation, float[] scales, Matrix3f dest) {
        Frame frame = frames[bone];
        Matrix3f stretch = frame.parent.stretch;
        if (stretch == null) {
            dest.rotation(rotation);
        } else {
            dest.set(stretch).rotate(rotation);
        }
        int at = 3 * bone;
        if (scales[at] != 1 || scales[at + 1] != 1 || scales[at + 2] != 1) {
            // Scaling along the bone's own axes is W · S · W⁻¹.
            dest.rotate(frame.rotation).scale(scales[at], scales[at + 1], scales[at + 2]);
            dest.transpose().rotateLocal(frame.rotation).transpose();
        }
        return stretch == null ? dest : dest.mul(frame.parent.inverseStretch);
    }

    private static Frame frame(BoneSpec bone, Frame parent) {
        Frame frame = new Frame();
        frame.parent = parent;
        frame.rotation.set(parent.rotation);
        frame.axes.set(parent.axes);
        BoneSpec.Node node = bone.node();
        if (node == null) {
            frame.position.set(bone.position());
            parent.inverseAxes.transform(frame.position.sub(parent.position, frame.translation));
        } else {
            frame.translation.set(node.translation());
            parent.axes.transform(node.translation(), frame.position).add(parent.position);
            for (int axis = 0; axis < 3; axis++) {
                float scale = node.scale().get(axis);
                frame.scale.setComponent(axis, Math.abs(scale) < NO_SCALE ? 1 : scale);
            }
            frame.axes.rotate(node.rotation()).scale(frame.scale);
            Rotations.normalize(frame.rotation.mul(node.rotation()));
        }
        frame.rotation.conjugate(frame.unturn);
        foldSigns(frame.scale, frame.rotation);
        frame.axes.invert(frame.inverseAxes);
        if (!(frame.position.isFinite() && frame.axes.isFinite() && frame.inverseAxes.isFinite())) {
            throw new IllegalArgumentException(
                    "a bone's rest transform, with those above it, is too large or too small");
        }
        Matrix3f stretch = new Matrix3f(frame.axes).rotate(frame.rotation.conjugate(new Quaternionf()));
        if (!stretch.equals(new Matrix3f().scaling(stretch.m00), UNIFORM * Math.abs(stretch.m00))) {
            frame.stretch = stretch;
            stretch.invert(frame.inverseStretch);
        }
        return frame;
    }

    /** Signs on three axes are one common sign, which is a uniform scale, and at most half a turn about one axis. */
    private static void foldSigns(Vector3fc scale, Quaternionf rotation) {
        boolean x = scale.x() < 0;
        boolean y = scale.y() < 0;
        boolean z = scale.z() < 0;
        if (x != y || y != z) {
            rotation.mul(y == z ? 1 : 0, x == z ? 1 : 0, x == y ? 1 : 0, 0);
        }
    }
}
