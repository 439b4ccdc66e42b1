package dev.karakuri.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HumanoidFileTest {
    @TempDir
    Path folder;

    private CharacterModel rigWith(String bones) throws IOException {
        Files.writeString(
                folder.resolve("take.humanoid.json"),
                "{\"format\": \"karakuri-humanoid\", \"version\": 1,\n\"bones\": {" + bones + "}}");
        Path file = Files.writeString(folder.resolve("take.bvh"), """
                HIERARCHY
                ROOT Becken { OFFSET 0 0 0 CHANNELS 1 Xrotation
                JOINT Head { OFFSET 0 1 0 } }
                MOTION Frames: 1 Frame Time: 1
                0
                """);
        return AssetOpener.standard().load(file, Motion.class).asset().sourceModel();
    }

    @Test
    void namesAndDropsParts() throws IOException {
        assertThat(rigWith("").humanoid().missingBones())
                .contains(HumanBone.HIPS)
                .doesNotContain(HumanBone.HEAD);
        assertThat(rigWith("\"hips\": \"Becken\", /* a prop */ \"head\": null,")
                        .humanoid()
                        .missingBones())
                .contains(HumanBone.HEAD)
                .doesNotContain(HumanBone.HIPS);
    }

    @Test
    void givenByItselfItPointsToItsModel() throws IOException {
        rigWith("");
        assertThatThrownBy(() -> AssetOpener.standard().open(folder.resolve("take.humanoid.json")))
                .hasMessageContaining("is read with the model or motion of the same name");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "hip": "Becken"                     | hips
            "hips": "Bekken"                    | such as "Becken"
            "hips": "Becken", "spine": "Becken" | names the bone of hips again
            """)
    void aMistakeIsNamedWithItsLine(String bones, String advice) {
        assertThatThrownBy(() -> rigWith(bones))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("take.humanoid.json", "line 2", advice);
    }
}
