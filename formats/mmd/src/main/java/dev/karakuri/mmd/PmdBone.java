package dev.karakuri.mmd;

import org.joml.Vector3f;

/** A bone of a PMD model. */
public final class PmdBone {

    /** The name that tracks bind to. */
    public String name = "";
    /** The name in English. */
    public String englishName = "";
    /** The parent bone. */
    public int parent = -1;
    /** The bone that it points at; for type 9, the bone whose rotation it shares. */
    public int tail = -1;
    /**
     * 0 turns, 1 also moves, 2 is an IK goal, 4 an IK link, 5 adds another's rotation, 6 is an IK effector, 7 is hidden,
     * 8 twists about the line to its tail, and 9 adds a share of another's rotation.
     */
    public int type;
    /** For type 5, the bone whose rotation it adds; for type 9, the signed percentage. */
    public int influence;
    /** The rest position in model space. */
    public final Vector3f position = new Vector3f();

    /** A bone at the origin, without a parent. */
    public PmdBone() {}
}
