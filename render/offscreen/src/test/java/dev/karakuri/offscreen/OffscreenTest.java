package dev.karakuri.offscreen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class OffscreenTest {
    @Test
    void libGdxDrawsInEachOfSeveralContextsAndRowsComeFromTheTop() throws IOException {
        for (int round = 0; round < 3; round++) {
            try (Offscreen gl = Offscreen.open();
                    OffscreenTarget target = gl.newTarget(5, 4, 4)) {
                target.clear(0xFF102030);
                fillTriangle(0, 2, 50, 2, 0, 50);
                int[] pixels = target.read();
                assertThat(Arrays.copyOfRange(pixels, 0, 10)).containsOnly(0xFFFF0000);
                assertThat(Arrays.copyOfRange(pixels, 10, 20)).containsOnly(0xFF102030);
                assertThat(Gdx.gl.glGetError()).isZero();
            }
        }
    }

    @Test
    void smoothedEdgesKeepTheirColourOverTransparency() throws IOException {
        try (Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(32, 32, 4)) {
            target.clear(0);
            fillTriangle(0, 0, 32, 0, 0, 21);
            int[] seen =
                    Arrays.stream(target.read()).filter(pixel -> pixel != 0).toArray();
            assertThat(Arrays.stream(seen).map(pixel -> pixel & 0xFFFFFF).toArray())
                    .containsOnly(0xFF0000);
            assertThat(Arrays.stream(seen).map(pixel -> pixel >>> 24).distinct())
                    .hasSizeGreaterThan(2);
        }
    }

    @Test
    void addedLightGetsTheAlphaOfItsBrightestChannel() throws IOException {
        try (Offscreen gl = Offscreen.open();
                OffscreenTarget target = gl.newTarget(1, 1, 1)) {
            Gdx.gl.glClearColor(0.4f, 0.2f, 0, 0);
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
            assertThat(target.read()).containsExactly(0x66FF8000);
        }
    }

    @Test
    void aTargetPastTheDriversLimitIsRefused() throws IOException {
        try (Offscreen gl = Offscreen.open()) {
            assertThatThrownBy(() -> gl.newTarget(100_000, 10, 1))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("100000x10");
        }
    }

    private static void fillTriangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        ShapeRenderer shapes = new ShapeRenderer();
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.RED);
        shapes.triangle(x1, y1, x2, y2, x3, y3);
        shapes.end();
        shapes.dispose();
    }
}
