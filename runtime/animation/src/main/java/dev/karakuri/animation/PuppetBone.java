package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** One bone of one puppet: where it is now, and a way to hold it from code. For the puppet's thread. */
public final class PuppetBone {
    private final Puppet puppet;
    private final int index;
    private final float[] held = new float[SIZE];
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f position = new Vector3f();
    private final Matrix3f linear = new Matrix3f();
    private boolean holdsOffset;
    private boolean holdsRotation;

    PuppetBone(Puppet puppet, int index) {
        this.puppet = puppet;
        this.index = index;
    }

    /** Its index among the model's bones. */
    public int index() {
        return index;
    }

    /** Its position in world metres. */
    public Vector3f position(Vector3f dest) {
        return puppet.root().current.pointToWorld(modelPosition(dest));
    }

    /** Its rotation in world space. At rest it is the root's. */
    public Quaternionf rotation(Quaternionf dest) {
        return ModelSpace.mirror(modelRotation(dest)).premul(puppet.root().rotation());
    }

    /**
     * The matrix that carries an attachment along with the bone: from right-handed metres to the world, with the root's
     * scale and any that is animated. At rest its axes are the root's, on every rig.
     */
    public Matrix4f transform(Matrix4f dest) {
        PosedSkeleton skeleton = puppet.posed().skeleton;
        if (skeleton.scales == null) {
            return dest.translationRotateScale(
                    position(position), rotation(rotation), puppet.root().scale());
        }
        dest.set(ModelSpace.mirror(Affines.linear(skeleton.affine, index * Affines.WIDTH, linear)));
        return dest.rotateLocal(puppet.root().rotation())
                .scale(puppet.root().scale())
                .setTranslation(position(position));
    }

    /**
     * As {@link #transform}, with the axes and the scale that the bone has in its file: a glTF node's world matrix. Use
     * it for a weapon that was made for a socket of this rig.
     */
    public Matrix4f nodeTransform(Matrix4f dest) {
        transform(dest);
        Matrix3f axes = ModelSpace.mirror(linear.set(puppet.model().rig.frames().axes(index)));
        return dest.mul(
                axes.m00, axes.m01, axes.m02, 0, axes.m10, axes.m11, axes.m12, 0, axes.m20, axes.m21, axes.m22, 0, 0, 0,
                0, 1);
    }

    /** Its position in model space. */
    public Vector3f modelPosition(Vector3f dest) {
        return Transforms.position(puppet.posed().skeleton.world, index * SIZE, dest);
    }

    /** Its rotation in model space. */
    public Quaternionf modelRotation(Quaternionf dest) {
        return Transforms.rotation(puppet.posed().skeleton.world, index * SIZE, dest);
    }

    /** How far it is from its rest position, in its parent's axes and in model units, with appends and physics. */
    public Vector3f localOffset(Vector3f dest) {
        return Transforms.position(puppet.posed().skeleton.local, index * SIZE, dest);
    }

    /** Its rotation relative to its parent, in model space's handedness, with appends, IK and physics. */
    public Quaternionf localRotation(Quaternionf dest) {
        return Transforms.rotation(puppet.posed().skeleton.local, index * SIZE, dest);
    }

    /**
     * Holds its offset in place of every layer's keys, until {@link #release()}. The offset is as a key would give it:
     * from the rest position, in its parent's axes and in model units. Moving an IK goal so moves the limb.
     */
    public PuppetBone setLocalOffset(float x, float y, float z) {
        Require.finite("offset", x, y, z);
        Transforms.setPosition(position.set(x, y, z), held, 0);
        hold();
        holdsOffset = true;
        return this;
    }

    /**
     * Holds its rotation in place of every layer's keys, until {@link #release()}. The rotation is as a key would give
     * it: relative to the parent, in model space's handedness. Appends, IK and physics still follow.
     */
    public PuppetBone setLocalRotation(Quaternionfc rotation) {
        Require.rotation("rotation", rotation);
        Transforms.setRotation(rotation, held, 0);
        Transforms.normalize(held, 0);
        hold();
        holdsRotation = true;
        return this;
    }

    /** Gives it back to the motions. */
    public void release() {
        puppet.poser.heldBones.remove(this);
        holdsOffset = false;
        holdsRotation = false;
        puppet.invalidate();
    }

    void applyTo(PoseBuffer pose) {
        int from = holdsOffset ? 0 : 3;
        int to = holdsRotation ? SIZE : 3;
        System.arraycopy(held, from, pose.bones, index * SIZE + from, to - from);
    }

    private void hold() {
        if (!holdsOffset && !holdsRotation) {
            puppet.poser.heldBones.add(this);
        }
        puppet.invalidate();
    }
}
