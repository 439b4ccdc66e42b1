package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.CodePages;
import java.util.List;

/** A Jazzer target: any bytes give our one exception, or a model that poses to finite values and can be written. */
public final class ModelFuzzer {
    private static final Motion MOTION = Mmd.build(Samples.motion()).asset();

    private ModelFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws AssetException {
        CharacterModel model;
        try {
            model = Samples.load(bytes).asset();
        } catch (AssetException refused) {
            assertThat(refused.file()).startsWith("file");
            return;
        }
        Samples.assertFinite(Samples.pose(model, MOTION, 5, 0.7f));
        MmdFormat format = MmdFormat.of(bytes);
        if (format != null) {
            PmxDocument document = format == MmdFormat.PMX
                    ? PmxDocument.read(bytes, "file").asset()
                    : PmdDocument.read(bytes, "file")
                            .asset()
                            .toPmx(path -> false)
                            .asset();
            assertThat(PmxDocument.read(document.toBytes(), "written").warnings())
                    .isEmpty();
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() {
        return List.of(
                Samples.everything().toBytes(), new PmdSample(CodePages.CP932, "a.bmp*b.spa", 1, true).toBytes());
    }
}
