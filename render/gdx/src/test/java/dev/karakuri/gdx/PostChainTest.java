package dev.karakuri.gdx;

import static dev.karakuri.gdx.Easel.encoded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.scene.SceneLook.ToneMapping;
import dev.karakuri.testkit.Allocations;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PostChainTest {
    private static final int BLACK = 0xFF000000;

    private Easel easel;
    private PostChain post;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
        post = new PostChain();
    }

    @AfterEach
    void close() {
        post.dispose();
        easel.close();
    }

    /** A small square that gives off this linear light. */
    private Puppet lamp(float red, float green, float blue) {
        SurfaceMaterial.Builder surface = SurfaceMaterial.builder("lamp", 2, SurfaceMaterial.Shading.MTOON)
                .baseColor(0, 0, 0, 1)
                .emissive(red, green, blue);
        return easel.add(new Squares().square(0, 0, 0, 0.25f, surface.build()));
    }

    private Easel draw(Puppet puppet, int backdrop) {
        easel.target.clear(backdrop);
        post.begin();
        easel.renderer.render(easel.camera, new Lighting(), puppet);
        post.end();
        return easel;
    }

    @Test
    void aPlainChainChangesNothingAndKeepsTheBackdrop() {
        draw(lamp(0.5f, 0.1f, 0), 0xFF336699).shows(encoded(0.5, 0.1, 0)).shows(1, 1, 0xFF336699);
        draw(lamp(0.5f, 0.1f, 0), 0).shows(1, 1, 0);
    }

    @Test
    void lightAboveWhiteSurvivesUntilExposureAndToneMapping() {
        Puppet bright = lamp(4, 1, 0);
        assertThat(post.isHdr()).isTrue();
        post.setExposure(0.125f);
        draw(bright, BLACK).shows(encoded(0.5, 0.125, 0));
        post.setToneMapping(ToneMapping.NEUTRAL);
        draw(bright, BLACK).shows(encoded(0.5, 0.125, 0));
        post.setExposure(1);
        draw(bright, BLACK).shows(encoded(0.988, 0.7 * 0.9 + 0.3 * 0.247, 0));
        post.setToneMapping(ToneMapping.FILMIC);
        draw(bright, BLACK).shows(encoded(0.948, 0.717, 0));
    }

    @Test
    void aDeviceWithoutHalfFloatsClipsAtWhite() {
        post.dispose();
        try (GlSpy spy = new GlSpy(Map.of(GL20.GL_VERSION, "OpenGL ES 3.0"))) {
            post = new PostChain().setExposure(0.5f);
            assertThat(post.isHdr()).isFalse();
            draw(lamp(4, 0.5f, 0), BLACK).shows(encoded(0.5, 0.25, 0));
            assertThat(spy.count("glBlit")).isOne();
        }
    }

    @Test
    void onlyWhatIsBrightBlooms() {
        post.setBloom(1);
        draw(lamp(0.7f, 0.7f, 0.7f), BLACK).shows(0.6, 0, BLACK);
        draw(lamp(8, 0, 0), BLACK);
        int near = easel.at(0.6, 0) >> 16 & 255;
        int far = easel.at(1.4, 0) >> 16 & 255;
        assertThat(near).isGreaterThan(far + 30).isCloseTo(easel.at(0, 0.62) >> 16 & 255, within(6));
        assertThat(easel.at(0.6, 0) & 0xFFFF).isZero();
    }

    @Test
    void itKeepsToTheCallersViewportAndAWarmFrameAllocatesNothing() {
        Puppet lamp = lamp(1, 0, 0);
        Lighting lighting = new Lighting();
        post.setBloom(1);
        easel.target.clear(BLACK);
        Gdx.gl.glViewport(32, 32, 32, 32);
        assertThat(Allocations.whenWarm(2, () -> {
                    post.begin();
                    easel.renderer.render(easel.camera, lighting, lamp);
                    post.end();
                }))
                .isZero();
        easel.shows(1, 1, 0xFFFF0000).shows(-0.1, -0.1, BLACK);
        assertThatThrownBy(post::end).hasMessage("end was called without begin");
    }
}
