package dev.karakuri.gdx;

import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.RootTransform;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Places puppets, and things on their bones, with libGDX's {@link Matrix4}. Matrices take right-handed metres to the world,
 * as a {@code ModelInstance}'s does. One instance serves any number of puppets on one thread, and allocates nothing.
 *
 * <pre>{@code
 * matrices.setRoot(rider, horse.transform);
 * rider.update(seconds);
 * matrices.bone(rider.bone("wrist_R"), sword.transform);
 * }</pre>
 */
public final class PuppetMatrices {
    /** How far the axes may differ in length, or lean on each other, as a share of their length. */
    private static final float TOLERANCE = 0.01f;

    private final Matrix4f matrix = new Matrix4f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f scale = new Vector3f();

    /** Makes its working space. */
    public PuppetMatrices() {}

    /**
     * Sets a puppet's position, rotation and scale. Hair and cloth take the change as movement.
     *
     * @throws IllegalArgumentException if the matrix mirrors, shears or scales its axes unequally; nothing then changes
     */
    public void setRoot(Puppet puppet, Matrix4 transform) {
        matrix.set(transform.val).getScale(scale);
        float size = scale.get(scale.maxComponent());
        float unevenness = 1 - scale.get(scale.minComponent()) / size;
        // The volume falls short of the product of the sides by about half the square of a shear.
        float squareness = matrix.determinant3x3() / (scale.x * scale.y * scale.z);
        if (!(matrix.isFinite() && unevenness <= TOLERANCE && squareness >= 1 - TOLERANCE * TOLERANCE / 2)) {
            throw new IllegalArgumentException(
                    "transform is\n" + transform + "need a finite translation, a rotation and one scale > 0");
        }
        puppet.root()
                .setRotation(matrix.getUnnormalizedRotation(rotation))
                .setScale(size)
                .setPosition(matrix.m30(), matrix.m31(), matrix.m32());
    }

    /** Returns {@code dest}, set to a puppet's position, rotation and scale: what {@link #setRoot} takes. */
    public Matrix4 root(Puppet puppet, Matrix4 dest) {
        RootTransform root = puppet.root();
        Vector3dc at = root.position();
        matrix.translation((float) at.x(), (float) at.y(), (float) at.z())
                .rotate(root.rotation())
                .scale(root.scale())
                .get(dest.val);
        return dest;
    }

    /** Returns {@code dest}, set to carry an attachment with a bone. At rest its axes and scale are the root's. */
    public Matrix4 bone(PuppetBone bone, Matrix4 dest) {
        bone.transform(matrix).get(dest.val);
        return dest;
    }
}
