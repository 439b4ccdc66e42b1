package dev.karakuri.scene.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Simplifies a mesh by vertex clustering (Rossignac and Borrel): it needs no topology, so it works on any model. */
final class Clustering {
    /** Vertices that face opposite ways stay apart, so that thin parts keep both sides. */
    private record Cell(int x, int y, int z, int facing) {}

    private Clustering() {}

    /** Merges the vertices of each part within each cube of side {@code cell}, and drops triangles that collapse. */
    static PropMesh simplify(PropMesh mesh, float cell) {
        float[] source = mesh.vertices();
        float[] vertices = new float[source.length];
        int[] indices = new int[mesh.indices().length];
        int[] corners = new int[3];
        List<PropMesh.Part> parts = new ArrayList<>();
        int vertexCount = 0;
        int indexCount = 0;
        for (PropMesh.Part part : mesh.parts()) {
            Map<Cell, Integer> kept = new HashMap<>();
            int firstIndex = indexCount;
            for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i += 3) {
                for (int corner = 0; corner < 3; corner++) {
                    int at = mesh.indices()[i + corner] * PropMesh.STRIDE;
                    Integer known = kept.putIfAbsent(cellOf(source, at, cell), vertexCount);
                    if (known == null) {
                        System.arraycopy(source, at, vertices, vertexCount * PropMesh.STRIDE, PropMesh.STRIDE);
                    }
                    corners[corner] = known == null ? vertexCount++ : known;
                }
                if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) {
                    System.arraycopy(corners, 0, indices, indexCount, 3);
                    indexCount += 3;
                }
            }
            parts.add(new PropMesh.Part(firstIndex, indexCount - firstIndex, part.texture()));
        }
        return new PropMesh(
                Arrays.copyOf(vertices, vertexCount * PropMesh.STRIDE), Arrays.copyOf(indices, indexCount), parts);
    }

    private static Cell cellOf(float[] vertices, int at, float cell) {
        int normal = at + PropMesh.NORMAL;
        return new Cell(
                Math.round(vertices[at] / cell),
                Math.round(vertices[at + 1] / cell),
                Math.round(vertices[at + 2] / cell),
                vertices[normal] + vertices[normal + 1] + vertices[normal + 2] < 0 ? 0 : 1);
    }
}
