package dev.karakuri.mmd.internal.convert;

import dev.karakuri.mmd.PmxVertex;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.AccessorySections.Mesh;
import dev.karakuri.mmd.internal.sections.PackedMesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Appends an accessory's mesh to a model's: its polygons as fans, sorted by material. Vertices keep their order, and one
 * that has several normals gets a copy after them for each further one.
 */
final class Triangulator {
    private static final int NONE = -1;

    private final Mesh mesh;
    private final RepairLog.Numbers part;
    private final PackedMesh dest;
    private final int first;
    private final int vertexCount;

    /** For each of the mesh's vertices, the normal that it was first used with. */
    private final int[] normalOf;

    /** By vertex and normal. */
    private final Map<Long, Integer> copies = new HashMap<>();

    private final Matrix3f normalMatrix = new Matrix3f();
    private final Vector3f vector = new Vector3f();

    /** {@code dest} has room for the triangles. */
    Triangulator(Mesh mesh, RepairLog.Numbers part, PackedMesh dest) {
        this.mesh = mesh;
        this.part = part;
        this.dest = dest;
        first = dest.vertexCount;
        vertexCount = mesh.positions.length / 3;
        normalOf = new int[vertexCount];
        Arrays.fill(normalOf, NONE);
    }

    /**
     * Returns the number of vertex indices of each material. A transform that mirrors leaves the order of the corners as
     * it is, as Direct3D does and as exporters expect.
     */
    int[] append(Matrix4f transform) {
        transform.normal(normalMatrix);
        addVertices(transform);
        int[] counts = new int[Math.max(1, mesh.materials.size())];
        for (int face = 0, at = 0; face < mesh.faceCount; face++, at += 1 + mesh.faces[at]) {
            counts[materialOf(face)] += isSound(at) ? 3 * (mesh.faces[at] - 2) : 0;
        }
        int firstIndex = dest.indexCount;
        int[] next = new int[counts.length];
        for (int material = 0; material < counts.length; material++) {
            next[material] = dest.indexCount;
            dest.indexCount += counts[material];
        }
        int[] normals = normalIndices();
        for (int face = 0, at = 0; face < mesh.faceCount; face++, at += 1 + mesh.faces[at]) {
            int material = materialOf(face);
            int corners = isSound(at) ? mesh.faces[at] : 0;
            for (int corner = 2; corner < corners; corner++) {
                dest.indices[next[material]++] = vertexAt(at + 1, normals);
                dest.indices[next[material]++] = vertexAt(at + corner, normals);
                dest.indices[next[material]++] = vertexAt(at + corner + 1, normals);
            }
        }
        if (normals.length == 0) {
            smoothNormals(firstIndex);
        }
        return counts;
    }

    private void addVertices(Matrix4f transform) {
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            int at = newVertex() * PackedMesh.SURFACE;
            put(transform.transformPosition(PackedMesh.get(mesh.positions, 3 * vertex, vector)), at);
            if (2 * vertex < mesh.uvs.length) {
                System.arraycopy(mesh.uvs, 2 * vertex, dest.surface, at + 6, 2);
            }
        }
    }

    private int newVertex() {
        if (dest.vertexCount == dest.skinnings.length) {
            dest.reserve(dest.vertexCount + dest.vertexCount / 2 + 1);
        }
        dest.setSkinning(dest.vertexCount, PmxVertex.Skinning.BDEF1, 1);
        dest.bones[4 * dest.vertexCount] = NONE;
        return dest.vertexCount++;
    }

    private int materialOf(int face) {
        int listed = mesh.faceMaterials.length;
        int material = listed == 0 || mesh.materials.isEmpty() ? 0 : mesh.faceMaterials[Math.min(face, listed - 1)];
        if (material != 0 && (material < 0 || material >= mesh.materials.size())) {
            part.note("bad-material", "a face names no material; drawn with the first");
            return 0;
        }
        return material;
    }

    /** Lines and points, which Metasequoia keeps as faces, are not drawn. */
    private boolean isSound(int at) {
        for (int corner = 1; corner <= mesh.faces[at]; corner++) {
            if (mesh.faces[at + corner] < 0 || mesh.faces[at + corner] >= vertexCount) {
                part.note("bad-triangle", "a corner is not a vertex; dropped its face");
                return false;
            }
        }
        return mesh.faces[at] >= 3;
    }

    /** The normal of each corner, laid out as the faces are; empty if the mesh has none that fit. */
    private int[] normalIndices() {
        if (mesh.normals.length == 0) {
            return new int[0];
        }
        int[] indices = mesh.normalFaces.length == 0 ? mesh.faces : mesh.normalFaces;
        boolean fits = indices.length == mesh.faces.length;
        for (int at = 0; fits && at < indices.length; at += 1 + mesh.faces[at]) {
            fits = indices[at] == mesh.faces[at];
            for (int corner = 1; corner <= mesh.faces[at]; corner++) {
                fits &= indices[at + corner] >= 0 && indices[at + corner] < mesh.normals.length / 3;
            }
        }
        if (!fits) {
            part.note("bad-normal", "its normals do not fit its faces; took them from the triangles");
        }
        return fits ? indices : new int[0];
    }

    private int vertexAt(int corner, int[] normals) {
        int vertex = mesh.faces[corner];
        int normal = normals.length == 0 ? NONE : normals[corner];
        if (normalOf[vertex] == NONE && normal != NONE) {
            normalOf[vertex] = normal;
            setNormal(first + vertex, normal);
        }
        if (normalOf[vertex] == normal) {
            return first + vertex;
        }
        return copies.computeIfAbsent((long) vertex * mesh.normals.length + normal, unused -> {
            int copy = newVertex();
            System.arraycopy(
                    dest.surface,
                    (first + vertex) * PackedMesh.SURFACE,
                    dest.surface,
                    copy * PackedMesh.SURFACE,
                    PackedMesh.SURFACE);
            setNormal(copy, normal);
            return copy;
        });
    }

    private void setNormal(int vertex, int normal) {
        putNormal(normalMatrix.transform(PackedMesh.get(mesh.normals, 3 * normal, vector)), vertex);
    }

    private void smoothNormals(int firstIndex) {
        float[] sums = dest.normalSums(dest.indices, firstIndex, dest.indexCount, first);
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            putNormal(PackedMesh.get(sums, 3 * vertex, vector), first + vertex);
        }
    }

    private void putNormal(Vector3f normal, int vertex) {
        put(normal.lengthSquared() == 0 ? normal.set(0, 1, 0) : normal.normalize(), vertex * PackedMesh.SURFACE + 3);
    }

    private void put(Vector3f value, int at) {
        dest.surface[at] = value.x;
        dest.surface[at + 1] = value.y;
        dest.surface[at + 2] = value.z;
    }
}
