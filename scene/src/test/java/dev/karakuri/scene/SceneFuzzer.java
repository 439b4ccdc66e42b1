package dev.karakuri.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.AssetException;
import java.io.IOException;
import java.util.List;

/** A Jazzer target: any bytes give our one exception, or a scene that plays. */
public final class SceneFuzzer {
    private SceneFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        try {
            SceneFileTest.play(Fixtures.load(bytes));
        } catch (AssetException refused) {
            assertThat(refused.file()).isEqualTo("s.json");
        }
    }

    /** The inputs that fuzzing starts from. */
    public static List<byte[]> seeds() throws IOException {
        return List.of(SceneFileTest.versionOne(), VersionTwoTest.stored());
    }
}
