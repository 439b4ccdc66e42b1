package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.Extensions;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.Arrays;

/** Turns a primitive's list, strip or fan into a list of triangles. */
final class Triangles {
    private static final int LIST = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private Triangles() {}

    /** Three corners for each triangle, each below the count of the positions; none for points and lines. */
    static int[] of(JsonTree primitive, Accessors accessors, Budget budget, Warnings warnings) throws AssetException {
        int mode = primitive.intOr("mode", LIST);
        JsonTree positions = GltfFile.reference(primitive.find("attributes"), "POSITION");
        if (mode < LIST || mode > FAN) {
            warnings.note("unsupported", primitive, "points and lines are left out");
            return new int[0];
        }
        if (positions == null) {
            return new int[0];
        }
        if (accessors.isEmpty(positions) && GltfFile.extension(primitive, "KHR_draco_mesh_compression") != null) {
            throw primitive.error(Extensions.refusal("KHR_draco_mesh_compression"));
        }
        int vertices = accessors.floats(positions, 3).length / 3;
        JsonTree index = GltfFile.reference(primitive, "indices");
        int[] given = index == null ? null : accessors.indices(index);
        int length = given == null ? vertices : given.length;
        int count = mode == LIST ? length / 3 : Math.max(0, length - 2);
        budget.spend(count, 3 * Integer.BYTES);
        int[] corners = new int[3 * count];
        int kept = 0;
        for (int triangle = 0; triangle < count; triangle++) {
            boolean whole = true;
            for (int corner = 0; corner < 3; corner++) {
                int place = place(mode, triangle, corner);
                int vertex = given == null ? place : given[place];
                whole &= vertex >= 0 && vertex < vertices;
                corners[kept + corner] = vertex;
            }
            kept += whole ? 3 : 0;
        }
        if (kept == corners.length) {
            return corners;
        }
        warnings.note("bad-reference", primitive, "a triangle names no vertex; left it out");
        return Arrays.copyOf(corners, kept);
    }

    private static int place(int mode, int triangle, int corner) {
        return switch (mode) {
            case STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            case FAN -> corner == 2 ? 0 : triangle + 1 + corner;
            default -> 3 * triangle + corner;
        };
    }
}
