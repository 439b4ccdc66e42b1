package dev.karakuri.mmd;

import dev.karakuri.animation.RigidBody;
import org.joml.Vector3f;

/** A body for physics. {@link RigidBody} says more of what each value means. */
public final class PmxRigidBody {
    /** A label. */
    public String name;
    /** The label in English. */
    public String englishName = "";
    /** The bone that it follows or drives. */
    public int bone = -1;
    /** Its collision group, 0 to 15. */
    public int group;
    /** A set bit for each of the 16 groups that it collides with. */
    public int collidesWith = 0xFFFF;
    /** Its shape. */
    public RigidBody.Form form = RigidBody.Form.SPHERE;
    /** Its dimensions, as the shape reads them. */
    public final Vector3f size = new Vector3f(1);
    /** Its centre at rest, in model space; in a {@link PmdDocument}, from its bone. */
    public final Vector3f position = new Vector3f();
    /** Its rotation at rest, Ry · Rx · Rz. */
    public final Vector3f angles = new Vector3f();
    /** Its mass. */
    public float mass = 1;
    /** The share of its velocity lost in a second. */
    public float linearDamping = 0.5f;
    /** The share of its spin lost in a second. */
    public float angularDamping = 0.5f;
    /** How much it bounces. */
    public float restitution;
    /** How much it grips. */
    public float friction = 0.5f;
    /** Whether it follows its bone or drives it. */
    public RigidBody.Mode mode = RigidBody.Mode.FOLLOWS_BONE;

    /** A unit sphere at the origin. */
    public PmxRigidBody(String name) {
        this.name = name;
    }
}
