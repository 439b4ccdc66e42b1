package dev.karakuri.effects;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.g3d.particles.values.PointSpawnShapeValue;
import com.badlogic.gdx.utils.JsonWriter;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * A Jazzer target for every effect reader, which the first bytes choose between: any bytes give our one exception, or an
 * effect that plays to finite values and is written and read back unchanged.
 */
public final class EffectFuzzer {
    /** Larger effects are as valid, but playing them would leave little time for reading. */
    private static final int MOST_PLAYED = 5000;

    private EffectFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws AssetException {
        Effect effect = loadAndPlay(bytes);
        if (effect != null) {
            String written = Samples.json(Loaded.of(effect));
            assertThat(Samples.json(Loaded.of(
                            Samples.load(Samples.utf8(written), Map.of()).asset())))
                    .isEqualTo(written);
        }
    }

    /** Returns null for a file that is refused. */
    static Effect loadAndPlay(byte[] bytes) {
        Effect effect;
        try {
            effect = Samples.load(bytes, Map.of()).asset();
        } catch (AssetException refused) {
            assertThat(refused.file()).isEqualTo("file");
            assertThat(refused.getMessage()).doesNotContain("\n");
            return null;
        }
        boolean small = effect.prewarm() < 2
                && IntStream.range(0, effect.emitters().size())
                                .map(effect::capacity)
                                .sum()
                        <= MOST_PLAYED
                && effect.emitters().stream().allMatch(emitter -> emitter.rate().most() <= 10 * MOST_PLAYED);
        if (small) {
            EffectInstance instance = new EffectInstance(effect, 1);
            instance.seek(0.4);
            ParticleBuffer buffer = new ParticleBuffer();
            buffer.fillShapes(List.of(instance), (each, emitter) -> false);
            buffer.sort(0, 0, -1);
            for (int i = 0; i < buffer.count(); i++) {
                if (!buffer.position(i, new Vector3f()).isFinite()
                        || !Float.isFinite(buffer.width(i) + buffer.height(i) + buffer.angle(i))) {
                    throw new AssertionError("record " + i + " is not finite");
                }
            }
        }
        return effect;
    }

    /** The inputs that fuzzing starts from: one for each reader. */
    public static List<byte[]> seeds() throws IOException {
        Stream<byte[]> texts = Stream.of(
                        Samples.resource("version-1.json")
                                .replaceAll("\\s*\n\\s*", "")
                                .replace(": ", ":")
                                .replace(", ", ","),
                        Samples.save(Samples.gdxEmitter()),
                        Samples.PEX,
                        Samples.resource("version-2.json").replaceAll("\\s+", ""),
                        PfxImportTest.save(
                                        PfxImportTest.controller(new PointSpawnShapeValue()),
                                        JsonWriter.OutputType.minimal,
                                        false)
                                .replace(",spawnWidthValue", "\nspawnWidthValue"),
                        Samples.plist(
                                "emitterType",
                                1,
                                "maxRadius",
                                9,
                                "textureImageData",
                                Samples.packed(Images.encodePng(Samples.DOT))))
                .map(Samples::utf8);
        return Stream.concat(texts, Stream.of(Samples.binary(Samples.plist("speed", 3, "configName", "火"))))
                .toList();
    }
}
