package dev.karakuri.gltf.internal.export.rig;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A model's vertex morphs, in order, as the mesh's morph targets. Groups and flips reach them through their weights. */
public final class MorphTargets {
    /** Weights are thinned as if every morph moved at least this many metres, which keeps a small one's timing too. */
    private static final float SHORTEST_REACH = 0.5f;

    /** Each target's index among the model's morphs. */
    public final int[] morphs;

    /** The metres by which each target moves a vertex, at most. */
    public final float[] reaches;

    public MorphTargets(CharacterModel model) {
        List<Morph> all = model.morphs();
        morphs = IntStream.range(0, hasTriangles(model) ? all.size() : 0)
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

    /** Whether a model draws anything; glTF has no empty mesh. */
    public static boolean hasTriangles(CharacterModel model) {
        return model.materials().stream().anyMatch(material -> material.triangleCount() > 0);
    }
}
