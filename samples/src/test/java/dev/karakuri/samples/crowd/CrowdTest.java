package dev.karakuri.samples.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.Figure;
import dev.karakuri.samples.Script;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CrowdTest {
    /** A software driver takes many seconds over the whole parade, so only a kept picture has it. */
    private static final int COUNT = System.getProperty("pictures") == null ? 12 : Crowd.USUAL_COUNT;

    @Test
    void theParadeHasFiveHundredOfBothFormatsAndAllOfThemWalk() {
        Parade parade = new Parade(Troupe.with(List.of()), Crowd.USUAL_COUNT);
        assertThat(parade.figures).hasSize(500);
        assertThat(parade.figures.stream()
                        .map(figure -> figure.puppet().model().surfaces().get(0).shading())
                        .distinct())
                .containsExactlyInAnyOrder(SurfaceMaterial.Shading.TOON, SurfaceMaterial.Shading.PBR);
        Function<Figure, Vector3f> foot =
                figure -> Objects.requireNonNull(figure.puppet().humanBone(HumanBone.LEFT_FOOT))
                        .modelPosition(new Vector3f());
        List<Vector3f> before = parade.figures.stream().map(foot).toList();
        parade.update(0.2f);
        for (int i = 1; i < before.size(); i++) {
            assertThat(foot.apply(parade.figures.get(i)).distance(before.get(i)))
                    .isGreaterThan(0.01f);
        }
    }

    @Test
    void aShockWaveFlashesThoseThatItPasses() throws IOException {
        try (Script script = new Script()) {
            Crowd crowd = new Crowd(List.of(), COUNT);
            script.hold(crowd, 0.5);
            ArgbImage calm = script.look(crowd, "crowd");
            script.tap(crowd, Keys.SPACE);
            script.tap(crowd, Keys.G);
            script.hold(crowd, 0.48);
            ArgbImage shocked = script.look(crowd, "crowd-shock");
            crowd.dispose();
            assertThat(white(shocked)).isGreaterThan(white(calm) + calm.pixels().length / 100);
        }
    }

    private static long white(ArgbImage picture) {
        return Arrays.stream(picture.pixels())
                .filter(pixel -> (pixel & 0xC0C0C0) == 0xC0C0C0)
                .count();
    }
}
