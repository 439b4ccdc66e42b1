package dev.karakuri.webviewer;

import static dev.karakuri.webviewer.TestFiles.EFFECT;
import static dev.karakuri.webviewer.TestFiles.MODEL;
import static dev.karakuri.webviewer.TestFiles.WALK;
import static dev.karakuri.webviewer.TestFiles.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Images;
import dev.karakuri.content.Builtins;
import dev.karakuri.content.Cat;
import dev.karakuri.scene.Scene;
import dev.karakuri.webviewer.files.Choice;
import dev.karakuri.webviewer.files.Drop;
import dev.karakuri.webviewer.files.Show;
import dev.karakuri.webviewer.files.Staging;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What each kind of drop replaces. */
class ShowTest {
    private static final Show FIRST = new Show(Builtins.forest());

    /** Drops the files one after another; the arguments are their names and bytes in turn. */
    private static Show after(Show show, Object... files) throws IOException {
        Show next = show;
        for (int i = 0; i < files.length; i += 2) {
            next = next.with(Desktop.load(Map.of((String) files[i], (byte[]) files[i + 1])));
        }
        return next;
    }

    private static List<String> chosen(Show show, String... lists) {
        return Arrays.stream(lists)
                .map(show.choices()::get)
                .map(choice -> choice.names().get(choice.chosen()))
                .toList();
    }

    private static Show choose(Show show, String list, String name) {
        Choice choice = show.choices().get(list);
        return show.with(list, choice.names().indexOf(name));
    }

    private static Scene scene(Show show) {
        return Staging.of(show, 1).scene();
    }

    @Test
    void aModelGoesOnWithTheDanceInTheStudio() throws IOException {
        Show show = after(FIRST, "mine.pmx", MODEL);
        assertThat(chosen(show, "models", "clips", "places")).containsExactly("mine.pmx", "Dance", "Studio");
        assertThat(show.warnings().get(0)).isEqualTo("mine.pmx: to get its textures, open its folder or its zip");
        assertThat(show.warnings().get(1)).startsWith("mine.pmx: texture");
        assertThat(scene(choose(show, "places", "Forest")).cues())
                .hasSameSizeAs(scene(FIRST).cues());
    }

    @Test
    void motionsKeepTheModelAndThePlace() throws IOException {
        Show show = FIRST.with(Desktop.load(Map.of("a.vmd", WALK, "b.vmd", WALK)));
        assertThat(chosen(show, "models", "clips", "places")).containsExactly("Cat", "a", "Forest");
        assertThat(show.choices().get("clips").names()).startsWith("a", "b", "Dance");
    }

    @Test
    void aStageACameraADanceAFaceAndAModelComeOneByOne() throws IOException {
        Show show = after(FIRST, "hall.x", TestFiles.floor(4, 4), "eye.vmd", TestFiles.camera(), "a.vmd", WALK);
        show = after(show, "lips.vmd", TestFiles.face(300), "mine.pmx", MODEL);
        assertThat(chosen(show, "models", "clips", "cameras", "places"))
                .containsExactly("mine.pmx", "a + lips", "eye", "hall.x");
        assertThat(scene(show).performers()).hasSize(2);
        assertThat(scene(show).duration()).isEqualTo(10);
        assertThat(scene(choose(show, "places", "Studio")).performers()).hasSize(1);
        assertThat(chosen(after(show, "b.vmd", WALK), "cameras")).containsExactly("Automatic");
    }

    @Test
    void aLongPropIsNoStageAndDoesNotDance() throws IOException {
        Show show = after(FIRST, "a.vmd", WALK, "hall.x", TestFiles.floor(4, 4), "lance.x", TestFiles.floor(0.2, 4));
        assertThat(chosen(show, "models", "clips", "places")).containsExactly("lance.x", "Rest pose", "Studio");
        assertThat(show.warnings()).isEmpty();
        assertThat(chosen(choose(show, "models", "Cat"), "clips")).containsExactly("a");
    }

    @Test
    void anEffectPlaysAloneUntilAMotionComes() throws IOException {
        Show show = after(FIRST, "e.json", EFFECT);
        assertThat(scene(show).performers()).isEmpty();
        Show both = after(show, "a.vmd", WALK);
        assertThat(scene(both).performers()).hasSize(1);
        assertThat(scene(both).cues()).hasSize(1);
        assertThat(scene(choose(both, "effects", "None")).cues()).isEmpty();
        assertThat(chosen(choose(show, "effects", "None"), "models")).containsExactly("Cat");
    }

    @Test
    void aSceneTakesOnlyTheFilesThatItNamesWhereverItsFormatStands() throws IOException {
        byte[] scene = json(
                "{'effects': [{'effect': 'e.json'}]," + " ".repeat(9000) + "'format': 'karakuri-scene', 'version': 1}");
        Show show = FIRST.with(Desktop.load(Map.of("x/s.json", scene, "x/e.json", EFFECT, "x/mine.pmx", MODEL)));
        assertThat(chosen(show, "places", "models")).containsExactly("s.json", "None");
        assertThat(scene(show).cues()).hasSize(1);
        assertThat(chosen(choose(show, "places", "Forest"), "models")).containsExactly("Cat");
    }

    @Test
    void shortClipsRunOnAndAreSwappedInPlace() throws IOException {
        assertThat(Staging.of(FIRST, 1).isEndless()).isTrue();
        assertThat(choose(FIRST, "clips", "Idle").isOtherCycleOf(FIRST)).isTrue();
        Show studio = choose(FIRST, "places", "Studio");
        assertThat(studio.isOtherCycleOf(FIRST)).isFalse();
        Show song = after(studio, "lips.vmd", TestFiles.face(3000));
        assertThat(song.isOtherCycleOf(studio)).isFalse();
        assertThat(Staging.of(song, 1).isEndless()).isFalse();
        assertThat(Staging.of(song, 1).isFramed()).isFalse();
    }

    @Test
    void largeImagesAreDecodedOneAtAStepAndOnlyOnce() throws IOException {
        Map<String, byte[]> files = new HashMap<>(Map.of("mine.pmx", MODEL));
        Cat.images().forEach((name, image) -> files.put(name, Images.encodePng(image)));
        ArgbImage large = ArgbImage.wrap(4096, 2048, new int[4096 * 2048]);
        List<String> decoded = new ArrayList<>();
        Drop drop = new Drop(files, (bytes, name) -> {
            decoded.add(name);
            return large;
        });
        while (drop.next() != null) {
            int before = decoded.size();
            double progress = drop.progress();
            drop.step();
            assertThat(decoded.size()).isLessThanOrEqualTo(before + 1);
            assertThat(drop.progress()).isGreaterThan(progress);
        }
        assertThat(decoded).hasSizeGreaterThan(1).doesNotHaveDuplicates();
        assertThat(FIRST.with(drop).subject().loaded().images().values()).containsOnly(large);
    }

    @Test
    void aBadFileAmongGoodOnesIsAWarningAndAloneAFailure() throws IOException {
        byte[] cut = Arrays.copyOf(MODEL, 500);
        assertThat(FIRST.with(Desktop.load(Map.of("cut.pmx", cut, "a.vmd", WALK)))
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("cut.pmx: ");
        assertThatThrownBy(() -> Desktop.load(Map.of("cut.pmx", cut))).isInstanceOf(AssetException.class);
        assertThatThrownBy(() -> Desktop.load(Map.of("a.txt", json("a"), "b.txt", json("b"))))
                .hasMessageContaining("nothing to play");
    }
}
