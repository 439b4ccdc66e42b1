package dev.karakuri.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.RootTransform;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps a spatial and a puppet's root in one place: whichever has moved, turned or grown takes the other along. */
final class RootLink {
    private final Transform agreed = new Transform();
    private final Vector3d agreedPosition = new Vector3d();
    private final Quaternionf agreedRotation = new Quaternionf();
    private float agreedScale = 1;
    private boolean started;

    private final Quaternionf rotation = new Quaternionf();
    private final org.joml.Vector3f position = new org.joml.Vector3f();
    private final Quaternion turn = new Quaternion();
    private final Vector3f place = new Vector3f();

    void moveRoot(Spatial spatial, RootTransform root) {
        Transform world = spatial.getWorldTransform();
        Vector3f at = world.getTranslation();
        if (!at.equals(agreed.getTranslation())) {
            if (started) {
                root.setPosition(at.x, at.y, at.z);
            } else {
                root.teleport(at.x, at.y, at.z);
            }
            agreedPosition.set(at.x, at.y, at.z);
        }
        if (!world.getRotation().equals(agreed.getRotation())) {
            agreedRotation.set(
                    root.setRotation(toJoml(world.getRotation(), rotation)).rotation());
        }
        // A game may shrink a node to nothing, or mirror it; a root cannot follow that far.
        if (world.getScale().y != agreed.getScale().y && world.getScale().y > 0) {
            agreedScale = root.setScale(world.getScale().y).scale();
        }
        agreed.set(world);
        started = true;
    }

    void moveSpatial(RootTransform root, Spatial spatial) {
        if (agreedPosition.equals(root.position())
                && agreedRotation.equals(root.rotation())
                && agreedScale == root.scale()) {
            return;
        }
        Vector3dc at = root.position();
        Quaternionfc facing = root.rotation();
        place.set((float) at.x(), (float) at.y(), (float) at.z());
        turn.set(facing.x(), facing.y(), facing.z(), facing.w());
        Node parent = spatial.getParent();
        if (parent != null) {
            parent.worldToLocal(place, place);
            toJoml(parent.getWorldRotation(), rotation).conjugate().mul(facing);
            turn.set(rotation.x, rotation.y, rotation.z, rotation.w);
        }
        spatial.setLocalTranslation(place);
        spatial.setLocalRotation(turn);
        spatial.scale(root.scale() / agreedScale);
        agree(spatial, root);
    }

    /** Puts a child of the spatial where a bone is. */
    void place(PuppetBone bone, Node dest) {
        bone.modelPosition(position).mul(CharacterModel.METRES_PER_UNIT);
        bone.modelRotation(rotation);
        dest.setLocalTranslation(position.x, position.y, -position.z);
        dest.setLocalRotation(turn.set(-rotation.x, -rotation.y, rotation.z, rotation.w));
    }

    static Quaternionf toJoml(Quaternion rotation, Quaternionf dest) {
        return dest.set(rotation.getX(), rotation.getY(), rotation.getZ(), rotation.getW());
    }

    private void agree(Spatial spatial, RootTransform root) {
        agreed.set(spatial.getWorldTransform());
        agreedPosition.set(root.position());
        agreedRotation.set(root.rotation());
        agreedScale = root.scale();
    }
}
