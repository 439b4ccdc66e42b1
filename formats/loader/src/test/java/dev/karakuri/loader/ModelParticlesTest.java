package dev.karakuri.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.ParticleMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
}
