package dev.karakuri.gdx;

import static dev.karakuri.gdx.Easel.encoded;
import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.scene.Landscape;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Point and spot lights, and shadows that reach far. */
class LightsTest {
    private static final int BLACK = 0xFF000000;
    private static final int LIT = 0xFFFFFFFF;
    private static final int SHADED = 0xFF9A9A9A;

    private final Lighting dark =
            new Lighting().setColor(Color.BLACK).setSkyIntensity(0).setTint(Color.BLACK);
    private final LocalLight lamp = new LocalLight()
            .setPosition(0, 0, 2)
            .setColor(Color.RED)
            .setIntensity(2.5f)
            .setRange(100);
    private Easel easel;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
    }

    @AfterEach
    void close() {
        easel.close();
    }

    private Puppet wall(Shading shading) {
        return easel.add(new Squares()
                .square(
                        0,
                        0,
                        0,
                        2,
                        SurfaceMaterial.builder("wall", 2, shading).metallic(0).build()));
    }

    @Test
    void aPointLightFallsOffWithDistanceAndEndsAtItsRangeOnEveryKindOfMaterial() {
        Puppet pbr = wall(Shading.PBR);
        dark.add(lamp).add(lamp);
        easel.draw(pbr, dark).shows(encoded(0.505, 0, 0));
        easel.draw(wall(Shading.MTOON), dark).shows(encoded(0.5, 0, 0));
        easel.draw(easel.add(new Squares().square(flat(1, 1, 1, 1))), dark).shows(0xFF550000);
        lamp.setRange(2.4f);
        assertThat(easel.draw(pbr, dark).shows(1.5, 0, BLACK).at(0, 0)).isNotEqualTo(BLACK);
        assertThat(dark.remove(lamp)).isTrue();
        easel.draw(pbr, dark).shows(BLACK);
    }

    @Test
    void aSpotLightsOnlyItsCone() {
        Puppet wall = wall(Shading.PBR);
        dark.add(lamp.setCone(new Vector3(0, 0, -3), 10, 20));
        easel.draw(wall, dark).shows(encoded(0.505, 0, 0)).shows(0.8, 0, BLACK);
        lamp.clearCone();
        assertThat(easel.draw(wall, dark).at(0.8, 0)).isNotEqualTo(BLACK);
        assertThatThrownBy(() -> lamp.setCone(Vector3.X, 30, 20)).hasMessageContaining("need 0 <= inner <= outer");
    }

    @Test
    void ofManyLightsThoseThatCountAreKept() {
        for (int i = 0; i < 40; i++) {
            dark.add(new LocalLight().setPosition(0, 0, -50).setRange(1));
            dark.add(new LocalLight().setPosition(5, 0, 5).setRange(1).setIntensity(1000));
        }
        easel.draw(wall(Shading.PBR), dark.add(lamp)).shows(encoded(0.505, 0, 0));
    }

    @Test
    void aLocalLightFallsOnGroundAndPlants() throws IOException {
        Landscape land = Landscape.of(
                SceneRendererTest.scene(
                                "'ground': {'color': '#808080'}, 'props': [{'model': 'builtin:rock', 'position': [1, 0, 0]}]")
                        .scenery(),
                1);
        LandscapeRenderer renderer = new LandscapeRenderer(land);
        easel.camera.position.set(0, 5, 0);
        easel.camera.direction.set(0, -1, 0);
        easel.camera.up.set(0, 0, -1);
        easel.camera.update();
        int[][] reds = new int[2][];
        dark.add(lamp.setPosition(0, 2, 0).setCone(new Vector3(0, -1, 0), 35, 40));
        for (int on = 0; on < 2; on++) {
            lamp.setIntensity(3 * on);
            easel.target.clear(0);
            renderer.render(easel.camera, dark);
            reds[on] = new int[] {
                easel.at(-0.5, 0) >> 16 & 255, easel.at(0.9, 0) >> 16 & 255, easel.at(-1.9, 0) >> 16 & 255
            };
        }
        renderer.dispose();
        assertThat(reds[1][0]).as("the ground").isGreaterThan(reds[0][0] + 40);
        assertThat(reds[1][1]).as("the rock").isGreaterThan(reds[0][1] + 20);
        assertThat(reds[1][2]).as("outside the cone").isEqualTo(reds[0][2]);
    }

    @Test
    void cascadesAreSharpNearTheCameraAndReachFar() {
        // Two walls that each fill half of the view, at 2 m and at 80 m, with a tile before each that is out of view.
        Puppet scene = easel.add(new Squares()
                .square(-1, 0, -2, 1, flat(1, 1, 1, 1).stockToon(3))
                .square(-0.3f, 3, 1, 0.05f, flat(1, 1, 1, 1))
                .square(40, 0, -80, 40, flat(1, 1, 1, 1).stockToon(3))
                .square(12, 40, -40, 3, flat(1, 1, 1, 1)));
        Camera camera = new PerspectiveCamera(2 * (float) Math.toDegrees(Math.atan(0.3)), 1, 1);
        camera.far = 200;
        camera.update();
        ShadowPass shadows = new ShadowPass(256, 4);
        Lighting lighting = new Lighting().setDirection(0, -1, -1).setShadows(shadows);
        shadows.render(lighting, camera, 100, sun -> easel.renderer.renderDepth(sun, scene));
        easel.target.clear(0);
        easel.renderer.render(camera, lighting, scene);
        easel.shows(-1, 0, SHADED)
                .shows(-1.3, 0, LIT)
                .shows(-0.7, 0, LIT)
                .shows(1, 0, SHADED)
                .shows(1.5, 0, LIT);
        assertThat(Arrays.copyOf(easel.target.read(), 20 * Easel.SIDE))
                .as("no speckles")
                .containsOnly(LIT);
        shadows.dispose();
        assertThatThrownBy(() -> new ShadowPass(256, 5)).hasMessage("cascades is 5; need 1 to 4");
    }
}
