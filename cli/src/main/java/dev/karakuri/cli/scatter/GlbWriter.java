package dev.karakuri.cli.scatter;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gltf.GlbInstances;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import dev.karakuri.scene.PlantModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;

/** A copy of its kind's model on each disc, scaled to fill it and turned at random. The disc's y is the file's z. */
final class GlbWriter implements DiscWriter {
    private static final int CORNERS = 24;

    private final GlbInstances glb = new GlbInstances();
    private final List<PlantModel> plants = new ArrayList<>();
    private final Matrix4d transform = new Matrix4d();
    private final OutputStream out;

    GlbWriter(Canvas sheet, OutputStream out) {
        this.out = out;
        for (DiscKind kind : sheet.kinds()) {
            Loaded<CharacterModel> given = sheet.models().get(kind.name());
            Loaded<CharacterModel> model = given != null ? given : disc(Canvas.colour(plants.size()));
            glb.addModel(kind.name(), model);
            plants.add(PlantModel.of(model));
        }
    }

    /** A flat disc of radius 1 m. */
    private static Loaded<CharacterModel> disc(int rgb) {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder().vertex(0, 0, 0, 0, 1, 0, 0, 0);
        for (int corner = 0; corner < CORNERS; corner++) {
            double angle = 2 * Math.PI * corner / CORNERS;
            float x = (float) StrictMath.cos(angle) / CharacterModel.METRES_PER_UNIT;
            float z = (float) StrictMath.sin(angle) / CharacterModel.METRES_PER_UNIT;
            mesh.vertex(x, 0, z, 0, 1, 0, 0, 0).triangle(0, 1 + (corner + 1) % CORNERS, 1 + corner);
        }
        ToonMaterial paint = ToonMaterial.builder("disc", CORNERS)
                .diffuse(0, 0, 0, 1)
                .ambient((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f)
                .build();
        return Loaded.of(
                CharacterModel.builder().mesh(mesh.build()).material(paint).build());
    }

    @Override
    public void write(Discs discs) {
        for (int i = 0; i < discs.size(); i++) {
            glb.addCopy(discs.kind(i), plants.get(discs.kind(i)).transform(discs, i, (x, z) -> 0, transform));
        }
    }

    @Override
    public void finish(Tally tally) throws IOException {
        glb.write(out);
    }
}
