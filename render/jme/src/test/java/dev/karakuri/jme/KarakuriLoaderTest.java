package dev.karakuri.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.effects.Effects;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KarakuriLoaderTest {
    @TempDir
    Path folder;

    private AssetManager assets() {
        AssetManager assets = Graphs.assets();
        assets.registerLocator(folder.toString(), FileLocator.class);
        return assets;
    }

    private byte[] glb() throws IOException {
        GlbExporter exporter = GlbExporter.of(Cat.model());
        exporter.write(folder.resolve("cat.glb"));
        return Files.readAllBytes(folder.resolve("cat.glb"));
    }

    private void writeBvh() throws IOException {
        Files.writeString(folder.resolve("hop.bvh"), """
                HIERARCHY
                ROOT Hips
                {
                OFFSET 0 0 0
                CHANNELS 3 Xposition Yposition Zposition
                End Site
                {
                OFFSET 0 1 0
                }
                }
                MOTION
                Frames: 2
                Frame Time: 0.5
                0 0 0
                0 1 0
                """);
    }

    @Test
    void eachLoadIsANewPuppetOfOneModel() throws IOException {
        Files.write(folder.resolve("cat.zip"), Zips.of(StandardCharsets.UTF_8, Map.of("in/cat.glb", glb())));
        AssetManager assets = assets();
        for (String name : List.of("cat.glb", "cat.zip")) {
            Spatial first = assets.loadModel(KarakuriLoader.spatialKey(name));
            Spatial second = assets.loadModel(KarakuriLoader.spatialKey(name));
            Puppet puppet = first.getControl(PuppetControl.class).puppet();
            assertThat(second.getControl(PuppetControl.class).puppet())
                    .isNotSameAs(puppet)
                    .extracting(Puppet::model)
                    .isSameAs(puppet.model());
            assertThat(assets.loadAsset(KarakuriLoader.loadedKey(name, CharacterModel.class))
                            .images())
                    .isNotEmpty();
        }
    }

    @Test
    void aMotionLoadsByExtensionAndByKey() throws IOException {
        writeBvh();
        AssetManager assets = assets();
        assertThat(assets.loadAsset("hop.bvh")).isInstanceOf(Motion.class);
        assertThat(assets.loadAsset(KarakuriLoader.motionKey("hop.bvh")).duration())
                .isCloseTo(0.5, within(1e-6));
        assertThat(assets.loadAsset(KarakuriLoader.clipsKey("hop.bvh"))).hasSize(1);
    }

    @Test
    void anEffectFindsItsTextureBesideItUnderAnotherSpelling() throws IOException {
        Effect effect = Effect.of(
                EffectEmitter.builder("puff").burst(0, 1).textures("Dot.png").build());
        Files.createDirectory(folder.resolve("fx"));
        Files.write(folder.resolve("fx/puff.json"), Effects.toJson(Loaded.of(effect)));
        Files.write(folder.resolve("fx/dot.png"), Images.encodePng(ArgbImage.wrap(3, 1, new int[3])));

        Spatial puff = assets().loadModel(KarakuriLoader.spatialKey("fx/puff.json"));
        assertThat(puff.getControl(EffectControl.class)).isNotNull();
        Texture texture = Graphs.geometries(puff).get(0).getMaterial().getParamValue("ColorMap");
        assertThat(texture.getImage().getWidth()).isEqualTo(3);
    }

    @Test
    void aWrongOrBrokenFileIsNamedWithItsCause() throws IOException {
        writeBvh();
        Files.write(folder.resolve("empty.pmx"), new byte[0]);
        assertThatThrownBy(() -> assets().loadModel("hop.bvh"))
                .isInstanceOf(AssetLoadException.class)
                .cause()
                .hasMessageContainingAll("hop.bvh", "is a motion; need a model");
        assertThatThrownBy(() -> assets().loadModel("empty.pmx")).cause().hasMessageContaining("the file is empty");
    }

    @Test
    void theCorpusLoadsByExtension() {
        AssetManager assets = Graphs.assets();
        assets.registerLocator(Corpus.path("mmd").toString(), FileLocator.class);
        Spatial miku = assets.loadModel("models/appearance_miku/appearance_miku.pmx");
        assertThat(miku.getControl(PuppetControl.class).model().images()).isNotEmpty();
        assertThat(assets.loadAsset("motions/wavefile.vmd")).isInstanceOf(Motion.class);
    }

    @Test
    void aZipOfSeveralModelsNamesThemAsTheKeysTakeThem() throws IOException {
        Map<String, byte[]> files = Map.of(
                "in/cat.pmx", Cat.modelDocument().toBytes(),
                "in/none.pmx", new PmxDocument().toBytes(),
                "in/wave.vmd", Cat.waveDocument().toBytes(),
                "in/walk.vmd", Cat.walkDocument().toBytes());
        Files.write(folder.resolve("C#.ZIP"), Zips.of(StandardCharsets.UTF_8, files));
        AssetManager assets = assets();
        assertThatThrownBy(() -> assets.loadModel(KarakuriLoader.spatialKey("C#.ZIP")))
                .cause()
                .hasMessageContaining("C#.ZIP#in/cat.pmx");
        assertThat(Graphs.geometries(assets.loadModel(KarakuriLoader.spatialKey("C#.ZIP#in/cat.pmx"))))
                .isNotEmpty();
        assertThat(Graphs.geometries(assets.loadModel(KarakuriLoader.spatialKey("C#.ZIP#none.pmx"))))
                .isEmpty();
        assertThat(assets.loadAsset(KarakuriLoader.motionKey("C#.ZIP#wave.vmd")).duration())
                .isEqualTo(Cat.wave().duration())
                .isNotEqualTo(assets.loadAsset(KarakuriLoader.motionKey("C#.ZIP#walk.vmd"))
                        .duration());
    }
}
