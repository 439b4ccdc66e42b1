package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.gltf.internal.export.rig.Armature;
import java.util.Arrays;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One material's triangles, with only the vertices that they use, in glTF's space and winding. Engines copy a primitive's
 * vertices and morph targets whole, so sharing all of the model's would multiply their memory by the number of materials.
 */
final class Submesh {
    /** Each vertex's index in the model, ascending. */
    final int[] vertices;

    /** Three of its own vertices for each triangle, anticlockwise from the front. */
    final int[] indices;

    final float[] positions;
    final float[] uvs;

    private final SkinnedMesh mesh;
    private final @Nullable DeformedMesh rest;

    /** {@code corners} has three of the model's vertices for each triangle, and is not empty. */
    Submesh(SkinnedMesh mesh, int[] corners) {
        this(mesh, corners, null);
    }

    /** The same with the positions and normals of {@code rest}, for a mesh that was not bound where it rests. */
    Submesh(SkinnedMesh mesh, int[] corners, @Nullable DeformedMesh rest) {
        this.rest = rest;
        this.mesh = mesh;
        vertices = distinct(corners);
        indices = new int[corners.length];
        for (int at = 0; at < corners.length; at += 3) {
            indices[at] = indexOf(corners[at]);
            indices[at + 1] = indexOf(corners[at + 2]);
            indices[at + 2] = indexOf(corners[at + 1]);
        }
        positions = new float[3 * vertices.length];
        uvs = new float[2 * vertices.length];
        Vector3f position = new Vector3f();
        Vector2f uv = new Vector2f();
        for (int i = 0; i < vertices.length; i++) {
            store(Armature.toMetres(atRest(vertices[i], false, position)), positions, i);
            uvs[2 * i] = mesh.uv(vertices[i], uv).x;
            uvs[2 * i + 1] = uv.y;
        }
    }

    private Vector3f atRest(int vertex, boolean normal, Vector3f dest) {
        if (rest == null) {
            return normal ? mesh.normal(vertex, dest) : mesh.position(vertex, dest);
        }
        int at = vertex * rest.stride() + (normal ? rest.normalOffset() : rest.positionOffset());
        return dest.set(rest.vertices()[at], rest.vertices()[at + 1], rest.vertices()[at + 2]);
    }

    /** Its own index for one of the model's vertices, or a negative number. */
    int indexOf(int vertex) {
        return vertex < vertices[0] || vertex > vertices[vertices.length - 1]
                ? -1
                : Arrays.binarySearch(vertices, vertex);
    }

    /** The normal of the triangle whose first corner is {@code indices[at]}, as long as twice its area. */
    Vector3f faceNormal(int at, Vector3f dest) {
        int a = 3 * indices[at];
        int b = 3 * indices[at + 1];
        int c = 3 * indices[at + 2];
        return dest.set(positions[b], positions[b + 1], positions[b + 2])
                .sub(positions[a], positions[a + 1], positions[a + 2])
                .cross(
                        positions[c] - positions[a],
                        positions[c + 1] - positions[a + 1],
                        positions[c + 2] - positions[a + 2]);
    }

    /** Unit normals. One of no length is replaced by that of the faces round it, or failing that points up. */
    float[] normals() {
        float[] normals = new float[positions.length];
        Vector3f normal = new Vector3f();
        for (int at = 0; at < indices.length; at += 3) {
            faceNormal(at, normal);
            for (int corner = at; corner < at + 3; corner++) {
                normals[3 * indices[corner]] += normal.x;
                normals[3 * indices[corner] + 1] += normal.y;
                normals[3 * indices[corner] + 2] += normal.z;
            }
        }
        for (int i = 0; i < vertices.length; i++) {
            if (!normalize(atRest(vertices[i], true, normal).mul(1, 1, -1))
                    && !normalize(normal.set(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]))) {
                normal.set(0, 1, 0);
            }
            store(normal, normals, i);
        }
        return normals;
    }

    private static boolean normalize(Vector3f vector) {
        float squared = vector.lengthSquared();
        boolean usable = squared >= Float.MIN_NORMAL && Float.isFinite(squared);
        if (usable) {
            vector.normalize();
        }
        return usable;
    }

    private static int[] distinct(int[] values) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        int count = 1;
        for (int value : sorted) {
            if (value != sorted[count - 1]) {
                sorted[count++] = value;
            }
        }
        return Arrays.copyOf(sorted, count);
    }

    private static void store(Vector3f vector, float[] dest, int index) {
        dest[3 * index] = vector.x;
        dest[3 * index + 1] = vector.y;
        dest[3 * index + 2] = vector.z;
    }
}
