package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.rig.MorphTargets;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Writes a model and its recorded clips as one GLB file, with the options of {@code GlbExporter.Builder}. */
public record GlbWriter(
        Loaded<CharacterModel> model, Armature armature, MorphTargets targets, boolean unlit, boolean zoom) {
    public void write(List<RecordedClip> animations, OutputStream out) throws IOException {
        CharacterModel character = model.asset();
        GlbFile file = new GlbFile();
        if (!character.comment().isBlank()) {
            file.asset().object("extras").put("comment", character.comment());
        }
        NodeWriter nodes = new NodeWriter(file, armature);
        if (MorphTargets.hasTriangles(character)) {
            MaterialWriter materials = new MaterialWriter(file, model.images(), unlit);
            JsonObject mesh = file.add("meshes").put("name", nodes.modelName());
            new MeshWriter(file, armature, targets, materials).write(mesh);
            nodes.addMesh();
        }
        new AnimationWriter(file, nodes, animations, zoom).write();
        file.writeTo(out);
    }
}
