package dev.karakuri.scene.internal.lod;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scene.spi.PropMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Simplifies a mesh by vertex clustering (Rossignac and Borrel): it needs no topology, so it works on any model. */
final class VertexClustering {
    /** A model that would keep more than this share of its triangles is left as it is. */
    private static final double WORTHWHILE = 0.8;
    /** The mean of the normals round half of a cylinder is shorter than this. */
    private static final float CURLED = 0.7f;

    private record Cell(int x, int y, int z, int facing) {
        Cell(float x, float y, float z, float side, int facing) {
            this(Math.round(x / side), Math.round(y / side), Math.round(z / side), facing);
        }
    }

    private VertexClustering() {}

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

    /** Vertices that face opposite ways stay apart, so that thin parts keep both sides. */
    private static Cell cellOf(float[] vertices, int at, float cell) {
        int normal = at + PropMesh.NORMAL;
        int facing = vertices[normal] + vertices[normal + 1] + vertices[normal + 2] < 0 ? 0 : 1;
        return new Cell(vertices[at], vertices[at + 1], vertices[at + 2], cell, facing);
    }

    /**
     * The same for a model that keeps its materials. The vertices of a cube move to their mean, and each keeps its own
     * normal and texture coordinates, so no crack opens and no texture smears across a seam.
     */
    static Loaded<CharacterModel> simplify(Loaded<CharacterModel> model, RestMesh rest, float cell) {
        SkinnedMesh source = model.asset().mesh();
        Vector4f[] clusters = cluster(rest, source.vertexCount(), cell / CharacterModel.METRES_PER_UNIT);
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        CharacterModel.Builder simpler = CharacterModel.builder();
        int[] indices = source.indices();
        int[] copies = new int[clusters.length];
        Arrays.fill(copies, -1);
        int at = 0;
        int total = 0;
        for (SurfaceMaterial surface : model.asset().surfaces()) {
            int kept = 0;
            for (int end = at + 3 * surface.triangleCount(); at < end; at += 3) {
                Vector4f first = clusters[indices[at]];
                Vector4f second = clusters[indices[at + 1]];
                Vector4f third = clusters[indices[at + 2]];
                if (first.equals(second) || second.equals(third) || third.equals(first)) {
                    continue;
                }
                for (int corner = at; corner < at + 3; corner++) {
                    int vertex = indices[corner];
                    if (copies[vertex] < 0) {
                        copies[vertex] = mesh.vertexCount();
                        copy(source, rest, vertex, clusters[vertex], mesh);
                    }
                }
                mesh.triangle(copies[indices[at]], copies[indices[at + 1]], copies[indices[at + 2]]);
                kept++;
            }
            if (kept > 0) {
                simpler.surface(surface.withTriangleCount(kept));
            }
            total += kept;
        }
        return total == 0 || total > WORTHWHILE * source.triangleCount()
                ? model
                : Loaded.of(simpler.mesh(mesh.build()).build(), model.images(), List.of());
    }

    /**
     * For each vertex, the sum of the positions in its cluster and their number. A cube whose surface curls right round,
     * as a slim trunk's does, has a cluster for each way that it faces, or the trunk would shrink to a line.
     */
    private static Vector4f[] cluster(RestMesh rest, int count, float side) {
        Vector3f[] points = new Vector3f[count];
        Map<Vector3f, Vector3f> welded = new LinkedHashMap<>();
        for (int vertex = 0; vertex < count; vertex++) {
            // Adding zero makes one key of 0 and -0.
            points[vertex] = rest.position(vertex, new Vector3f()).add(0, 0, 0);
            welded.computeIfAbsent(points[vertex], unused -> new Vector3f()).add(rest.normal(vertex, new Vector3f()));
        }
        Map<Cell, Vector4f> normals = new HashMap<>();
        welded.forEach((point, normal) -> normals.computeIfAbsent(
                        new Cell(point.x, point.y, point.z, side, 0), unused -> new Vector4f(0))
                .add(normal.x, normal.y, normal.z, normal.length()));
        Map<Cell, Vector4f> sums = new HashMap<>();
        Vector4f[] clusters = new Vector4f[count];
        for (int vertex = 0; vertex < count; vertex++) {
            Vector3f point = points[vertex];
            Vector4f all = Objects.requireNonNull(normals.get(new Cell(point.x, point.y, point.z, side, 0)));
            Vector3f normal = Objects.requireNonNull(welded.get(point));
            int axis = normal.maxComponent();
            boolean curled = Vector3f.length(all.x, all.y, all.z) < CURLED * all.w;
            int facing = curled ? 2 * axis + (normal.get(axis) < 0 ? 1 : 0) : 0;
            clusters[vertex] = sums.computeIfAbsent(
                            new Cell(point.x, point.y, point.z, side, facing), unused -> new Vector4f(0))
                    .add(point.x, point.y, point.z, 1);
        }
        return clusters;
    }

    private static void copy(SkinnedMesh source, RestMesh rest, int vertex, Vector4f sum, SkinnedMesh.Builder dest) {
        Vector3f normal = rest.normal(vertex, new Vector3f());
        Vector2f uv = source.uv(vertex, new Vector2f());
        dest.vertex(sum.x / sum.w, sum.y / sum.w, sum.z / sum.w, normal.x, normal.y, normal.z, uv.x, uv.y);
        source.extraUv(vertex, uv);
        dest.extraUv(uv.x, uv.y).edgeScale(source.edgeScale(vertex));
        if (source.hasColors()) {
            Vector4f color = source.color(vertex, new Vector4f());
            dest.color(color.x, color.y, color.z, color.w);
        }
    }
}
