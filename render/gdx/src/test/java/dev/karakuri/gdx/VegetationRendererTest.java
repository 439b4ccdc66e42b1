package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinPlants;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.Landscape;
import dev.karakuri.scene.PlantHit;
import dev.karakuri.scene.PlantModel;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import dev.karakuri.scene.Vegetation;
import dev.karakuri.testkit.Allocations;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class VegetationRendererTest {
    private static final Loaded<CharacterModel> OAK = BuiltinPlants.named("oak");

    /** One oak, which fills most of the easel. */
    private static Vegetation lone(PlantModel.Builder oak) {
        Scatter scatter = Scatter.builder()
                .radii(Radii.uniform(1, 1))
                .coverage(0)
                .fixed(0, 0, 1.4, 0)
                .build();
        return Vegetation.builder((x, z) -> -1.8)
                .layer(ScatterField.of(scatter), 500, oak.build())
                .build();
    }

    private static int[] draw(Easel easel, VegetationRenderer renderer) {
        easel.target.clear(0);
        renderer.prepare(new Vector3(0, 0, 5));
        renderer.render(easel.camera, new Lighting());
        assertThat(Gdx.gl.glGetError()).isZero();
        return easel.target.read().clone();
    }

    private static double sum(int[] pixels, int shift) {
        return Arrays.stream(pixels).map(pixel -> pixel >> shift & 255).sum();
    }

    @Test
    void anImpostorLooksLikeItsModelAndAHiddenPlantIsGone() throws IOException {
        try (Easel easel = new Easel()) {
            Vegetation wood = lone(PlantModel.builder(OAK));
            VegetationRenderer whole = new VegetationRenderer(wood);
            VegetationRenderer cards =
                    new VegetationRenderer(lone(PlantModel.builder(OAK).impostor(0)));
            int[] model = draw(easel, whole);
            int[] impostor = draw(easel, cards);
            assertThat(sum(model, 24) / 255).isGreaterThan(800);
            assertThat(impostor).isNotEqualTo(model);
            for (int shift = 0; shift < 32; shift += 8) {
                assertThat(sum(impostor, shift)).isCloseTo(sum(model, shift), withinPercentage(12));
            }
            Lighting lighting = new Lighting();
            assertThat(Allocations.whenWarm(20, () -> {
                        cards.prepare(easel.camera.position);
                        cards.render(easel.camera, lighting);
                        cards.renderDepth(easel.camera);
                    }))
                    .isZero();
            PlantHit hit = new PlantHit();
            assertThat(wood.raycast(new Vector3f(0, 0.5f, 5), new Vector3f(0, 0, -1), 10, hit))
                    .isTrue();
            wood.hide(hit.layer(), hit.id());
            assertThat(draw(easel, whole)).containsOnly(0);
            wood.show(hit.layer(), hit.id());
            assertThat(draw(easel, whole)).isEqualTo(model);
            whole.dispose();
            cards.dispose();
        }
    }

    @Test
    void aFarPathStaysWholeBetweenTheGroundsVerticesAndNoneAppearsBetweenTwo() throws IOException {
        byte[] file = """
                {"format": "karakuri-scene", "version": 1, "fog": {"start": 400, "end": 500},
                 "ground": {"color": "#00FF00", "earthColor": "#FF0000",
                            "paths": [{"points": [[3, -99], [3, 99]], "width": 2}, {"points": [[-27, -99], [-27, 99]]}]}}""".getBytes(StandardCharsets.UTF_8);
        Scene scene = Scenes.load(name -> new ByteArrayInputStream(file), "s.json", name -> null)
                .asset();
        try (Easel easel = new Easel()) {
            LandscapeRenderer renderer = new LandscapeRenderer(Landscape.of(scene.scenery(), 1));
            // From there the ground here has cells of 8 m.
            renderer.prepare(new Vector3(0, 0, 270), 0);
            easel.camera.direction.set(0, -1, 0);
            easel.camera.up.set(0, 0, -1);
            for (int x : new int[] {3, 5, -12}) {
                easel.camera.position.set(x, 5, 3);
                easel.camera.update();
                easel.target.clear(0);
                renderer.render(easel.camera, new Lighting());
                assertThat(easel.at(0, 0) >> (x == 3 ? 16 : 8) & 255)
                        .as("at x = %s", x)
                        .isGreaterThan(150);
            }
            renderer.dispose();
        }
    }

    @Test
    void aSceneryHazesModelsWithTheirOwnMaterialsAndCoversLowGroundWithWater() throws IOException {
        byte[] file = """
                {"format": "karakuri-scene", "version": 2, "fog": {"color": "#FF0000", "start": 4, "end": 6},
                 "ground": {"color": "#000000", "water": {"level": 0.1, "color": "#0000FF"}},
                 "props": [{"model": "builtin:own", "position": [1.2, 0, 0], "scale": 0.2}]}""".getBytes(StandardCharsets.UTF_8);
        Scene scene = Scenes.load(name -> new ByteArrayInputStream(file), "s.json", name -> OAK)
                .asset();
        try (Easel easel = new Easel()) {
            LandscapeRenderer renderer = new LandscapeRenderer(Landscape.of(scene.scenery(), 1));
            Lighting lighting = new Lighting().setFog(Color.GREEN, 0, 1);
            for (float height : new float[] {3, 7}) {
                easel.camera.position.set(0, height, 0);
                easel.camera.direction.set(0, -1, 0);
                easel.camera.up.set(0, 0, -1);
                easel.camera.update();
                easel.target.clear(0);
                renderer.render(easel.camera, lighting);
                if (height == 3) {
                    assertThat(easel.at(-1, 0) & 255).isGreaterThan(130);
                    assertThat(easel.at(1.2, 0) & 255).isLessThan(110);
                    assertThat(easel.at(1.2, 0) >> 8 & 255).isBetween(80, 220);
                } else {
                    assertThat(easel.at(1.2, 0) >> 16 & 255).isGreaterThan(240);
                }
            }
            assertThat(lighting.fogColor()).isEqualTo(Color.GREEN);
            renderer.dispose();
        }
    }
}
