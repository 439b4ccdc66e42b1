package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.CodePages;
import java.util.List;

/** A Jazzer target: any bytes give our one exception, or an accessory whose vertices are finite. */
public final class AccessoryFuzzer {
    private static final Motion NOTHING = Motion.builder().build();

    private AccessoryFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        CharacterModel model;
        try {
            model = Mmd.readAccessory(bytes, "file").then(Mmd::build).asset();
        } catch (AssetException refused) {
            assertThat(refused.file()).isEqualTo("file");
            return;
        }
        Samples.assertFinite(Samples.pose(model, NOTHING, 0, 0));
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() {
        return List.of(
                AccessoryTest.PLAIN.getBytes(CodePages.CP932),
                AccessoryTest.FRAMED.getBytes(CodePages.CP932),
                BinaryAccessoryTest.binary(32),
                BinaryAccessoryTest.compressed(BinaryAccessoryTest.binary(64)));
    }
}
