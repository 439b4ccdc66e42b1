package dev.karakuri.mmd.internal.sections;

import dev.karakuri.mmd.PmxVertex;
import java.util.Arrays;
import org.joml.Vector3f;

/** The arrays behind a mesh. They may be longer than the counts need. */
public final class PackedMesh {
    /** Floats for each vertex in {@link #surface}: position, normal, UV and then the edge scale. */
    public static final int SURFACE = 9;
    /** Floats for each vertex in {@link #spheres}: SDEF's centre, R0 and R1. */
    public static final int SPHERE = 9;

    private static final PmxVertex.Skinning[] SKINNINGS = PmxVertex.Skinning.values();

    public float[] surface = {};
    public float[] extraUvs = {};
    public byte[] skinnings = {};
    public int[] bones = {};
    public float[] weights = {};
    /** Empty until a vertex uses SDEF. */
    public float[] spheres = {};

    public int vertexCount;
    public int[] indices = {};
    public int indexCount;

    public final int extraUvCount;

    public PackedMesh(int extraUvCount) {
        this.extraUvCount = extraUvCount;
    }

    /** How many of a vertex's four bones count. */
    public static int boneCount(PmxVertex.Skinning skinning) {
        return skinning == PmxVertex.Skinning.BDEF1
                ? 1
                : skinning == PmxVertex.Skinning.BDEF2 || skinning == PmxVertex.Skinning.SDEF ? 2 : 4;
    }

    public PmxVertex.Skinning skinning(int vertex) {
        return SKINNINGS[skinnings[vertex]];
    }

    public PackedMesh copy() {
        PackedMesh copy = new PackedMesh(extraUvCount);
        copy.surface = surface.clone();
        copy.extraUvs = extraUvs.clone();
        copy.skinnings = skinnings.clone();
        copy.bones = bones.clone();
        copy.weights = weights.clone();
        copy.spheres = spheres.clone();
        copy.vertexCount = vertexCount;
        copy.indices = indices.clone();
        copy.indexCount = indexCount;
        return copy;
    }

    public void reserve(int vertices) {
        surface = Arrays.copyOf(surface, vertices * SURFACE);
        extraUvs = Arrays.copyOf(extraUvs, vertices * 4 * extraUvCount);
        skinnings = Arrays.copyOf(skinnings, vertices);
        bones = Arrays.copyOf(bones, 4 * vertices);
        weights = Arrays.copyOf(weights, 4 * vertices);
        spheres = Arrays.copyOf(spheres, spheres.length == 0 ? 0 : vertices * SPHERE);
    }

    /** Sets the kind, and what follows from it: the bones that it lacks, and the weights that a file leaves out. */
    @SuppressWarnings("EnumOrdinal") // The constants are in the order of the file's codes.
    public void setSkinning(int vertex, PmxVertex.Skinning skinning, float weight0) {
        int at = 4 * vertex;
        skinnings[vertex] = (byte) skinning.ordinal();
        int used = boneCount(skinning);
        if (used < 4) {
            bones[at + 1] = used == 1 ? -1 : bones[at + 1];
            bones[at + 2] = -1;
            bones[at + 3] = -1;
        }
        weights[at] = used == 1 ? 1 : weight0;
        weights[at + 1] = 1 - weights[at];
        weights[at + 2] = 0;
        weights[at + 3] = 0;
        if (skinning == PmxVertex.Skinning.SDEF && spheres.length == 0) {
            spheres = new float[skinnings.length * SPHERE];
        }
    }

    /** Three floats for each vertex from {@code firstVertex} on: the sum of the normals of some triangles, by area. */
    public float[] normalSums(int[] triangles, int from, int to, int firstVertex) {
        float[] sums = new float[3 * (vertexCount - firstVertex)];
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        for (int i = from; i < to; i += 3) {
            get(surface, triangles[i] * SURFACE, a);
            get(surface, triangles[i + 1] * SURFACE, b)
                    .sub(a)
                    .cross(get(surface, triangles[i + 2] * SURFACE, c).sub(a));
            for (int corner = 0; corner < 3; corner++) {
                int at = 3 * (triangles[i + corner] - firstVertex);
                sums[at] += b.x;
                sums[at + 1] += b.y;
                sums[at + 2] += b.z;
            }
        }
        return sums;
    }

    public static Vector3f get(float[] values, int at, Vector3f dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }
}
