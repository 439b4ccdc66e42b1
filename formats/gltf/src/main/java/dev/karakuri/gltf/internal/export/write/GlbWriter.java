package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.rig.MorphTargets;
import dev.karakuri.gltf.internal.export.sample.MorphUse;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a model and its recorded clips as one GLB file, with the options of {@code GlbExporter.Builder}. */
public record GlbWriter(
        Loaded<CharacterModel> model,
        Armature armature,
        MorphTargets targets,
        boolean unlit,
        boolean zoom,
        int maxMorphs) {
    public void write(List<RecordedClip> animations, OutputStream out) throws IOException {
        CharacterModel character = model.asset();
        GlbFile file = new GlbFile();
        if (!character.comment().isBlank()) {
            file.asset().object("extras").put("comment", character.comment());
        }
        int[] kept = keptTargets(animations);
        float[] restWeights = new float[kept.length];
        for (int i = 0; i < kept.length; i++) {
            restWeights[i] = character.morphs().get(targets.morphs[kept[i]]).restWeight();
        }
        NodeWriter nodes = new NodeWriter(file, armature, kept, restWeights);
        if (MorphTargets.hasTriangles(character)) {
            MaterialWriter materials = new MaterialWriter(file, model.images(), unlit);
            JsonObject mesh = file.add("meshes").put("name", nodes.modelName());
            new MeshWriter(file, armature, new MorphTargetWriter(character, targets, kept), materials).write(mesh);
            nodes.addMesh();
        }
        new AnimationWriter(file, nodes, animations, zoom).write(List.of());
        file.writeTo(out);
    }

    /** What the model has that the file lacks. */
    public List<Problem> losses(List<RecordedClip> animations) {
        int[] kept = keptTargets(animations);
        List<String> dropped = IntStream.range(0, targets.morphs.length)
                .filter(target -> Arrays.binarySearch(kept, target) < 0)
                .mapToObj(target ->
                        model.asset().morphs().get(targets.morphs[target]).name())
                .toList();
        List<Problem> losses = new ArrayList<>(Losses.ofModel(model.asset()));
        losses.addAll(Losses.ofDroppedMorphs(dropped, maxMorphs));
        return losses;
    }

    /** The targets that the file has, in order. */
    private int[] keptTargets(List<RecordedClip> animations) {
        return MorphUse.of(animations, targets.morphs.length).most(new int[1], targets.morphs.length, maxMorphs);
    }
}
