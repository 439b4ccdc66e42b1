package dev.karakuri.mmd;

import org.joml.Vector3f;

/** A link between two rigid bodies. Equal limits lock an axis, and a lower limit above the upper one frees it. */
public final class PmxJoint {
    /** A label. */
    public String name;
    /** The label in English. */
    public String englishName = "";
    /** 0 for springs on six axes. PMX 2.1 adds 1 six axes, 2 point to point, 3 cone twist, 4 slider and 5 hinge. */
    public int type;
    /** The body in whose frame movement is measured. */
    public int bodyA = -1;
    /** The other body. */
    public int bodyB = -1;
    /** Where it lies at rest, in model space. */
    public final Vector3f position = new Vector3f();
    /** Its rotation at rest, Ry · Rx · Rz. */
    public final Vector3f angles = new Vector3f();
    /** The lower limits of movement. */
    public final Vector3f linearLower = new Vector3f();
    /** The upper limits of movement. */
    public final Vector3f linearUpper = new Vector3f();
    /** The lower limits of rotation. */
    public final Vector3f angularLower = new Vector3f();
    /** The upper limits of rotation. */
    public final Vector3f angularUpper = new Vector3f();
    /** The springs against movement; 0 is no spring. */
    public final Vector3f linearStiffness = new Vector3f();
    /** The springs against rotation; 0 is no spring. */
    public final Vector3f angularStiffness = new Vector3f();

    /** A locked joint at the origin that joins nothing. */
    public PmxJoint(String name) {
        this.name = name;
    }
}
