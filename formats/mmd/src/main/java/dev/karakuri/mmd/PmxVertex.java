package dev.karakuri.mmd;

import org.joml.Vector2f;
import org.joml.Vector3f;

/** The values of one vertex, on their way into or out of a {@link PmxMesh}. One object can carry any number in turn. */
public final class PmxVertex {
    /** How a vertex mixes its bones, in the order of the file's codes. */
    public enum Skinning {
        /** One bone. */
        BDEF1,
        /** Two bones, mixed linearly; the second has what the first weight leaves. */
        BDEF2,
        /** Four bones, mixed linearly. */
        BDEF4,
        /** Two bones as in {@code BDEF2}, turning about a centre. */
        SDEF,
        /** Four bones, mixed as dual quaternions. PMX 2.1. */
        QDEF
    }

    /** The rest position. */
    public final Vector3f position = new Vector3f();
    /** The rest normal. */
    public final Vector3f normal = new Vector3f(0, 1, 0);
    /** Texture coordinates; v = 0 is an image's top row. */
    public final Vector2f uv = new Vector2f();
    /** Four extra UVs of four numbers each, of which the mesh keeps {@link PmxMesh#extraUvCount()}. */
    public final float[] extraUvs = new float[16];
    /** How the bones are mixed, which also says how many of them count. */
    public Skinning skinning = Skinning.BDEF1;
    /** Up to four bones. */
    public final int[] bones = {0, -1, -1, -1};
    /** The weight of each bone. */
    public final float[] weights = {1, 0, 0, 0};
    /** SDEF's centre of rotation. */
    public final Vector3f sdefCentre = new Vector3f();
    /** SDEF's point on the side of the first bone. */
    public final Vector3f sdefR0 = new Vector3f();
    /** SDEF's point on the side of the second bone. */
    public final Vector3f sdefR1 = new Vector3f();
    /** The factor on the width of the outline. */
    public float edgeScale = 1;

    /** A vertex at the origin that follows bone 0. */
    public PmxVertex() {}

    /** Gives it wholly to one bone. */
    public PmxVertex setBone(int bone) {
        setBones(bone, -1, -1, -1, 1, 0, 0, 0).skinning = Skinning.BDEF1;
        return this;
    }

    /** Shares it linearly between two bones. */
    public PmxVertex setBones(int bone0, int bone1, float weight0) {
        setBones(bone0, bone1, -1, -1, weight0, 1 - weight0, 0, 0).skinning = Skinning.BDEF2;
        return this;
    }

    /** Shares it linearly between four bones, whose weights should sum to 1. */
    public PmxVertex setBones(
            int bone0, int bone1, int bone2, int bone3, float weight0, float weight1, float weight2, float weight3) {
        skinning = Skinning.BDEF4;
        bones[0] = bone0;
        bones[1] = bone1;
        bones[2] = bone2;
        bones[3] = bone3;
        weights[0] = weight0;
        weights[1] = weight1;
        weights[2] = weight2;
        weights[3] = weight3;
        return this;
    }
}
