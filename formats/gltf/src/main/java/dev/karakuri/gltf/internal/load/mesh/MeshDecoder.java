package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decodes each of a file's meshes once, however many nodes show it. For one thread. */
final class MeshDecoder {
    private final GltfFile file;
    private final Accessors accessors;
    private final Budget budget;
    private final Warnings warnings;
    private final Map<Integer, Mesh> decoded = new HashMap<>();

    /** For each element of the accessors in hand, 1 more than its vertex. All 0 between uses. */
    private int[] numbers = {};

    /** A mesh's primitives that have triangles, in order, and the vertices that they use. */
    record Mesh(List<VertexBlock> blocks, List<Primitive> primitives) {}

    /** Triangles of one material, or of -1, on the vertices of one block. */
    static final class Primitive {
        final int block;
        final int[] corners;
        final int material;

        Primitive(int block, int[] corners, int material) {
            this.block = block;
            this.corners = corners;
            this.material = material;
        }
    }

    MeshDecoder(GltfFile file, Accessors accessors, Budget budget, Warnings warnings) {
        this.file = file;
        this.accessors = accessors;
        this.budget = budget;
        this.warnings = warnings;
    }

    Mesh decode(JsonTree index) throws AssetException {
        JsonTree json = file.entry(index, "meshes");
        Mesh mesh = decoded.get(index.asInt());
        if (mesh == null) {
            mesh = read(json);
            decoded.put(index.asInt(), mesh);
        }
        return mesh;
    }

    /** Primitives that name the same accessors share one block, as all those of a mesh from UniVRM do. */
    private Mesh read(JsonTree mesh) throws AssetException {
        Map<String, Integer> blockOfAccessors = new HashMap<>();
        List<JsonTree> firsts = new ArrayList<>();
        List<List<int[]>> users = new ArrayList<>();
        List<Primitive> primitives = new ArrayList<>();
        for (JsonTree primitive : mesh.listOrEmpty("primitives")) {
            int[] corners = Triangles.of(primitive, accessors, budget, warnings);
            if (corners.length > 0) {
                int block = blockOfAccessors.computeIfAbsent(accessorsOf(primitive), unused -> firsts.size());
                if (block == firsts.size()) {
                    firsts.add(primitive);
                    users.add(new ArrayList<>());
                }
                users.get(block).add(corners);
                JsonTree material = GltfFile.reference(primitive, "material");
                primitives.add(
                        new Primitive(block, corners, material == null ? -1 : file.index(material, "materials")));
            }
        }
        List<VertexBlock> blocks = new ArrayList<>();
        for (int block = 0; block < firsts.size(); block++) {
            JsonTree attributes = firsts.get(block).get("attributes");
            int[] elements = GltfFile.reference(attributes, "NORMAL") == null
                    ? splitCorners(users.get(block))
                    : dropUnused(users.get(block), accessors.count(attributes.get("POSITION")));
            budget.spend(elements.length, VertexBlock.BYTES);
            blocks.add(new VertexBlock(firsts.get(block), elements, users.get(block), accessors));
        }
        return new Mesh(blocks, primitives);
    }

    private static String accessorsOf(JsonTree primitive) throws AssetException {
        StringBuilder key = new StringBuilder();
        List<JsonTree> sets = new ArrayList<>(primitive.listOrEmpty("targets"));
        sets.add(primitive.get("attributes"));
        for (JsonTree set : sets) {
            set.asMap()
                    .forEach((name, index) ->
                            key.append(name).append('=').append(index).append(' '));
            key.append(';');
        }
        return key.toString();
    }

    /** Renumbers corners by the elements that they use, and returns those in order. */
    private int[] dropUnused(List<int[]> lists, int count) {
        if (numbers.length < count) {
            numbers = new int[count];
        }
        int[] used = new int[(int) Math.min(count, cornerCount(lists))];
        int found = 0;
        for (int[] corners : lists) {
            for (int element : corners) {
                if (numbers[element] == 0) {
                    numbers[element] = 1;
                    used[found++] = element;
                }
            }
        }
        int[] elements = Arrays.copyOf(used, found);
        if (found == count) {
            Arrays.setAll(elements, element -> element);
        } else {
            Arrays.sort(elements);
        }
        for (int vertex = 0; vertex < found; vertex++) {
            numbers[elements[vertex]] = vertex + 1;
        }
        for (int[] corners : lists) {
            Arrays.setAll(corners, at -> numbers[corners[at]] - 1);
        }
        for (int element : elements) {
            numbers[element] = 0;
        }
        return elements;
    }

    /** Gives each corner a vertex of its own, for flat normals, and returns the element of each in order. */
    private int[] splitCorners(List<int[]> lists) throws AssetException {
        budget.spend(cornerCount(lists), 2 * Long.BYTES);
        long[] byElement = new long[(int) cornerCount(lists)];
        int count = 0;
        for (int[] corners : lists) {
            for (int element : corners) {
                byElement[count] = ((long) element << 32) | count;
                count++;
            }
        }
        Arrays.sort(byElement);
        int[] elements = new int[count];
        int[] vertices = new int[count];
        for (int vertex = 0; vertex < count; vertex++) {
            elements[vertex] = (int) (byElement[vertex] >> 32);
            vertices[(int) byElement[vertex]] = vertex;
        }
        int first = 0;
        for (int[] corners : lists) {
            System.arraycopy(vertices, first, corners, 0, corners.length);
            first += corners.length;
        }
        return elements;
    }

    private static long cornerCount(List<int[]> lists) {
        return lists.stream().mapToLong(corners -> corners.length).sum();
    }
}
