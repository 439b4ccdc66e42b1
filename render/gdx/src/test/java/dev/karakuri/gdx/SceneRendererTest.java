package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.content.Builtins;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.scene.Landscape;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.SceneLook;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenes;
import dev.karakuri.testkit.Allocations;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SceneRendererTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 90;
    private static final int MAGENTA = 0xFFFF00FF;
    private static final String ABOVE = "'camera': {'keys': [{'eye': [0, 12, 0.01], 'target': [0, 0, 0], 'fov': 40}]},";

    private static Offscreen gl;
    private static OffscreenTarget target;

    private final PerspectiveCamera camera = new PerspectiveCamera(40, WIDTH, HEIGHT);

    @BeforeAll
    static void open() throws IOException {
        gl = Offscreen.open();
        target = gl.newTarget(WIDTH, HEIGHT, 1);
    }

    @AfterAll
    static void close() {
        target.close();
        gl.close();
    }

    static Scene scene(String members) throws IOException {
        byte[] file = ("{'format': 'karakuri-scene', 'version': 1, " + members + "}")
                .replace('\'', '"')
                .getBytes(StandardCharsets.UTF_8);
        return Scenes.load(name -> new ByteArrayInputStream(file), "s.json", Builtins::find)
                .asset();
    }

    private int[] draw(Scene scene, boolean shadows) {
        SceneRenderer renderer = new SceneRenderer(ScenePlayer.of(scene, null)).setShadows(shadows);
        assertThat(renderer.aim(camera)).isTrue();
        target.clear(MAGENTA);
        renderer.render(camera);
        int[] pixels = target.read();
        renderer.dispose();
        assertThat(Gdx.gl.glGetError()).isZero();
        return pixels;
    }

    private int at(int[] pixels, float x, float y, float z) {
        Vector3 place = camera.project(new Vector3(x, y, z), 0, 0, WIDTH, HEIGHT);
        return pixels[(HEIGHT - 1 - (int) place.y) * WIDTH + (int) place.x];
    }

    private static int red(int argb) {
        return argb >> 16 & 255;
    }

    private static int green(int argb) {
        return argb >> 8 & 255;
    }

    private static double share(int[] pixels, IntPredicate test) {
        return Arrays.stream(pixels).filter(test).count() / (double) pixels.length;
    }

    @Test
    void earthShowsOnThePathAndALampLightsOnlyItsRange() throws IOException {
        int[] pixels = draw(
                scene(ABOVE
                        + "'ground': {'color': '#006000', 'earthColor': '#600000', 'paths': [{'points': [[0, -9], [0, 9]]}]},"
                        + "'lamps': [{'position': [5, 1, 0], 'color': '#FFFFFF', 'range': 3}]"),
                false);
        assertThat(red(at(pixels, 0, 0, 2))).isGreaterThan(60);
        assertThat(green(at(pixels, 0, 0, 2))).isZero();
        assertThat(red(at(pixels, -3, 0, 2))).isZero();
        assertThat(green(at(pixels, 5, 0, 0))).isGreaterThan(green(at(pixels, -5, 0, 0)) + 30);
    }

    @Test
    void anEffectsLightFallsOnTheGroundAndOnACharacter() throws IOException {
        String stage =
                "'camera': {'keys': [{'eye': [0, 1.5, 3], 'target': [0, 0.5, 0], 'fov': 40}]}, 'ground': {'color': '#606060'},"
                        + "'light': {'tint': '#404040'}, 'characters': [{'model': 'builtin:cat'}]";
        int[] dark = draw(scene(stage), false);
        int[] lit = draw(
                scene(stage + ", 'effects': [{'effect': 'builtin:flash', 'time': -0.08, 'position': [2.5, 1, 2.5]}]"),
                false);
        assertThat(red(at(lit, -0.8f, 0, 0))).isGreaterThan(red(at(dark, -0.8f, 0, 0)) + 15);
        assertThat(red(at(lit, 0, 0.5f, 0.1f))).isGreaterThan(red(at(dark, 0, 0.5f, 0.1f)) + 30);
    }

    @Test
    void aLookBringsLampsToCharactersFarShadowsAndExposure() throws IOException {
        Scene plain = scene(
                "'camera': {'keys': [{'eye': [0, 2, 3], 'target': [0, 0.8, 0], 'fov': 60}]}, 'ground': {'color': '#808080'},"
                        + "'light': {'direction': [1, -1, 0], 'tint': '#404040'}, 'characters': [{'model': 'builtin:cat'}],"
                        + "'lamps': [{'position': [0, 1, 1.5], 'range': 3, 'halo': 0}], 'props': [{'model': 'builtin:oak', 'position': [0, 0, -16], 'scale': 1.5}]");
        int[] before = draw(plain, true);
        int[] after = draw(
                plain.toBuilder()
                        .look(SceneLook.builder()
                                .lampsOnCharacters(true)
                                .shadowReach(40)
                                .build())
                        .build(),
                true);
        assertThat(red(at(after, 0, 0.5f, 0.1f))).isGreaterThan(red(at(before, 0, 0.5f, 0.1f)) + 20);
        assertThat(green(at(after, 7, 0, -16))).isLessThan(green(at(before, 7, 0, -16)) - 20);
        assertThat(at(after, -1, 0, 0.5f))
                .as("the ground, which has the lamp already")
                .isEqualTo(at(before, -1, 0, 0.5f));
        int[] dim = draw(
                plain.toBuilder()
                        .look(SceneLook.builder().exposure(0.25f).build())
                        .build(),
                true);
        assertThat((double) green(at(dim, -3, 0, -3))).isCloseTo(0.5 * green(at(before, -3, 0, -3)), within(4.0));
    }

    @Test
    void aTreeShadesTheGroundAwayFromTheLight() throws IOException {
        Scene scene = scene("'camera': {'keys': [{'eye': [0, 9, 5], 'target': [0, 0, 0], 'fov': 60}]},"
                + "'ground': {'color': '#808080'}, 'light': {'direction': [1, -1, 0]},"
                + "'characters': [{'model': 'builtin:cat', 'position': [0, 0, 3]}],"
                + "'props': [{'model': 'builtin:oak', 'position': [-4, 0, 0]}]");
        int[] shaded = draw(scene, true);
        int[] plain = draw(scene, false);
        assertThat(green(at(shaded, 0.3f, 0, 0))).isLessThan(green(at(plain, 0.3f, 0, 0)) - 30);
        assertThat(green(at(shaded, 0.6f, 0, 3))).isLessThan(green(at(plain, 0.6f, 0, 3)) - 30);
        assertThat(at(shaded, 5, 0, 0)).isEqualTo(at(plain, 5, 0, 0));
    }

    @Test
    void aUsersModelIsScatteredWithItsTextureAndTint() throws IOException {
        int[] pixels = draw(
                scene(
                        ABOVE
                                + "'scatter': [{'range': 20, 'kinds': [{'model': 'builtin:cat', 'radius': [0.5, 1], 'tints': ['#FFFF00']}]}]"),
                false);
        assertThat(share(pixels, pixel -> pixel != MAGENTA)).isBetween(0.05, 0.6);
        assertThat(share(pixels, pixel -> pixel != MAGENTA && red(pixel) > 1.2 * green(pixel)))
                .isGreaterThan(0.03);
    }

    @Test
    void hillsHaveNoCracksAndFarForestsAreAsFullAsNearOnes() throws IOException {
        Landscape land = Landscape.of(
                scene(
                                "'ground': {'hillHeight': 30, 'hillWidth': 25, 'color': '#000000'}, 'fog': {'color': '#000000', 'end': 400},"
                                        + "'scatter': [{'range': 60, 'kinds': [{'model': 'builtin:fir', 'radius': [1, 2]}]}]")
                        .scenery(),
                1);
        LandscapeRenderer renderer = new LandscapeRenderer(land);
        double[] trees = new double[2];
        for (int far = 0; far < 2; far++) {
            camera.position.set(far * 1e6f, 60, far * -1e6f);
            camera.direction.set(0, -1, -0.5f).nor();
            camera.far = 500;
            camera.update();
            renderer.prepare(camera.position, 0);
            target.clear(MAGENTA);
            renderer.render(camera, new Lighting());
            assertThat(target.read()).doesNotContain(MAGENTA);
            trees[far] = share(target.read(), pixel -> green(pixel) > 0);
        }
        assertThat(trees[0]).isGreaterThan(0.1).isCloseTo(trees[1], within(0.1));
        renderer.dispose();
        assertThatThrownBy(() -> renderer.render(camera, new Lighting())).hasMessageContaining("disposed");
    }

    @Test
    void theBuiltInSceneFillsThePictureAndAWarmFrameAllocatesNothing() {
        ScenePlayer player = ScenePlayer.of(Builtins.forest(), null);
        SceneRenderer renderer = new SceneRenderer(player);
        player.seek(2);
        target.clear(MAGENTA);
        long bytes = Allocations.whenWarm(2, () -> {
            player.update(1e-3);
            renderer.aim(camera);
            renderer.render(camera);
        });
        int[] pixels = target.read();
        renderer.dispose();
        assertThat(bytes).isZero();
        assertThat(pixels).doesNotContain(MAGENTA);
        assertThat(share(pixels, pixel -> red(pixel) > 220 && green(pixel) > 110 && (pixel & 255) < 90))
                .as("ginger fur")
                .isBetween(0.005, 0.1);
    }
}
