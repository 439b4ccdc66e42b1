package dev.karakuri.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** A Jazzer target: any bytes give a model that poses to finite vertices and can be written again, or our one exception. */
public final class GltfFuzzer {
    private GltfFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        try {
            Gltf.FORMAT.typesIn(FileProbe.of(GltfSample.source(Map.of("a.glb", bytes)), "a.glb"));
            GltfDocument document = GltfSample.document(bytes);
            Loaded<CharacterModel> model = Gltf.loadModelWithoutImages(document);
            try (Puppet puppet = Puppet.of(model.asset())) {
                model.asset().clips().forEach(puppet::play);
                puppet.update(0.25);
                assertThat(Posed.vertices(puppet).stream().allMatch(Vector3f::isFinite))
                        .isTrue();
            }
            GlbExporter.builder(model).source(document).maxMorphs(1).build().write(OutputStream.nullOutputStream());
        } catch (AssetException refused) {
            assertThat(refused.file()).startsWith("a.glb");
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() {
        return List.of(
                SkinAndClipTest.skinnedFile(),
                VrmSamples.version0(),
                VrmSamples.version1("'aim': {'source': 5, 'aimAxis': 'PositiveX'}"),
                VrmSamples.animation());
    }
}
