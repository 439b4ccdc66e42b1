package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skinning.MeshCollector;
import dev.karakuri.animation.internal.skinning.PackedMesh;
import dev.karakuri.animation.internal.skinning.SkinPlan;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A model's triangles at rest, in model space, and the bones that move each vertex. Front faces are clockwise on
 * screen, and v = 0 is an image's top row. A vertex on {@linkplain Builder#joint joints} is as it was bound, which
 * may differ from rest. Immutable, and safe to share between threads.
 */
public final class SkinnedMesh {
    /** The most bones that move one vertex. */
    public static final int INFLUENCES = 4;

    /** How a vertex mixes its bones. */
    public enum Deformation {
        /** A weighted sum of transforms (BDEF). */
        LINEAR,
        /** Turns about a centre between two bones, which keeps a joint's volume (SDEF). */
        SPHERICAL,
        /** A blend of dual quaternions (QDEF). */
        DUAL_QUATERNION
    }

    private static final byte SPHERICAL = PackedMesh.SPHERICAL;
    private static final byte DUAL_QUATERNION = PackedMesh.DUAL_QUATERNION;
    private static final int GEOMETRY = PackedMesh.GEOMETRY;
    private static final int SURFACE = PackedMesh.SURFACE;
    private static final int SPHERE = PackedMesh.SPHERE;

    final PackedMesh packed;
    final int[] indices;

    /** Four floats a vertex, or empty. */
    final float[] tangents;

    private final float[] colors;

    /** Made by the first model of this mesh. A race only makes it twice. */
    private volatile @Nullable SkinPlan plan;

    private SkinnedMesh(MeshCollector collected) {
        indices = collected.finish();
        packed = collected.pack();
        colors = collected.colors();
        tangents = collected.tangents();
    }

    /** Starts an empty mesh. */
    public static Builder builder() {
        return new Builder(0);
    }

    /** Starts an empty mesh with room for {@code vertices}, which spares copying when the number is known. */
    public static Builder builder(int vertices) {
        return new Builder(Require.within("vertices", vertices, 0, Integer.MAX_VALUE / GEOMETRY));
    }

    /** The number of vertices. */
    public int vertexCount() {
        return packed.deformations.length;
    }

    /** The number of triangles. */
    public int triangleCount() {
        return indices.length / 3;
    }

    /** A copy of the vertex indices, three for each triangle. */
    public int[] indices() {
        return indices.clone();
    }

    /** A vertex's position. */
    public Vector3f position(int vertex, Vector3f dest) {
        int at = checked(vertex) * GEOMETRY;
        return dest.set(packed.geometry[at], packed.geometry[at + 1], packed.geometry[at + 2]);
    }

    /** A vertex's normal, as it was given. */
    public Vector3f normal(int vertex, Vector3f dest) {
        int at = checked(vertex) * GEOMETRY;
        return dest.set(packed.geometry[at + 3], packed.geometry[at + 4], packed.geometry[at + 5]);
    }

    /** A vertex's texture coordinates. */
    public Vector2f uv(int vertex, Vector2f dest) {
        int at = checked(vertex) * SURFACE;
        return dest.set(packed.surface[at], packed.surface[at + 1]);
    }

    /** A vertex's second texture coordinates, where it reads a sub-texture. */
    public Vector2f extraUv(int vertex, Vector2f dest) {
        int at = checked(vertex) * SURFACE;
        return dest.set(packed.surface[at + 2], packed.surface[at + 3]);
    }

    /** A vertex's factor on the width of the outline. */
    public float edgeScale(int vertex) {
        return packed.surface[checked(vertex) * SURFACE + 4];
    }

    /** How a vertex mixes its bones. */
    public Deformation deformation(int vertex) {
        return switch (packed.deformations[checked(vertex)]) {
            case SPHERICAL -> Deformation.SPHERICAL;
            case DUAL_QUATERNION -> Deformation.DUAL_QUATERNION;
            default -> Deformation.LINEAR;
        };
    }

    /** The bone of a vertex's influence 0 to 3, or -1 for none. */
    public int bone(int vertex, int influence) {
        return packed.boneOf(matrix(vertex, influence));
    }

    /** Which of a {@link SkinPalette}'s matrices a vertex's influence 0 to 3 takes. Matrix 0 is the identity. */
    public int matrix(int vertex, int influence) {
        return packed.bones[checked(vertex) * INFLUENCES + Require.index("influence", influence, INFLUENCES)] + 1;
    }

    /** The number of matrices in a {@link SkinPalette} for this mesh. */
    public int matrixCount() {
        return packed.matrixCount();
    }

    /** The bone that moves one of those matrices, or -1. */
    public int matrixBone(int matrix) {
        return packed.boneOf(Require.index("matrix", matrix, matrixCount()));
    }

    /** The centre C that a {@code SPHERICAL} vertex turns about; 0 for any other. */
    public Vector3f sphereCenter(int vertex, Vector3f dest) {
        return sphere(vertex, 0, dest);
    }

    /**
     * Half of a {@code SPHERICAL} vertex's R0 - R1; 0 for any other. With this as S, the vertex v goes to slerp(q0, q1,
     * w1) · (v - C) + w0 · M0(C + w1 · S) + w1 · M1(C - w0 · S).
     */
    public Vector3f sphereSpread(int vertex, Vector3f dest) {
        return sphere(vertex, 3, dest);
    }

    /** Whether any vertex was given a colour. */
    public boolean hasColors() {
        return colors.length > 0;
    }

    /** A vertex's linear colour and alpha; opaque white unless it was given one. */
    public Vector4f color(int vertex, Vector4f dest) {
        int at = 4 * checked(vertex);
        return hasColors() ? dest.set(colors[at], colors[at + 1], colors[at + 2], colors[at + 3]) : dest.set(1);
    }

    /** Whether any vertex was given a tangent. */
    public boolean hasTangents() {
        return tangents.length > 0;
    }

    /** A vertex's tangent, and as w the sign that makes normal × tangent the bitangent; 0 unless it was given one. */
    public Vector4f tangent(int vertex, Vector4f dest) {
        int at = 4 * checked(vertex);
        return hasTangents()
                ? dest.set(tangents[at], tangents[at + 1], tangents[at + 2], tangents[at + 3])
                : dest.zero();
    }

    /** The weight of a vertex's influence 0 to 3. Weight on bone -1 holds the vertex at rest. */
    public float weight(int vertex, int influence) {
        return packed.weights[checked(vertex) * INFLUENCES + Require.index("influence", influence, INFLUENCES)];
    }

    SkinPlan plan() {
        SkinPlan made = plan;
        if (made == null) {
            made = new SkinPlan(packed);
            plan = made;
        }
        return made;
    }

    private Vector3f sphere(int vertex, int offset, Vector3f dest) {
        boolean spherical = packed.deformations[checked(vertex)] == SPHERICAL;
        return spherical ? Transforms.position(packed.spheres, vertex * SPHERE + offset, dest) : dest.zero();
    }

    private int checked(int vertex) {
        return Require.index("vertex", vertex, vertexCount());
    }

    /**
     * Collects vertices and triangles. Weights and all else that is set apply to the vertex added last. Weights
     * are used as given, so they should sum to 1; bone -1 stands still. For one thread.
     */
    public static final class Builder {
        private final MeshCollector mesh;

        private Builder(int capacity) {
            mesh = new MeshCollector(capacity);
        }

        /** The number of vertices so far, which is the index of the next. */
        public int vertexCount() {
            return mesh.count();
        }

        /** Adds a vertex that no bone moves, with an edge scale of 1. */
        public Builder vertex(
                float x, float y, float z, float normalX, float normalY, float normalZ, float u, float v) {
            Require.finite("position", x, y, z);
            Require.finite("normal", normalX, normalY, normalZ);
            Require.finite("u", u);
            Require.finite("v", v);
            mesh.add(x, y, z, normalX, normalY, normalZ, u, v);
            return this;
        }

        /** Sets where the vertex reads a sub-texture. */
        public Builder extraUv(float u, float v) {
            mesh.setExtraUv(Require.finite("u", u), Require.finite("v", v));
            return this;
        }

        /** Sets the vertex's factor on the width of the outline. */
        public Builder edgeScale(float scale) {
            mesh.setEdgeScale(Require.finite("scale", scale));
            return this;
        }

        /** Sets the vertex's linear colour and alpha. */
        public Builder color(float red, float green, float blue, float alpha) {
            Require.finite("color", red, green, blue);
            Require.finite("alpha", alpha);
            mesh.setColor(red, green, blue, alpha);
            return this;
        }

        /** Sets the vertex's tangent in model space, and the sign that makes normal × tangent its bitangent there. */
        public Builder tangent(float x, float y, float z, float sign) {
            Require.finite("tangent", x, y, z);
            Require.finite("sign", sign);
            mesh.setTangent(x, y, z, sign);
            return this;
        }

        /**
         * Adds a joint, for a skin that was not bound where its bones rest, and returns its number. A bone may have one
         * for each skin.
         *
         * @param inverseBind as in glTF: the affine matrix that takes the skin's vertices, in right-handed metres, to
         *     the bone's own space. The vertices themselves are still given in model space
         */
        public int joint(int bone, Matrix4fc inverseBind) {
            if (!inverseBind.isFinite()) {
                throw Require.broken("inverseBind", "not finite", "finite numbers");
            }
            return mesh.addJoint(new PackedMesh.Joint(Require.notNegative("bone", bone), new Matrix4f(inverseBind)));
        }

        /** Shares the vertex between up to four joints. The joint of a zero weight is ignored. */
        public Builder jointWeights(
                int joint0,
                int joint1,
                int joint2,
                int joint3,
                float weight0,
                float weight1,
                float weight2,
                float weight3) {
            mesh.mix(
                    mesh.joint(joint0, weight0),
                    mesh.joint(joint1, weight1),
                    mesh.joint(joint2, weight2),
                    mesh.joint(joint3, weight3),
                    weight0,
                    weight1,
                    weight2,
                    weight3);
            return this;
        }

        /** Gives the vertex wholly to one bone. */
        public Builder weight(int bone) {
            return weights(bone, -1, -1, -1, 1, 0, 0, 0);
        }

        /** Shares the vertex between two bones; the second has the rest of the weight. */
        public Builder weights(int bone0, int bone1, float weight0) {
            return weights(bone0, bone1, -1, -1, weight0, 1 - weight0, 0, 0);
        }

        /** Shares the vertex between up to four bones. The bone of a zero weight is ignored. */
        public Builder weights(
                int bone0,
                int bone1,
                int bone2,
                int bone3,
                float weight0,
                float weight1,
                float weight2,
                float weight3) {
            mesh.mix(
                    bone(bone0, weight0),
                    bone(bone1, weight1),
                    bone(bone2, weight2),
                    bone(bone3, weight3),
                    weight0,
                    weight1,
                    weight2,
                    weight3);
            return this;
        }

        /** Shares the vertex between two bones by SDEF, with its centre and its points R0 and R1. */
        public Builder sphericalWeights(
                int bone0, int bone1, float weight0, Vector3fc center, Vector3fc r0, Vector3fc r1) {
            Require.finite("center", center);
            Require.finite("r0", r0);
            Require.finite("r1", r1);
            weights(bone0, bone1, weight0);
            if (weight0 == 0 || weight0 == 1 || bone0 == bone1) {
                return this;
            }
            mesh.makeSpherical(center, r0, r1);
            return this;
        }

        /** Shares the vertex between up to four bones by QDEF. */
        public Builder dualQuaternionWeights(
                int bone0,
                int bone1,
                int bone2,
                int bone3,
                float weight0,
                float weight1,
                float weight2,
                float weight3) {
            weights(bone0, bone1, bone2, bone3, weight0, weight1, weight2, weight3);
            mesh.makeDualQuaternion();
            return this;
        }

        /** Adds a triangle. Its vertices may be added later. */
        public Builder triangle(int a, int b, int c) {
            mesh.addTriangle(a, b, c);
            return this;
        }

        /** Adds triangles from a copy of {@code vertices}, three indices each. */
        public Builder triangles(int[] vertices) {
            if (vertices.length % 3 != 0) {
                throw Require.broken("vertices.length", vertices.length, "a multiple of 3");
            }
            mesh.addTriangles(vertices);
            return this;
        }

        /** Checks the indices and hands the data over to the mesh, after which this builder takes no more. */
        public SkinnedMesh build() {
            return new SkinnedMesh(mesh);
        }

        private static int bone(int bone, float weight) {
            return weight == 0 ? -1 : Require.within("bone", bone, -1, Integer.MAX_VALUE);
        }
    }
}
