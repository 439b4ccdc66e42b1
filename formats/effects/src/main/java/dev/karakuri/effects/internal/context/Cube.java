package dev.karakuri.effects.internal.context;

import dev.karakuri.particles.ParticleMesh;
import java.util.Arrays;

/** The mesh that stands in for a model which cannot be had: a cube of side 1. */
final class Cube {
    private Cube() {}

    static ParticleMesh named(String name) {
        float[] positions = new float[72];
        float[] normals = new float[72];
        float[] uvs = new float[48];
        int[] indices = new int[36];
        for (int vertex = 0; vertex < 24; vertex++) {
            int axis = vertex / 8;
            normals[3 * vertex + axis] = (vertex & 4) == 0 ? -1 : 1;
            positions[3 * vertex + axis] = normals[3 * vertex + axis] / 2;
            for (int across = 0; across < 2; across++) {
                uvs[2 * vertex + across] = (float) (vertex >> across & 1);
                positions[3 * vertex + (axis + 1 + across) % 3] = uvs[2 * vertex + across] - 0.5f;
            }
        }
        int[] corners = {0, 1, 3, 0, 3, 2};
        Arrays.setAll(indices, i -> i / 6 * 4 + corners[i % 6]);
        return ParticleMesh.builder(name)
                .add(positions, normals, uvs, indices, null, 0xffffff)
                .build();
    }
}
