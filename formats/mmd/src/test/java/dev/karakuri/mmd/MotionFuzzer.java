package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.CodePages;
import java.util.List;

/** A Jazzer target: any bytes give our one exception, or a motion that poses a model to finite values. */
public final class MotionFuzzer {
    private static final CharacterModel MODEL = Mmd.build(Samples.everything()).asset();

    private MotionFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws AssetException {
        Motion motion;
        try {
            motion = Samples.loadMotion(bytes).asset();
        } catch (AssetException refused) {
            assertThat(refused.file()).startsWith("file");
            return;
        }
        Samples.assertFinite(Samples.pose(MODEL, motion, 5, 0));
        MmdFormat format = MmdFormat.of(bytes);
        if (format != null) {
            VmdDocument document = format == MmdFormat.VMD
                    ? VmdDocument.read(bytes, "file").asset()
                    : VpdDocument.read(bytes, "file").asset().toVmd().asset();
            assertThat(VmdDocument.read(document.toBytes(), "written").warnings())
                    .isEmpty();
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() {
        return List.of(Samples.motion().toBytes(), Samples.POSE.getBytes(CodePages.CP932));
    }
}
