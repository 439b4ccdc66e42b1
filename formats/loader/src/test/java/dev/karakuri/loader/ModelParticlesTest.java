package dev.karakuri.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.ParticleMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelParticlesTest {
    @Test
    void anEffectFileTakesItsMeshFromAModelBesideIt(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("tile.x"), """
                xof 0302txt 0064
                Mesh { 3; 0;0;0;, 1;0;0;, 0;1;1;; 1; 3;0,1,2;;
                  MeshMaterialList { 1; 1; 0;; Material { 1;0;0;1;; 5; 0;0;0;; 0.4;0;0;; } } }
                """);
        Path file = Files.writeString(folder.resolve("tiles.json"), """
                {"format": "karakuri-effect", "version": 2, "emitters": [{"geometry": {"kind": "mesh", "model": "Tile.x"}}]}
                """);
        Loaded<Effect> loaded = AssetOpener.standard().load(file, Effect.class);
        ParticleMesh.Part part =
                loaded.asset().emitters().get(0).geometry().mesh().parts().get(0);
        assertThat(loaded.warnings()).isEmpty();
        // MikuMikuDance shows an accessory at ten times its size, and has Z the other way.
        assertThat(part.positions()).containsExactly(new float[] {0, 0, 0, 0.8f, 0, 0, 0, 0.8f, -0.8f}, within(1e-5f));
        assertThat(part.color()).isEqualTo(0xff0000);
    }

    @Test
    void aMeshKeepsItsTextureAndItsPlaceOnItButNoSurfaceThatIsClear() {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder(3);
        for (int corner = 0; corner < 3; corner++) {
            mesh.vertex(corner, corner % 2, 0, 0, 0, 1, 1, 0);
        }
        SurfaceTexture turned = SurfaceTexture.builder("leaf.png")
                .scale(2, 2)
                .rotation((float) Math.PI / 2)
                .offset(0.5f, 0)
                .build();
        CharacterModel model = CharacterModel.builder()
                .mesh(mesh.triangle(0, 1, 2).triangle(0, 2, 1).build())
                .surface(SurfaceMaterial.builder("leaf", 1, SurfaceMaterial.Shading.UNLIT)
                        .texture(SurfaceMaterial.Slot.BASE_COLOR, turned)
                        .build())
                .surface(SurfaceMaterial.builder("air", 1, SurfaceMaterial.Shading.UNLIT)
                        .baseColor(1, 1, 1, 0)
                        .build())
                .build();
        Map<String, ArgbImage> images = Map.of("leaf.png", ArgbImage.wrap(1, 1, new int[1]));
        Loaded<ParticleMesh> leaf = ModelParticles.mesh("leaf", Loaded.of(model, images, List.of()));
        assertThat(leaf.images()).isEqualTo(images);
        assertThat(leaf.asset().parts()).hasSize(1);
        assertThat(leaf.asset().parts().get(0).uvs())
                .containsExactly(new float[] {0.5f, -2, 0.5f, -2, 0.5f, -2}, within(1e-5f));

        ParticleMesh.Part bare =
                ModelParticles.mesh("leaf", Loaded.of(model)).asset().parts().get(0);
        assertThat(bare.texture()).isNull();
    }

    @Test
    void aModelWithoutTrianglesIsAWarningAndACube(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("bare.pmx"), new PmxDocument().toBytes());
        Path file = Files.writeString(folder.resolve("e.json"), """
                {"format": "karakuri-effect", "version": 2, "emitters": [{"geometry": {"kind": "mesh", "model": "bare.pmx"}}]}
                """);
        assertThat(AssetOpener.standard().load(file, Effect.class).warnings())
                .singleElement()
                .asString()
                .contains("bad-model", "is no mesh for particles");
    }
}
