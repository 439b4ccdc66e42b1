package dev.karakuri.mmd;

import dev.karakuri.mmd.internal.sections.PackedMesh;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;

/** A model's vertices and triangles, packed in arrays so that millions fit. Vertices are copied in and out. */
public final class PmxMesh {
    final PackedMesh packed;

    /** An empty mesh whose vertices have {@code extraUvCount} extra UVs, 0 to 4. */
    public PmxMesh(int extraUvCount) {
        if (extraUvCount < 0 || extraUvCount > 4) {
            throw new IllegalArgumentException("extraUvCount is " + extraUvCount + "; need 0 to 4");
        }
        packed = new PackedMesh(extraUvCount);
    }

    PmxMesh(PackedMesh packed) {
        this.packed = packed;
    }

    /** How many extra UVs each vertex has. */
    public int extraUvCount() {
        return packed.extraUvCount;
    }

    /** The number of vertices. */
    public int vertexCount() {
        return packed.vertexCount;
    }

    /** The number of whole triangles. */
    public int triangleCount() {
        return packed.indexCount / 3;
    }

    /** Appends a copy of {@code vertex}, and returns its index. */
    public int addVertex(PmxVertex vertex) {
        if (packed.vertexCount == packed.skinnings.length) {
            packed.reserve(Math.max(64, 2 * packed.vertexCount));
        }
        setVertex(packed.vertexCount++, vertex);
        return packed.vertexCount - 1;
    }

    /** Replaces a vertex with a copy of {@code vertex}. */
    public void setVertex(int index, PmxVertex vertex) {
        int at = Objects.checkIndex(index, packed.vertexCount) * PackedMesh.SURFACE;
        put(vertex.position, packed.surface, at);
        put(vertex.normal, packed.surface, at + 3);
        packed.surface[at + 6] = vertex.uv.x;
        packed.surface[at + 7] = vertex.uv.y;
        packed.surface[at + 8] = vertex.edgeScale;
        System.arraycopy(vertex.extraUvs, 0, packed.extraUvs, index * 4 * packed.extraUvCount, 4 * packed.extraUvCount);
        packed.setSkinning(index, vertex.skinning, vertex.weights[0]);
        int used = PackedMesh.boneCount(vertex.skinning);
        System.arraycopy(vertex.bones, 0, packed.bones, 4 * index, used);
        if (used == 4) {
            System.arraycopy(vertex.weights, 0, packed.weights, 4 * index, 4);
        }
        if (vertex.skinning == PmxVertex.Skinning.SDEF) {
            put(vertex.sdefCentre, packed.spheres, index * PackedMesh.SPHERE);
            put(vertex.sdefR0, packed.spheres, index * PackedMesh.SPHERE + 3);
            put(vertex.sdefR1, packed.spheres, index * PackedMesh.SPHERE + 6);
        }
    }

    /** Copies a vertex to {@code dest}, and returns that. SDEF's points are set only for a vertex that has them. */
    public PmxVertex vertex(int index, PmxVertex dest) {
        int at = Objects.checkIndex(index, packed.vertexCount) * PackedMesh.SURFACE;
        PackedMesh.get(packed.surface, at, dest.position);
        PackedMesh.get(packed.surface, at + 3, dest.normal);
        dest.uv.set(packed.surface[at + 6], packed.surface[at + 7]);
        dest.edgeScale = packed.surface[at + 8];
        System.arraycopy(packed.extraUvs, index * 4 * packed.extraUvCount, dest.extraUvs, 0, 4 * packed.extraUvCount);
        dest.skinning = packed.skinning(index);
        System.arraycopy(packed.bones, 4 * index, dest.bones, 0, 4);
        System.arraycopy(packed.weights, 4 * index, dest.weights, 0, 4);
        if (dest.skinning == PmxVertex.Skinning.SDEF) {
            PackedMesh.get(packed.spheres, index * PackedMesh.SPHERE, dest.sdefCentre);
            PackedMesh.get(packed.spheres, index * PackedMesh.SPHERE + 3, dest.sdefR0);
            PackedMesh.get(packed.spheres, index * PackedMesh.SPHERE + 6, dest.sdefR1);
        }
        return dest;
    }

    /** Appends a triangle, whose front is clockwise. */
    public void addTriangle(int a, int b, int c) {
        if (packed.indexCount + 3 > packed.indices.length) {
            packed.indices = Arrays.copyOf(packed.indices, Math.max(192, 2 * packed.indexCount));
        }
        packed.indices[packed.indexCount++] = a;
        packed.indices[packed.indexCount++] = b;
        packed.indices[packed.indexCount++] = c;
    }

    /** A copy of the vertex indices, three for each triangle. */
    public int[] indices() {
        return Arrays.copyOf(packed.indices, packed.indexCount);
    }

    /** Replaces all the triangles with a copy of {@code indices}. */
    public void setIndices(int[] indices) {
        packed.indices = indices.clone();
        packed.indexCount = indices.length;
    }

    private static void put(Vector3f value, float[] dest, int at) {
        dest[at] = value.x;
        dest[at + 1] = value.y;
        dest[at + 2] = value.z;
    }
}
