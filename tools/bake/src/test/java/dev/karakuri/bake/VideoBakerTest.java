package dev.karakuri.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.content.Cat;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VideoBakerTest {
    private static final Scene CAT = Scene.builder()
            .performer(
                    Performer.builder(Cat.model()).motions(List.of(Cat.walk())).build())
            .build();

    @TempDir
    Path folder;

    private static VideoBaker.Builder small() {
        return VideoBaker.builder(CAT).size(24, 24).physics(false).shadows(false);
    }

    @Test
    void aSceneWithoutACameraIsFramed() throws IOException {
        ArgbImage picture = small().background(0).build().picture();
        assertThat(picture.pixel(12, 8) >>> 24).isEqualTo(255);
        assertThat(picture.pixel(0, 0)).isZero();
    }

    @Test
    void aRangeInSecondsIsNumberedFromTheStartOfTheScene() throws IOException {
        List<String> steps = new ArrayList<>();
        small().range(7 / 30.0, 9 / 30.0)
                .onProgress((done, total) -> steps.add(done + "/" + total))
                .build()
                .write(folder.resolve("%d.png"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("7.png", "8.png");
        assertThat(steps).containsExactly("0/2", "1/2", "2/2");
    }

    @Test
    void aCancelledBakeLeavesNothing() {
        VideoBaker baker = small().onProgress((done, total) -> {
                    if (done == 1) {
                        throw new IllegalStateException("cancelled");
                    }
                })
                .build();
        assertThatThrownBy(() -> baker.write(folder.resolve("a.gif"))).hasMessage("cancelled");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theContextOfARunningApplicationIsLeftAlone() throws IOException {
        Offscreen running = Offscreen.open();
        try (running) {
            assertThatThrownBy(small().build()::picture).hasMessageContaining("has an OpenGL context already");
        }
    }

    @Test
    void wrongOptionsAreNamed() {
        assertThatThrownBy(() -> small().size(0, 1)).hasMessage("width is 0; need 1 to 16384");
        assertThatThrownBy(() -> small().framesPerSecond(Double.NaN)).hasMessage("fps is NaN; need 0.01 to 1000");
        assertThatThrownBy(() -> small().range(2, 1)).hasMessageContaining("need a start before the end");
        assertThatThrownBy(() -> small().still(-1)).hasMessageContaining("the time is -1.0 seconds");
        assertThatThrownBy(() -> small().background(0xFF0000)).hasMessageContaining("need an opaque");
        assertThatThrownBy(() -> small().range(0, 1).build().picture()).hasMessageContaining("holds 30 pictures");
        assertThatThrownBy(() -> small().build().write(folder.resolve("a.avi"))).hasMessageContaining("ends in .png");
        assertThatThrownBy(() -> small().audio(folder).build().write(folder.resolve("a.gif")))
                .hasMessageContaining("cannot hold audio");
    }
}
