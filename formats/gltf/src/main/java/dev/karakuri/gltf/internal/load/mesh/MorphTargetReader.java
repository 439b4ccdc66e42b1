package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.animation.Morph;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.accessor.Offsets;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.node.MorphTable;
import java.util.List;
import org.joml.Vector3f;

/** Adds the entries of a block's morph targets to the morphs of the node that shows it. */
final class MorphTargetReader {
    private static final int ENTRY_BYTES = 28;

    private final Accessors accessors;
    private final MorphTable morphs;
    private final Budget budget;
    private final Vector3f offset = new Vector3f();
    private final Vector3f bend = new Vector3f();

    MorphTargetReader(Accessors accessors, MorphTable morphs, Budget budget) {
        this.accessors = accessors;
        this.morphs = morphs;
        this.budget = budget;
    }

    /** The block's vertices count from {@code first} in the mesh. */
    void read(int node, VertexBlock block, int first, ToModelSpace space) throws AssetException {
        List<JsonTree> targets = block.primitive.listOrEmpty("targets");
        for (int target = 0; target < targets.size(); target++) {
            Offsets moves = offsets(targets.get(target), "POSITION");
            Offsets bends = block.smooth ? offsets(targets.get(target), "NORMAL") : Offsets.NONE;
            budget.spend(1L + moves.elements.length + bends.elements.length, Integer.BYTES);
            add(moves, bends, block, first, space, morphs.builder(morphs.first(node) + target));
        }
    }

    private Offsets offsets(JsonTree target, String attribute) throws AssetException {
        JsonTree index = GltfFile.reference(target, attribute);
        return index == null ? Offsets.NONE : accessors.offsets(index);
    }

    /** Walks the two lists of elements together, and finds the vertices of each. */
    private void add(
            Offsets moves, Offsets bends, VertexBlock block, int first, ToModelSpace space, Morph.Builder morph)
            throws AssetException {
        int move = 0;
        int turn = 0;
        int vertex = 0;
        while (move < moves.elements.length || turn < bends.elements.length) {
            int moved = move < moves.elements.length ? moves.elements[move] : Integer.MAX_VALUE;
            int turned = turn < bends.elements.length ? bends.elements[turn] : Integer.MAX_VALUE;
            int element = Math.min(moved, turned);
            vertex = firstFrom(block.elements, vertex, element);
            for (; vertex < block.elements.length && block.elements[vertex] == element; vertex++) {
                budget.spend(1, ENTRY_BYTES);
                offset.zero();
                if (moved == element) {
                    space.offset(moves.values, 3 * move, offset);
                }
                float length = turned == element
                        ? space.normal(block.normals, 3 * vertex, bend).length()
                        : 0;
                if (length > 0) {
                    space.normal(bends.values, 3 * turn, bend).div(length);
                    morph.vertex(first + vertex, offset.x, offset.y, offset.z, bend.x, bend.y, bend.z);
                } else {
                    morph.vertex(first + vertex, offset.x, offset.y, offset.z);
                }
            }
            move += moved == element ? 1 : 0;
            turn += turned == element ? 1 : 0;
        }
    }

    /** The first place from {@code from} on whose element is no less than {@code element}. */
    private static int firstFrom(int[] elements, int from, int element) {
        int low = from;
        int high = from < elements.length && elements[from] >= element ? from : elements.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (elements[middle] < element) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
