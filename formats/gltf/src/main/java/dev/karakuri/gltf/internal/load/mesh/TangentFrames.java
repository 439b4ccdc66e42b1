package dev.karakuri.gltf.internal.load.mesh;

import java.util.List;
import org.joml.Vector3f;

/** Makes the normals and tangents that a file leaves out. */
final class TangentFrames {
    private TangentFrames() {}

    /** The normal of each vertex's triangle, where no vertex has two. */
    static float[] flatNormals(float[] positions, List<int[]> triangles) {
        float[] normals = new float[positions.length];
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        for (int[] corners : triangles) {
            for (int at = 0; at < corners.length; at += 3) {
                edge(positions, corners[at], corners[at + 1], first);
                ToModelSpace.unit(first.cross(edge(positions, corners[at], corners[at + 2], second)));
                add(first, corners, at, normals);
            }
        }
        return normals;
    }

    /** For each vertex the mean direction in which u grows, and the sign that points the bitangent up the image. */
    static float[] tangents(float[] positions, float[] normals, float[] uvs, List<int[]> triangles) {
        float[] across = new float[positions.length];
        float[] up = new float[positions.length];
        Vector3f first = new Vector3f();
        Vector3f second = new Vector3f();
        Vector3f sum = new Vector3f();
        for (int[] corners : triangles) {
            for (int at = 0; at < corners.length; at += 3) {
                edge(positions, corners[at], corners[at + 1], first);
                edge(positions, corners[at], corners[at + 2], second);
                float u1 = uvs[2 * corners[at + 1]] - uvs[2 * corners[at]];
                float v1 = uvs[2 * corners[at + 1] + 1] - uvs[2 * corners[at] + 1];
                float u2 = uvs[2 * corners[at + 2]] - uvs[2 * corners[at]];
                float v2 = uvs[2 * corners[at + 2] + 1] - uvs[2 * corners[at] + 1];
                float sign = Math.signum(u1 * v2 - u2 * v1);
                add(first.mul(sign * v2, sum).fma(-sign * v1, second), corners, at, across);
                add(first.mul(sign * u2, sum).fma(-sign * u1, second), corners, at, up);
            }
        }
        float[] tangents = new float[positions.length / 3 * 4];
        for (int vertex = 0; 3 * vertex < positions.length; vertex++) {
            Vector3f normal = ToModelSpace.unit(vector(normals, vertex, first));
            Vector3f tangent = vector(across, vertex, second);
            ToModelSpace.unit(tangent.fma(-tangent.dot(normal), normal));
            tangents[4 * vertex] = tangent.x;
            tangents[4 * vertex + 1] = tangent.y;
            tangents[4 * vertex + 2] = tangent.z;
            tangents[4 * vertex + 3] = normal.cross(tangent).dot(vector(up, vertex, sum)) < 0 ? -1 : 1;
        }
        return tangents;
    }

    private static Vector3f vector(float[] values, int vertex, Vector3f dest) {
        return dest.set(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }

    private static Vector3f edge(float[] positions, int from, int to, Vector3f dest) {
        return vector(positions, to, dest).sub(positions[3 * from], positions[3 * from + 1], positions[3 * from + 2]);
    }

    private static void add(Vector3f value, int[] corners, int first, float[] sums) {
        for (int at = first; at < first + 3; at++) {
            sums[3 * corners[at]] += value.x;
            sums[3 * corners[at] + 1] += value.y;
            sums[3 * corners[at] + 2] += value.z;
        }
    }
}
