package dev.karakuri.webviewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.AssetException;
import dev.karakuri.content.Cat;
import dev.karakuri.scene.Scene;
import dev.karakuri.webviewer.files.Clip;
import dev.karakuri.webviewer.files.Show;
import dev.karakuri.webviewer.files.Staging;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What each kind of drop replaces. */
class ShowTest {
    private static final Show FIRST = new Show();
    private static final byte[] MODEL = Cat.modelDocument().toBytes();
    private static final byte[] WALK = Cat.walkDocument().toBytes();
    private static final byte[] EFFECT =
            utf8("{'format': 'karakuri-effect', 'version': 1, 'emitters': [{'rate': 30}]}");

    private static byte[] utf8(String json) {
        return json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    private static Show after(Show show, Map<String, byte[]> files) throws IOException {
        return show.with(Desktop.load(files));
    }

    @Test
    void aModelGoesOnWithTheDanceInTheStudio() throws IOException {
        Show show = after(FIRST, Map.of("mine.pmx", MODEL));
        assertThat(show.clip()).isEqualTo(FIRST.clip());
        assertThat(show.scene()).isNull();
        assertThat(show.warnings()).isNotEmpty().allMatch(warning -> warning.startsWith("mine.pmx: texture"));
        assertThat(Staging.sceneOf(show.withPlace(0), 1).cues())
                .hasSameSizeAs(FIRST.scene().cues());
    }

    @Test
    void motionsKeepTheModelAndThePlace() throws IOException {
        Show show = after(FIRST, Map.of("a.vmd", WALK, "b.vmd", WALK));
        assertThat(show.model()).isEqualTo(FIRST.model());
        assertThat(show.scene()).isEqualTo(FIRST.scene());
        assertThat(show.clips()).extracting(Clip::name).startsWith("a", "b", "Dance");
        assertThat(show.clip().name()).isEqualTo("a");
    }

    @Test
    void anEffectPlaysAloneUntilAMotionComes() throws IOException {
        Show show = after(FIRST, Map.of("e.json", EFFECT));
        assertThat(Staging.sceneOf(show, 1).performers()).isEmpty();
        Scene both = Staging.sceneOf(after(show, Map.of("a.vmd", WALK)), 1);
        assertThat(both.performers()).hasSize(1);
        assertThat(both.cues()).hasSize(1);
    }

    @Test
    void aSceneTakesOnlyTheFilesThatItNames() throws IOException {
        byte[] scene = utf8("{'format': 'karakuri-scene', 'version': 1, 'effects': [{'effect': 'e.json'}]}");
        Show show = after(FIRST, Map.of("x/s.json", scene, "x/e.json", EFFECT, "x/mine.pmx", MODEL));
        assertThat(show.places()).startsWith("s.json");
        assertThat(Staging.sceneOf(show, 1).cues()).hasSize(1);
        assertThat(show.model()).isNull();
    }

    @Test
    void aBadFileAmongGoodOnesIsAWarningAndAloneAFailure() throws IOException {
        byte[] cut = Arrays.copyOf(MODEL, 500);
        assertThat(after(FIRST, Map.of("cut.pmx", cut, "a.vmd", WALK)).warnings())
                .singleElement()
                .asString()
                .startsWith("cut.pmx: ");
        assertThatThrownBy(() -> Desktop.load(Map.of("cut.pmx", cut))).isInstanceOf(AssetException.class);
        assertThatThrownBy(() -> Desktop.load(Map.of("a.txt", utf8("a"), "b.txt", utf8("b"))))
                .hasMessageContaining("nothing to play");
    }
}
