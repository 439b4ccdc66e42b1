package dev.karakuri.gdx;

import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.RootTransform;
import org.joml.Matrix4f;
import org.joml.Vector3dc;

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
    private final Matrix4f matrix = new Matrix4f();
    private final Similarity parts = new Similarity();

    /** Makes its working space. */
    public PuppetMatrices() {}

    /**
     * Sets a puppet's position, rotation and scale. Hair and cloth take the change as movement.
     *
     * @throws IllegalArgumentException if the matrix mirrors, shears or scales its axes unequally; nothing then changes
     */
    public void setRoot(Puppet puppet, Matrix4 transform) {
        parts.set(transform);
        puppet.root()
                .setRotation(parts.rotation)
                .setScale(parts.scale)
                .setPosition(parts.position.x, parts.position.y, parts.position.z);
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
