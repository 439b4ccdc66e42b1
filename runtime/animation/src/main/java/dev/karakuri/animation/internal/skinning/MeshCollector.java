package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.skinning.PackedMesh.DUAL_QUATERNION;
import static dev.karakuri.animation.internal.skinning.PackedMesh.GEOMETRY;
import static dev.karakuri.animation.internal.skinning.PackedMesh.INFLUENCES;
import static dev.karakuri.animation.internal.skinning.PackedMesh.SPHERE;
import static dev.karakuri.animation.internal.skinning.PackedMesh.SPHERICAL;
import static dev.karakuri.animation.internal.skinning.PackedMesh.SURFACE;

import dev.karakuri.animation.internal.check.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;

/** The growing arrays of a mesh that is being built, from checked values. What is set applies to the last vertex. */
public final class MeshCollector {
    private float[] geometry = {};
    private float[] surface = {};
    private byte[] deformations = {};

    /** Joint j is -2 - j until the number of bones is known. */
    private int[] bones = {};

    private float[] weights = {};
    private float[] spheres = {};
    private float[] colors = {};
    private float[] tangents = {};
    private final List<PackedMesh.Joint> joints = new ArrayList<>();
    private int[] indices = {};
    private int count;
    private int indexCount;
    private int highestBone = -1;
    private boolean built;

    public MeshCollector(int capacity) {
        resize(capacity);
    }

    public int count() {
        return count;
    }

    public void add(float x, float y, float z, float normalX, float normalY, float normalZ, float u, float v) {
        requireOpen();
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
    }

    public void setExtraUv(float u, float v) {
        int at = last() * SURFACE;
        surface[at + 2] = u;
        surface[at + 3] = v;
    }

    public void setEdgeScale(float scale) {
        surface[last() * SURFACE + 4] = scale;
    }

    public void setColor(float red, float green, float blue, float alpha) {
        int at = 4 * last();
        if (colors.length == 0) {
            colors = whiteFrom(0, new float[4 * deformations.length]);
        }
        set(colors, at, red, green, blue, alpha);
    }

    public void setTangent(float x, float y, float z, float sign) {
        int at = 4 * last();
        if (tangents.length == 0) {
            tangents = new float[4 * deformations.length];
        }
        set(tangents, at, x, y, z, sign);
    }

    /** Returns the joint's number. */
    public int addJoint(PackedMesh.Joint joint) {
        requireOpen();
        joints.add(joint);
        return joints.size() - 1;
    }

    /** What stands for a joint among the bones of {@link #mix}. */
    public int joint(int joint, float weight) {
        return weight == 0 ? -1 : -2 - Require.index("joint", joint, joints.size());
    }

    public void makeSpherical(Vector3fc center, Vector3fc r0, Vector3fc r1) {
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
    }

    public void makeDualQuaternion() {
        deformations[last()] = DUAL_QUATERNION;
    }

    public void addTriangle(int a, int b, int c) {
        reserveIndices(3);
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    public void addTriangles(int[] vertices) {
        reserveIndices(vertices.length);
        System.arraycopy(vertices, 0, indices, indexCount, vertices.length);
        indexCount += vertices.length;
    }

    /** Checks and returns the indices. It then takes no more, since its arrays are handed over without copying. */
    public int[] finish() {
        for (int i = 0; i < indexCount; i++) {
            Require.index("a triangle's vertex", indices[i], count);
        }
        built = true;
        return fitted(indices, indexCount);
    }

    public PackedMesh pack() {
        int[] matrices = fitted(bones, count * INFLUENCES);
        if (!joints.isEmpty()) {
            matrices = Arrays.stream(matrices)
                    .map(bone -> bone < -1 ? highestBone + ~bone : bone)
                    .toArray();
        }
        return new PackedMesh(
                fitted(geometry, count * GEOMETRY),
                fitted(surface, count * SURFACE),
                Arrays.copyOf(deformations, count),
                matrices,
                fitted(weights, count * INFLUENCES),
                fitted(spheres, spheres.length == 0 ? 0 : count * SPHERE),
                highestBone,
                List.copyOf(joints));
    }

    /** Four floats a vertex, or none. */
    public float[] colors() {
        return fitted(colors, colors.length == 0 ? 0 : 4 * count);
    }

    /** Four floats a vertex, or none. */
    public float[] tangents() {
        return fitted(tangents, tangents.length == 0 ? 0 : 4 * count);
    }

    /** Shares the last vertex linearly. */
    public void mix(
            int bone0, int bone1, int bone2, int bone3, float weight0, float weight1, float weight2, float weight3) {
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
    }

    private static void set(float[] array, int at, float x, float y, float z, float w) {
        array[at] = x;
        array[at + 1] = y;
        array[at + 2] = z;
        array[at + 3] = w;
    }

    private static float[] whiteFrom(int first, float[] colors) {
        Arrays.fill(colors, first, colors.length, 1);
        return colors;
    }

    private int influence(int at, int bone, float weight) {
        if (weight == 0) {
            return at;
        }
        bones[at] = bone;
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
        if (colors.length > 0) {
            colors = whiteFrom(colors.length, Arrays.copyOf(colors, 4 * capacity));
        }
        if (tangents.length > 0) {
            tangents = Arrays.copyOf(tangents, 4 * capacity);
        }
    }

    private static float[] fitted(float[] array, int length) {
        return array.length == length ? array : Arrays.copyOf(array, length);
    }

    private static int[] fitted(int[] array, int length) {
        return array.length == length ? array : Arrays.copyOf(array, length);
    }
}
