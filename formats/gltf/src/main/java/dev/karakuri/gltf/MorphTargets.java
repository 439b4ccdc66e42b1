package dev.karakuri.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A model's vertex morphs, in order, as the mesh's morph targets. Groups and flips reach them through their weights. */
final class MorphTargets {
    /** Weights are thinned as if every morph moved at least this many metres, which keeps a small one's timing too. */
    private static final float SHORTEST_REACH = 0.5f;

    /** Each target's index among the model's morphs. */
    final int[] morphs;

    /** The metres by which each target moves a vertex, at most. */
    final float[] reaches;

    private final List<Morph> all;

    MorphTargets(CharacterModel model) {
        all = model.morphs();
        morphs = IntStream.range(0, MeshWriter.hasTriangles(model) ? all.size() : 0)
                .filter(index -> all.get(index).kind() == Morph.Kind.VERTEX)
                .toArray();
        reaches = new float[morphs.length];
        Arrays.fill(reaches, SHORTEST_REACH);
        Vector3f offset = new Vector3f();
        for (int target = 0; target < morphs.length; target++) {
            Morph morph = all.get(morphs[target]);
            for (int entry = 0; entry < morph.entryCount(); entry++) {
                float metres = Armature.toMetres(morph.offset(entry, offset)).length();
                reaches[target] = Math.max(reaches[target], metres);
            }
        }
    }

    /** Writes the names where Blender, three.js, Unity and Godot look for them. */
    void writeNames(ObjectNode mesh) {
        if (morphs.length > 0) {
            GlbFile.put(mesh, "weights", new float[morphs.length]);
            List<String> names = IntStream.of(morphs)
                    .mapToObj(index -> all.get(index).name())
                    .toList();
            ArrayNode written = mesh.putObject("extras").putArray("targetNames");
            UniqueNames.of(names, "morph").forEach(written::add);
        }
    }

    /** Gives a primitive every target, as glTF asks. Those that do not touch it share one accessor. */
    void write(GlbFile file, Submesh part, ObjectNode primitive) {
        float[] offsets = new float[morphs.length == 0 ? 0 : 3 * part.vertices.length];
        int untouched = -1;
        for (int index : morphs) {
            int[] moved = gather(all.get(index), part, offsets);
            if (moved.length == 0 && untouched < 0) {
                // Some readers take an accessor with no data at all for a missing one.
                untouched = file.sparseVectors(part.vertices.length, new int[1], new float[3]);
            }
            int accessor = moved.length == 0
                    ? untouched
                    : file.sparseVectors(part.vertices.length, moved, drain(moved, offsets));
            primitive.withArrayProperty("targets").addObject().put("POSITION", accessor);
        }
    }

    /** Sums a morph's entries, which may repeat a vertex, and returns the part's vertices that they move, in order. */
    private static int[] gather(Morph morph, Submesh part, float[] offsets) {
        BitSet moved = new BitSet();
        Vector3f offset = new Vector3f();
        for (int entry = 0; entry < morph.entryCount(); entry++) {
            int vertex = part.indexOf(morph.target(entry));
            if (vertex >= 0 && Armature.toMetres(morph.offset(entry, offset)).lengthSquared() > 0) {
                moved.set(vertex);
                offsets[3 * vertex] += offset.x;
                offsets[3 * vertex + 1] += offset.y;
                offsets[3 * vertex + 2] += offset.z;
            }
        }
        return moved.stream().toArray();
    }

    /** Packs the offsets of some vertices, and leaves zeros in their place. */
    private static float[] drain(int[] vertices, float[] offsets) {
        float[] packed = new float[3 * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            System.arraycopy(offsets, 3 * vertices[i], packed, 3 * i, 3);
            Arrays.fill(offsets, 3 * vertices[i], 3 * vertices[i] + 3, 0);
        }
        return packed;
    }
}
