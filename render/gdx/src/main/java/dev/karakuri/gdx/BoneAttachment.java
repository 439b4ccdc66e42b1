package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.RootTransform;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Matrix4f;

/**
 * Carries something with a bone: a libGDX {@code ModelInstance}, another puppet, or whatever takes a matrix. It allocates
 * nothing. For the puppet's thread.
 *
 * <pre>{@code
 * BoneAttachment grip = BoneAttachment.of(knight.bone("hand_R"), sword);
 * grip.offset().translate(0, 0.05f, 0).rotate(Vector3.X, 90);
 * // each frame:
 * knight.update(seconds);
 * grip.update();
 * }</pre>
 */
public final class BoneAttachment {
    private final Matrix4f scratch = new Matrix4f();
    private final Matrix4 offset = new Matrix4();
    private final Matrix4 world = new Matrix4();
    private final Consumer<Matrix4> carried;
    private PuppetBone bone;
    private boolean nodeAxes;

    private BoneAttachment(PuppetBone bone, Consumer<Matrix4> carried) {
        this.bone = Objects.requireNonNull(bone, "bone");
        this.carried = Objects.requireNonNull(carried, "carried");
    }

    /** One that sets a model instance's transform. */
    public static BoneAttachment of(PuppetBone bone, ModelInstance instance) {
        return new BoneAttachment(bone, instance.transform::set);
    }

    /**
     * One that sets another puppet's root. Update that puppet afterwards, so that its hair and cloth feel the movement. A
     * root has one scale: under a bone that is stretched it takes the largest, and under one scaled to nothing it stays.
     */
    public static BoneAttachment of(PuppetBone bone, Puppet puppet) {
        Similarity parts = new Similarity();
        RootTransform root = puppet.root();
        return new BoneAttachment(bone, transform -> {
            if (parts.approximate(transform)) {
                root.setRotation(parts.rotation)
                        .setScale(parts.scale)
                        .setPosition(parts.position.x, parts.position.y, parts.position.z);
            }
        });
    }

    /** One that hands a matrix, from the attachment's metres to the world, to anything else. The matrix is reused. */
    public static BoneAttachment of(PuppetBone bone, Consumer<Matrix4> carried) {
        return new BoneAttachment(bone, carried);
    }

    /** Its place on the bone, in metres, to be changed at will. */
    public Matrix4 offset() {
        return offset;
    }

    /** Moves it to another bone, of any puppet: a sword from the back to the hand. */
    public BoneAttachment setBone(PuppetBone bone) {
        this.bone = Objects.requireNonNull(bone, "bone");
        return this;
    }

    /**
     * Sets whether it takes the axes and scale that the bone has in its glTF file, which are those that a weapon made for
     * that file expects. By default it takes the root's, which are alike for every model.
     */
    public BoneAttachment setNodeAxes(boolean nodeAxes) {
        this.nodeAxes = nodeAxes;
        return this;
    }

    /** Puts what it carries where the bone is now. Call it after the puppet's own update. */
    public void update() {
        (nodeAxes ? bone.nodeTransform(scratch) : bone.transform(scratch)).get(world.val);
        carried.accept(world.mul(offset));
    }
}
