package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.rig.MorphTargets;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Writes a mesh's morph targets, as sparse offsets for each primitive. */
final class MorphTargetWriter {
    private final int[] morphs;
    private final List<Morph> all;

    MorphTargetWriter(CharacterModel model, MorphTargets targets, int[] kept) {
        morphs = IntStream.of(kept).map(target -> targets.morphs[target]).toArray();
        all = model.morphs();
    }

    /** Writes the names where Blender, three.js, Unity and Godot look for them. */
    void writeNames(JsonObject mesh) {
        if (morphs.length > 0) {
            IntStream.of(morphs)
                    .forEach(index -> mesh.array("weights").add(all.get(index).restWeight()));
            List<String> names = IntStream.of(morphs)
                    .mapToObj(index -> all.get(index).name())
                    .toList();
            JsonObject.Array written = mesh.object("extras").array("targetNames");
            UniqueNames.of(names, "morph").forEach(written::add);
        }
    }

    /** Gives a primitive every target, as glTF asks. Those that do not touch it share one accessor. */
    void write(GlbFile file, Submesh part, JsonObject primitive) {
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
            primitive.array("targets").addObject().put("POSITION", accessor);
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
