package dev.karakuri.mmd;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;

/** A model's vertices and triangles, packed in arrays so that millions fit. Vertices are copied in and out. */
public final class PmxMesh {
    /** Floats for each vertex in {@link #surface}: position, normal, UV and then the edge scale. */
    static final int SURFACE = 9;
    /** Floats for each vertex in {@link #spheres}: SDEF's centre, R0 and R1. */
    static final int SPHERE = 9;

    float[] surface = {};
    float[] extraUvs = {};
    byte[] skinnings = {};
    int[] bones = {};
    float[] weights = {};
    /** Empty until a vertex uses SDEF. */
    float[] spheres = {};

    int vertexCount;
    int[] indices = {};
    int indexCount;

    private final int extraUvCount;

    /** An empty mesh whose vertices have {@code extraUvCount} extra UVs, 0 to 4. */
    public PmxMesh(int extraUvCount) {
        if (extraUvCount < 0 || extraUvCount > 4) {
            throw new IllegalArgumentException("extraUvCount is " + extraUvCount + "; need 0 to 4");
        }
        this.extraUvCount = extraUvCount;
    }

    /** How many extra UVs each vertex has. */
    public int extraUvCount() {
        return extraUvCount;
    }

    /** The number of vertices. */
    public int vertexCount() {
        return vertexCount;
    }

    /** The number of whole triangles. */
    public int triangleCount() {
        return indexCount / 3;
    }

    /** Appends a copy of {@code vertex}, and returns its index. */
    public int addVertex(PmxVertex vertex) {
        if (vertexCount == skinnings.length) {
            reserve(Math.max(64, 2 * vertexCount));
        }
        setVertex(vertexCount++, vertex);
        return vertexCount - 1;
    }

    /** Replaces a vertex with a copy of {@code vertex}. */
    public void setVertex(int index, PmxVertex vertex) {
        int at = Objects.checkIndex(index, vertexCount) * SURFACE;
        put(vertex.position, surface, at);
        put(vertex.normal, surface, at + 3);
        surface[at + 6] = vertex.uv.x;
        surface[at + 7] = vertex.uv.y;
        surface[at + 8] = vertex.edgeScale;
        System.arraycopy(vertex.extraUvs, 0, extraUvs, index * 4 * extraUvCount, 4 * extraUvCount);
        setSkinning(index, vertex.skinning, vertex.weights[0]);
        int used = vertex.skinning.bones;
        System.arraycopy(vertex.bones, 0, bones, 4 * index, used);
        if (used == 4) {
            System.arraycopy(vertex.weights, 0, weights, 4 * index, 4);
        }
        if (vertex.skinning == PmxVertex.Skinning.SDEF) {
            put(vertex.sdefCentre, spheres, index * SPHERE);
            put(vertex.sdefR0, spheres, index * SPHERE + 3);
            put(vertex.sdefR1, spheres, index * SPHERE + 6);
        }
    }

    /** Copies a vertex to {@code dest}, and returns that. SDEF's points are set only for a vertex that has them. */
    public PmxVertex vertex(int index, PmxVertex dest) {
        int at = Objects.checkIndex(index, vertexCount) * SURFACE;
        get(surface, at, dest.position);
        get(surface, at + 3, dest.normal);
        dest.uv.set(surface[at + 6], surface[at + 7]);
        dest.edgeScale = surface[at + 8];
        System.arraycopy(extraUvs, index * 4 * extraUvCount, dest.extraUvs, 0, 4 * extraUvCount);
        dest.skinning = skinning(index);
        System.arraycopy(bones, 4 * index, dest.bones, 0, 4);
        System.arraycopy(weights, 4 * index, dest.weights, 0, 4);
        if (dest.skinning == PmxVertex.Skinning.SDEF) {
            get(spheres, index * SPHERE, dest.sdefCentre);
            get(spheres, index * SPHERE + 3, dest.sdefR0);
            get(spheres, index * SPHERE + 6, dest.sdefR1);
        }
        return dest;
    }

    /** Appends a triangle, whose front is clockwise. */
    public void addTriangle(int a, int b, int c) {
        if (indexCount + 3 > indices.length) {
            indices = Arrays.copyOf(indices, Math.max(192, 2 * indexCount));
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    /** A copy of the vertex indices, three for each triangle. */
    public int[] indices() {
        return Arrays.copyOf(indices, indexCount);
    }

    /** Replaces all the triangles with a copy of {@code indices}. */
    public void setIndices(int[] indices) {
        this.indices = indices.clone();
        indexCount = indices.length;
    }

    PmxVertex.Skinning skinning(int vertex) {
        return PmxCodes.SKINNINGS.get(skinnings[vertex]);
    }

    PmxMesh copy() {
        PmxMesh copy = new PmxMesh(extraUvCount);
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

    void reserve(int vertices) {
        surface = Arrays.copyOf(surface, vertices * SURFACE);
        extraUvs = Arrays.copyOf(extraUvs, vertices * 4 * extraUvCount);
        skinnings = Arrays.copyOf(skinnings, vertices);
        bones = Arrays.copyOf(bones, 4 * vertices);
        weights = Arrays.copyOf(weights, 4 * vertices);
        spheres = Arrays.copyOf(spheres, spheres.length == 0 ? 0 : vertices * SPHERE);
    }

    /** Sets the kind, and what follows from it: the bones that it lacks, and the weights that a file leaves out. */
    void setSkinning(int vertex, PmxVertex.Skinning skinning, float weight0) {
        int at = 4 * vertex;
        skinnings[vertex] = skinning.code;
        for (int unused = skinning.bones; unused < 4; unused++) {
            bones[at + unused] = -1;
        }
        weights[at] = skinning.bones == 1 ? 1 : weight0;
        weights[at + 1] = 1 - weights[at];
        weights[at + 2] = 0;
        weights[at + 3] = 0;
        if (skinning == PmxVertex.Skinning.SDEF && spheres.length == 0) {
            spheres = new float[skinnings.length * SPHERE];
        }
    }

    static Vector3f get(float[] values, int at, Vector3f dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    private static void put(Vector3f value, float[] dest, int at) {
        dest[at] = value.x;
        dest[at + 1] = value.y;
        dest[at + 2] = value.z;
    }
}
