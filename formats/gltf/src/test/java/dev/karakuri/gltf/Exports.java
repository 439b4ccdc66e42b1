package dev.karakuri.gltf;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.testkit.GlbPlayer;
import dev.karakuri.testkit.GltfValidator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Small models, and a folder of the files made from them. */
record Exports(Path folder) {
    GlbPlayer of(CharacterModel.Builder model) throws IOException {
        return of(GlbExporter.of(Loaded.of(model.build())));
    }

    GlbPlayer of(GlbExporter glb) throws IOException {
        Path file = Files.createTempFile(folder, "model", ".glb");
        glb.write(file);
        return new GlbPlayer(file);
    }

    /** What the validator finds in all of them. One run serves a whole test class, since Node is slow to start. */
    List<String> findings() throws IOException, InterruptedException {
        try (Stream<Path> files = Files.list(folder)) {
            return GltfValidator.findings(files.toList());
        }
    }

    /** Bones one above the other, each the child of the one below, named "0", "1" and so on. */
    static CharacterModel.Builder chain(int bones, float spacing) {
        CharacterModel.Builder model = CharacterModel.builder();
        for (int i = 0; i < bones; i++) {
            model.bone(Bone.builder(String.valueOf(i))
                    .parent(i - 1)
                    .position(0, i * spacing, 0)
                    .build());
        }
        return model;
    }

    /** Adds a triangle that faces the front, on one bone, over the texture's left half or its right. */
    static SkinnedMesh.Builder triangle(SkinnedMesh.Builder mesh, int bone, float y, float u) {
        int first = mesh.vertexCount();
        return mesh.vertex(0, y, 1, 0, 0, -1, u, 1)
                .weight(bone)
                .vertex(0, y + 2, 1, 0, 0, -1, u, 0)
                .weight(bone)
                .vertex(3, y, 1, 0, 0, -1, u + 0.5f, 1)
                .weight(bone)
                .triangle(first, first + 1, first + 2);
    }

    static CharacterModel.Builder drawn(CharacterModel.Builder model, SkinnedMesh.Builder mesh) {
        SkinnedMesh built = mesh.build();
        return model.mesh(built)
                .material(ToonMaterial.builder("all", built.triangleCount()).build());
    }

    static Matrix4f world(GlbPlayer file, int node) {
        return new Matrix4f().set(file.world(node));
    }

    static Vector3f position(GlbPlayer file, int node) {
        return world(file, node).getTranslation(new Vector3f());
    }
}
