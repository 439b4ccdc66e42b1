package dev.karakuri.mmd;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A PMX 2.1 soft body, in the terms of Bullet's {@code btSoftBody}. It is read and written, but does not play. */
public final class PmxSoftBody {
    /** A label. */
    public String name;
    /** The label in English. */
    public String englishName = "";
    /** 0 for a triangle mesh, 1 for a rope. */
    public int shape;
    /** The material whose triangles it is made of. */
    public int material = -1;
    /** Its collision group, 0 to 15. */
    public int group;
    /** A set bit for each of the 16 groups that it collides with. */
    public int collidesWith = 0xFFFF;
    /** 1 makes bending links, 2 makes clusters, 4 shuffles links. */
    public int flags;
    /** How many vertices apart the bending links reach. */
    public int bendingDistance;
    /** The number of clusters. */
    public int clusterCount;
    /** Its whole mass. */
    public float mass = 1;
    /** Its collision margin. */
    public float margin;
    /** Bullet's {@code eAeroModel}. */
    public int aeroModel;
    /** Bullet's twelve {@code Config} coefficients, kVCF to kAHR, then its six for clusters. */
    public final float[] coefficients = new float[18];
    /** The iterations for velocity, position, drift and clusters. */
    public final int[] iterations = new int[4];
    /** Linear, angular and volume stiffness. */
    public final Vector3f stiffness = new Vector3f();
    /** Where it is fixed to rigid bodies. */
    public final List<Anchor> anchors = new ArrayList<>();
    /** The vertices that stay where skinning puts them. */
    public int[] pinnedVertices = {};

    /** A soft body of no material. */
    public PmxSoftBody(String name) {
        this.name = name;
    }

    /** A vertex that is fixed to a rigid body. */
    public static final class Anchor {
        /** The rigid body. */
        public int body;
        /** The vertex. */
        public int vertex;
        /** The file's "near" mode. */
        public boolean near;

        /** An anchor whose near mode is off. */
        public Anchor(int body, int vertex) {
            this.body = body;
            this.vertex = vertex;
        }
    }
}
