package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.testkit.Allocations;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a crowd of cats costs, counted. */
class CrowdCostTest {
    private final Loaded<CharacterModel> cat = Cat.model();
    private final Lighting lighting = new Lighting();
    private Easel easel;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
        easel.renderer.setSkinning(Skinning.GPU);
    }

    @AfterEach
    void close() {
        easel.close();
    }

    private List<Figure> crowd(int count, double z) {
        return IntStream.range(0, count)
                .mapToObj(i -> easel.place(cat, i % 4 - 1.5, -0.5, z - i).setTint(new Color((i * 99991) << 8)))
                .toList();
    }

    private GlSpy warmFrame(List<Figure> figures) {
        easel.renderer.render(easel.camera, lighting, figures);
        try (GlSpy spy = new GlSpy(Map.of())) {
            easel.renderer.render(easel.camera, lighting, figures);
            return spy;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void figuresBehindTheCameraOrBeyondTheShadowsCostNoGlCallAndAreNotSkinned(Skinning skinning) {
        easel.renderer.setSkinning(skinning);
        List<Figure> behind = crowd(20, 40);
        DeformedMesh mesh = behind.get(0).puppet().skin();
        long revision = mesh.revision();
        behind.get(0).puppet().update(0.1);
        assertThat(warmFrame(behind).calls).isEmpty();
        ShadowPass shadows = new ShadowPass(16);
        easel.renderer.renderDepth(shadows.begin(lighting, Vector3.Zero, 3), behind);
        shadows.end();
        shadows.dispose();
        assertThat(easel.renderer.figuresDrawn()).isZero();
        assertThat(mesh.revision()).isEqualTo(revision);
    }

    @Test
    void fortyCopiesTakeTheGlCallsOfOne() {
        GlSpy one = warmFrame(crowd(1, 0));
        GlSpy forty = warmFrame(crowd(40, 0));
        assertThat(easel.renderer.figuresDrawn()).isEqualTo(40);
        assertThat(forty.count("glDraw")).isEqualTo(one.count("glDraw")).isEqualTo(easel.renderer.drawCalls());
        assertThat(forty.calls).hasSameSizeAs(one.calls).hasSizeLessThan(300);
    }

    @Test
    void aFigureTakesLittleMemoryAndNoneForItsVertices() {
        Motion dance = Cat.dance();
        long bytes = Allocations.whenWarm(1, () -> {
            Figure figure = new Figure(Puppet.of(cat.asset()));
            figure.puppet().play(dance);
            figure.puppet().update(0.1);
            easel.renderer.add(cat).render(easel.camera, lighting, figure);
        });
        // Its skinned vertices alone would take 267 kB.
        assertThat(bytes).isPositive().isLessThan(24_000);
    }

    @Test
    void aWarmFrameAllocatesNothing() {
        List<Figure> figures = crowd(6, 0);
        figures.get(1).setOpacity(0.5f);
        figures.get(2).setOpacity(0.7f).setVisible(0, false);
        figures.get(3).setHook(ShaderHook.builder().color("color.r = 1.0;").build());
        ShadowPass shadows = new ShadowPass(16, 2);
        lighting.setShadows(shadows).add(new LocalLight());
        Consumer<Camera> casters = sun -> easel.renderer.renderDepth(sun, figures);
        assertThat(Allocations.whenWarm(2, () -> {
                    shadows.render(lighting, easel.camera, 20, casters);
                    easel.renderer.render(easel.camera, lighting, figures);
                }))
                .isZero();
        shadows.dispose();
    }
}
