package dev.karakuri.gdx.internal.character;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * The offsets of a model's morphs, sorted by vertex, so that a vertex pays only for the morphs that move it. An entry is
 * one texel: the offset, then four times the morph's slot plus what it changes.
 */
final class MorphTable {
    private static final int POSITION = 0;
    private static final int NORMAL = 1;
    private static final int UV = 2;
    private static final int EXTRA_UV = 3;

    /** The model's morph in each slot. */
    final int[] morphs;

    /** Each vertex's first entry, and where the last one's end. */
    final int[] starts;

    final float[] entries;

    MorphTable(CharacterModel model) {
        List<Morph> all = model.morphs();
        morphs = IntStream.range(0, all.size())
                .filter(i -> entriesEach(all.get(i)) > 0)
                .toArray();
        starts = new int[model.mesh().vertexCount() + 1];
        for (int index : morphs) {
            Morph morph = all.get(index);
            for (int entry = 0; entry < morph.entryCount(); entry++) {
                starts[morph.target(entry) + 1] += entriesEach(morph);
            }
        }
        for (int vertex = 1; vertex < starts.length; vertex++) {
            starts[vertex] += starts[vertex - 1];
        }
        entries = new float[4 * starts[starts.length - 1]];
        int[] next = starts.clone();
        for (int slot = 0; slot < morphs.length; slot++) {
            add(all.get(morphs[slot]), slot, next);
        }
    }

    private static int entriesEach(Morph morph) {
        return switch (morph.kind()) {
            case VERTEX -> morph.hasNormals() ? 2 : 1;
            case UV, EXTRA_UV -> 1;
            default -> 0;
        };
    }

    private void add(Morph morph, int slot, int[] next) {
        Vector3f offset = new Vector3f();
        Vector2f uv = new Vector2f();
        for (int entry = 0; entry < morph.entryCount(); entry++) {
            int vertex = morph.target(entry);
            if (morph.kind() != Morph.Kind.VERTEX) {
                put(
                        next[vertex]++,
                        offset.set(morph.uvOffset(entry, uv), 0),
                        slot,
                        morph.kind() == Morph.Kind.UV ? UV : EXTRA_UV);
                continue;
            }
            put(next[vertex]++, morph.offset(entry, offset), slot, POSITION);
            if (morph.hasNormals()) {
                put(next[vertex]++, morph.normalOffset(entry, offset), slot, NORMAL);
            }
        }
    }

    private void put(int entry, Vector3f offset, int slot, int target) {
        entries[4 * entry] = offset.x;
        entries[4 * entry + 1] = offset.y;
        entries[4 * entry + 2] = offset.z;
        entries[4 * entry + 3] = (float) (4 * slot + target);
    }
}
