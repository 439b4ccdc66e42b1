package dev.karakuri.animation;

import java.util.Arrays;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A model's triangles at rest, in model space, and the bones that move each vertex. Front faces are clockwise on
 * screen, and v = 0 is an image's top row. Immutable, and safe to share between threads.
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

    static final byte SPHERICAL = 1;
    static final byte DUAL_QUATERNION = 2;

    /** Floats for each vertex in {@link #geometry}: position, then normal. */
    static final int GEOMETRY = 6;

    /** Floats for each vertex in {@link #surface}: UV, extra UV, edge scale. */
    static final int SURFACE = 5;

    /** Floats for each vertex in {@link #spheres}: the centre, then half of R0 - R1. */
    static final int SPHERE = 6;

    final float[] geometry;
    final float[] surface;
    final byte[] deformations;

    /** Influences of non-zero weight come first; the rest have bone -1. */
    final int[] bones;

    final float[] weights;

    /** Empty where no vertex is spherical. */
    final float[] spheres;

    final int[] indices;
    final int highestBone;

    private SkinnedMesh(Builder builder) {
        int count = builder.count;
        geometry = fitted(builder.geometry, count * GEOMETRY);
        surface = fitted(builder.surface, count * SURFACE);
        weights = fitted(builder.weights, count * INFLUENCES);
        bones = fitted(builder.bones, count * INFLUENCES);
        spheres = fitted(builder.spheres, builder.spheres.length == 0 ? 0 : count * SPHERE);
        deformations = Arrays.copyOf(builder.deformations, count);
        indices = fitted(builder.indices, builder.indexCount);
        highestBone = builder.highestBone;
    }

    /** Starts an empty mesh. */
    public static Builder builder() {
        return new Builder(0);
    }

    /** Starts an empty mesh with room for {@code vertices}, which spares copying when the number is known. */
    public static Builder builder(int vertices) {
        return new Builder(Require.notNegative("vertices", vertices));
    }

    /** The number of vertices. */
    public int vertexCount() {
        return deformations.length;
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
        return dest.set(geometry[at], geometry[at + 1], geometry[at + 2]);
    }

    /** A vertex's normal, as it was given. */
    public Vector3f normal(int vertex, Vector3f dest) {
        int at = checked(vertex) * GEOMETRY;
        return dest.set(geometry[at + 3], geometry[at + 4], geometry[at + 5]);
    }

    /** A vertex's texture coordinates. */
    public Vector2f uv(int vertex, Vector2f dest) {
        int at = checked(vertex) * SURFACE;
        return dest.set(surface[at], surface[at + 1]);
    }

    /** Where a vertex reads a sub-texture. */
    public Vector2f extraUv(int vertex, Vector2f dest) {
        int at = checked(vertex) * SURFACE;
        return dest.set(surface[at + 2], surface[at + 3]);
    }

    /** A vertex's factor on the width of the outline. */
    public float edgeScale(int vertex) {
        return surface[checked(vertex) * SURFACE + 4];
    }

    /** How a vertex mixes its bones. */
    public Deformation deformation(int vertex) {
        return switch (deformations[checked(vertex)]) {
            case SPHERICAL -> Deformation.SPHERICAL;
            case DUAL_QUATERNION -> Deformation.DUAL_QUATERNION;
            default -> Deformation.LINEAR;
        };
    }

    /** The bone of a vertex's influence 0 to 3, or -1 for none. */
    public int bone(int vertex, int influence) {
        return bones[checked(vertex) * INFLUENCES + Require.index("influence", influence, INFLUENCES)];
    }

    /** The weight of a vertex's influence 0 to 3. Weight on bone -1 holds the vertex at rest. */
    public float weight(int vertex, int influence) {
        return weights[checked(vertex) * INFLUENCES + Require.index("influence", influence, INFLUENCES)];
    }

    private int checked(int vertex) {
        return Require.index("vertex", vertex, vertexCount());
    }

    private static float[] fitted(float[] array, int length) {
        return array.length == length ? array : Arrays.copyOf(array, length);
    }

    private static int[] fitted(int[] array, int length) {
        return array.length == length ? array : Arrays.copyOf(array, length);
    }

    /**
     * Collects vertices and triangles. Weights, the extra UV and the edge scale apply to the vertex added last. Weights
     * are used as given, so they should sum to 1; bone -1 stands still. For one thread.
     */
    public static final class Builder {
        private float[] geometry = {};
        private float[] surface = {};
        private byte[] deformations = {};
        private int[] bones = {};
        private float[] weights = {};
        private float[] spheres = {};
        private int[] indices = {};
        private int count;
        private int indexCount;
        private int highestBone = -1;
        private boolean built;

        private Builder(int capacity) {
            resize(capacity);
        }

        /** The number of vertices so far, which is the index of the next. */
        public int vertexCount() {
            return count;
        }

        /** Adds a vertex that no bone moves, with an edge scale of 1. */
        public Builder vertex(
                float x, float y, float z, float normalX, float normalY, float normalZ, float u, float v) {
            requireOpen();
            Require.finite("position", x, y, z);
            Require.finite("normal", normalX, normalY, normalZ);
            Require.finite("u", u);
            Require.finite("v", v);
            if (count == deformations.length) {
                resize(count + Math.max(64, count / 2));
            }
            int at = count * GEOMETRY;
            geometry[at] = x;
            geometry[at + 1] = y;
            geometry[at + 2] = z;
            geometry[at + 3] = normalX;
            geometry[at + 4] = normalY;
            geometry[at + 5] = normalZ;
            surface[count * SURFACE] = u;
            surface[count * SURFACE + 1] = v;
            surface[count * SURFACE + 4] = 1;
            int first = count++ * INFLUENCES;
            bones[first] = bones[first + 1] = bones[first + 2] = bones[first + 3] = -1;
            weights[first] = 1;
            return this;
        }

        /** Sets where the vertex reads a sub-texture. */
        public Builder extraUv(float u, float v) {
            int at = last() * SURFACE;
            Require.finite("v", v);
            surface[at + 2] = Require.finite("u", u);
            surface[at + 3] = v;
            return this;
        }

        /** Sets the vertex's factor on the width of the outline. */
        public Builder edgeScale(float scale) {
            surface[last() * SURFACE + 4] = Require.finite("scale", scale);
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
            int first = last() * INFLUENCES;
            float sum = weight0 + weight1 + weight2 + weight3;
            if (!(sum > 0 && Float.isFinite(sum))) {
                throw Require.broken("the sum of the weights", sum, "finite, > 0");
            }
            deformations[count - 1] = 0;
            int at = influence(first, bone0, weight0);
            at = influence(at, bone1, weight1);
            at = influence(at, bone2, weight2);
            for (at = influence(at, bone3, weight3); at < first + INFLUENCES; at++) {
                bones[at] = -1;
                weights[at] = 0;
            }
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
            if (spheres.length == 0) {
                spheres = new float[deformations.length * SPHERE];
            }
            int at = last() * SPHERE;
            spheres[at] = center.x();
            spheres[at + 1] = center.y();
            spheres[at + 2] = center.z();
            spheres[at + 3] = r0.x() / 2 - r1.x() / 2;
            spheres[at + 4] = r0.y() / 2 - r1.y() / 2;
            spheres[at + 5] = r0.z() / 2 - r1.z() / 2;
            deformations[count - 1] = SPHERICAL;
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
            deformations[count - 1] = DUAL_QUATERNION;
            return this;
        }

        /** Adds a triangle. Its vertices may be added later. */
        public Builder triangle(int a, int b, int c) {
            reserveIndices(3);
            indices[indexCount++] = a;
            indices[indexCount++] = b;
            indices[indexCount++] = c;
            return this;
        }

        /** Adds triangles from a copy of {@code vertices}, three indices each. */
        public Builder triangles(int[] vertices) {
            if (vertices.length % 3 != 0) {
                throw Require.broken("vertices.length", vertices.length, "a multiple of 3");
            }
            reserveIndices(vertices.length);
            System.arraycopy(vertices, 0, indices, indexCount, vertices.length);
            indexCount += vertices.length;
            return this;
        }

        /** Checks the indices and hands the data over to the mesh, after which this builder takes no more. */
        public SkinnedMesh build() {
            for (int i = 0; i < indexCount; i++) {
                Require.index("a triangle's vertex", indices[i], count);
            }
            built = true;
            return new SkinnedMesh(this);
        }

        private int influence(int at, int bone, float weight) {
            if (weight == 0) {
                return at;
            }
            bones[at] = Require.within("bone", bone, -1, Integer.MAX_VALUE);
            weights[at] = weight;
            highestBone = Math.max(highestBone, bone);
            return at + 1;
        }

        private int last() {
            requireOpen();
            if (count == 0) {
                throw new IllegalStateException("this applies to the last vertex, and there is none yet");
            }
            return count - 1;
        }

        private void requireOpen() {
            if (built) {
                throw new IllegalStateException("the mesh has been built; start another builder");
            }
        }

        private void reserveIndices(int more) {
            requireOpen();
            if (indexCount + more > indices.length) {
                indices = Arrays.copyOf(indices, indexCount + Math.max(more, indexCount / 2));
            }
        }

        private void resize(int capacity) {
            geometry = Arrays.copyOf(geometry, Math.multiplyExact(capacity, GEOMETRY));
            surface = Arrays.copyOf(surface, capacity * SURFACE);
            deformations = Arrays.copyOf(deformations, capacity);
            bones = Arrays.copyOf(bones, capacity * INFLUENCES);
            weights = Arrays.copyOf(weights, capacity * INFLUENCES);
            if (spheres.length > 0) {
                spheres = Arrays.copyOf(spheres, capacity * SPHERE);
            }
        }
    }
}
