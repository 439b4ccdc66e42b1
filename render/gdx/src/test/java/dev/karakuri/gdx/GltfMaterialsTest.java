package dev.karakuri.gdx;

import static dev.karakuri.gdx.Easel.encoded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.Color;
import dev.karakuri.animation.MToon;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.AlphaMode;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import java.io.IOException;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** glTF's and VRM's materials, against values worked out from their specifications. */
class GltfMaterialsTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int BLACK = 0xFF000000;

    private final Lighting sunOnly =
            new Lighting().setDirection(0, 0, -1).setColor(Color.WHITE).setSkyIntensity(0);
    private final Lighting skyOnly =
            new Lighting().setColor(Color.BLACK).setSky(SkyLight.gradient(Color.WHITE, Color.WHITE, Color.WHITE));
    private Easel easel;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
    }

    @AfterEach
    void close() {
        easel.close();
    }

    private static SurfaceMaterial.Builder surface(Shading shading) {
        return SurfaceMaterial.builder("surface", 2, shading);
    }

    private static SurfaceTexture texture(String image) {
        return SurfaceTexture.builder(image).build();
    }

    private Easel draw(Squares squares, Lighting lighting) {
        return easel.draw(easel.add(squares), lighting);
    }

    @Test
    void aRoughSurfaceFacingTheSunHasItsColourAndGgxsPeak() {
        // At a roughness of 1, π times the distribution is 1 and the visibility is a quarter.
        draw(new Squares().square(surface(Shading.PBR).metallic(0).baseColor(0.5f, 0.2f, 0, 1)), sunOnly)
                .shows(encoded(0.51, 0.21, 0.01));
        draw(new Squares().square(surface(Shading.PBR).roughness(0.8f).baseColor(0.8f, 0.4f, 0, 1)), sunOnly)
                .shows(encoded(0.2 / 0.4096, 0.1 / 0.4096, 0));
        draw(
                        new Squares()
                                .square(surface(Shading.PBR)
                                        .baseColor(0.5f, 0, 0, 1)
                                        .specularGlossiness(0.4f, 0.4f, 0.4f, 0)),
                        sunOnly)
                .shows(encoded(0.4, 0.1, 0.1));
    }

    @ParameterizedTest
    @CsvSource({"0,1", "0,0.2", "1,0.1", "1,0.6", "1,1"})
    void aWhiteSurfaceUnderAnEvenSkyNeitherLosesNorGainsLight(float metallic, float roughness) {
        draw(
                        new Squares()
                                .normal(0.5f, 0.3f, 1)
                                .square(surface(Shading.PBR).metallic(metallic).roughness(roughness)),
                        skyOnly.setSkyIntensity(0.5f))
                .shows(encoded(0.5, 0.5, 0.5));
    }

    @Test
    void aMirrorShowsThePanoramaAndAMatteSurfaceTheSideThatItFaces() {
        // From the left: -X is red, +X is green, and +Z, at both ends, is blue.
        int[] row = {BLUE, RED, RED, BLACK, BLACK, GREEN, GREEN, BLUE};
        skyOnly.setSky(SkyLight.of(ArgbImage.wrap(8, 1, row)));
        SurfaceMaterial.Builder mirror = surface(Shading.PBR).roughness(0);
        draw(new Squares().square(mirror), skyOnly);
        assertThat(easel.at(0, 0) & 255).isGreaterThan(240);
        assertThat(easel.at(0, 0) >> 8 & 255).isLessThan(40);
        draw(new Squares().normal(1, 0, 1).square(mirror), skyOnly);
        assertThat(easel.at(0, 0) >> 8 & 255).isGreaterThan(240);
        assertThat(easel.at(0, 0) >> 16 & 255).isLessThan(40);

        // Half of the sky, seen from 45 degrees off its middle, gives (1 + cos 45°) / 2 of the light.
        skyOnly.setSky(SkyLight.of(1, 2, new float[] {1, 0, 0, 0, 0, 1}));
        SurfaceMaterial.Builder matte =
                surface(Shading.MTOON).mtoon(MToon.builder().giEqualization(0).build());
        draw(new Squares().normal(0, 1, 1).square(matte), skyOnly).shows(encoded(0.854, 0, 0.146));
        assertThatThrownBy(() -> SkyLight.of(2, 2, new float[3])).hasMessageContaining("3 values for 2 x 2");
    }

    @Test
    void mapsGiveFinishOcclusionAndEmission() {
        Squares squares = new Squares()
                .image("grey", 1, 0xFF808080)
                .image("finish", 1, 0xFF80FF00)
                .square(surface(Shading.PBR)
                        .texture(Slot.BASE_COLOR, texture("grey"))
                        .texture(Slot.METALLIC_ROUGHNESS, texture("finish"))
                        .texture(Slot.OCCLUSION, texture("finish"))
                        .texture(Slot.EMISSIVE, texture("grey"))
                        .emissive(2, 0, 0));
        Puppet puppet = easel.add(squares);
        double grey = 0.216;
        easel.draw(puppet, sunOnly).shows(encoded(3 * grey + 0.01, grey + 0.01, grey + 0.01));
        double shaded = 0.502 * (0.984 * grey + 0.016);
        easel.draw(puppet, skyOnly).shows(encoded(2 * grey + shaded, shaded, shaded));
    }

    @ParameterizedTest
    @CsvSource({"CPU,false", "CPU,true", "GPU,false", "GPU,true"})
    void aNormalMapsRedPointsRightAndItsGreenUp(Skinning skinning, boolean tangents) {
        easel.renderer.setSkinning(skinning);
        Squares squares = new Squares().image("bump", 1, 0xFFC9C9C9);
        if (tangents) {
            squares.tangent(1, 0, 1);
        }
        Puppet puppet = easel.add(squares.square(
                surface(Shading.PBR).metallic(0).baseColor(0.5f, 0.5f, 0.5f, 1).texture(Slot.NORMAL, texture("bump"))));
        easel.draw(puppet, sunOnly.setDirection(-1, -1, -1)).shows(encoded(0.513, 0.513, 0.513));
        easel.draw(puppet, sunOnly.setDirection(1, 1, -1)).shows(BLACK);
    }

    @Test
    void alphaModesVertexColoursAndBackFaces() {
        draw(new Squares().square(surface(Shading.UNLIT).baseColor(1, 0, 0, 0.2f)), sunOnly)
                .shows(RED);
        draw(
                        new Squares()
                                .square(surface(Shading.UNLIT)
                                        .baseColor(1, 0, 0, 0.4f)
                                        .alphaMode(AlphaMode.MASK)),
                        sunOnly)
                .shows(0);
        draw(
                        new Squares()
                                .square(surface(Shading.UNLIT)
                                        .baseColor(1, 0, 0, 0.6f)
                                        .alphaMode(AlphaMode.MASK)),
                        sunOnly)
                .shows(RED);
        draw(
                        new Squares()
                                .vertexColor(0, 1, 0, 0.5f)
                                .square(surface(Shading.UNLIT).alphaMode(AlphaMode.BLEND)),
                        sunOnly)
                .shows(0x8000FF00);
        draw(new Squares().backwards().square(surface(Shading.UNLIT)), sunOnly).shows(0);
        draw(
                        new Squares()
                                .backwards()
                                .normal(0, 0, -1)
                                .square(surface(Shading.PBR).twoSided(true)),
                        sunOnly)
                .shows(encoded(0.25, 0.25, 0.25));
    }

    @Test
    void blendedSurfacesComeAfterTheOpaqueAndInTheOrderOfTheirQueues() {
        SurfaceMaterial.Builder late = surface(Shading.MTOON)
                .alphaMode(AlphaMode.BLEND)
                .baseColor(1, 0, 0, 0.5f)
                .mtoon(MToon.builder().renderQueueOffset(1).build());
        Squares squares = new Squares()
                .square(0, 0, 0, 1, late.build())
                .square(
                        0,
                        0,
                        1,
                        1,
                        surface(Shading.UNLIT)
                                .alphaMode(AlphaMode.BLEND)
                                .baseColor(0, 1, 0, 0.5f)
                                .build())
                .square(
                        0,
                        0,
                        -1,
                        1,
                        surface(Shading.UNLIT).baseColor(0, 0, 1, 1).build());
        draw(squares, sunOnly).shows(0xFF804040);
    }

    @Test
    void aTextureIsPlacedWrappedAndFilteredAsItSays() {
        SurfaceTexture.Builder stripes = SurfaceTexture.builder("stripes")
                .magFilter(SurfaceTexture.Filter.NEAREST)
                .scale(2, 1);
        Function<SurfaceTexture.Builder, Easel> show = how -> draw(
                new Squares()
                        .image("stripes", 2, RED, GREEN)
                        .square(surface(Shading.UNLIT).texture(Slot.BASE_COLOR, how.build())),
                sunOnly);
        show.apply(stripes).shows(-0.6, 0, RED).shows(-0.1, 0, GREEN).shows(0.1, 0, RED);
        show.apply(stripes.wrapU(SurfaceTexture.Wrap.MIRROR))
                .shows(0.1, 0, GREEN)
                .shows(0.9, 0, RED);
        show.apply(stripes.wrapU(SurfaceTexture.Wrap.CLAMP)).shows(0.9, 0, GREEN);
        show.apply(stripes.uvSet(1)).shows(0.9, 0, RED).shows(-0.9, 0, GREEN);
        show.apply(stripes.rotation((float) Math.PI / 2)).shows(0, 0.5, RED).shows(0, -0.5, GREEN);
    }

    @Test
    void mtoonShadesInAStepAndAddsItsRimAndMatcap() {
        MToon.Builder mtoon = MToon.builder().shadeColor(0, 0, 1).shadingToony(0.5f);
        Function<MToon.Builder, Squares> slanted = values -> new Squares()
                .image("green", 1, GREEN)
                .normal(0.8f, 0, 0.6f)
                .square(surface(Shading.MTOON)
                        .baseColor(1, 0, 0, 1)
                        .texture(Slot.MATCAP, texture("green"))
                        .mtoon(values.build()));
        draw(slanted.apply(mtoon.matcapColor(0, 0, 0)), sunOnly).shows(RED);
        draw(slanted.apply(mtoon.shadingShift(-0.85f)), sunOnly).shows(encoded(0.25, 0, 0.75));
        draw(
                        slanted.apply(mtoon.shadingShift(0)
                                .rimColor(0, 1, 0)
                                .rimFresnelPower(2)
                                .rimLift(0.1f)),
                        sunOnly)
                .shows(encoded(1, 0.25, 0));
        draw(slanted.apply(mtoon.matcapColor(1, 0.5f, 1)), sunOnly).shows(encoded(1, 0.75, 0));
    }

    @ParameterizedTest
    @CsvSource({"WORLD,0.5", "SCREEN,0.25"})
    void mtoonsOutlineHasItsWidthAndColour(MToon.Outline mode, float width) {
        MToon mtoon = MToon.builder()
                .outline(mode)
                .outlineWidth(width)
                .outlineColor(0, 1, 0)
                .outlineLightingMix(0)
                .build();
        // Its corners move half a metre along the diagonals.
        draw(new Squares().backwards().outlined(1).square(surface(Shading.MTOON).mtoon(mtoon)), sunOnly)
                .shows(1.3, 0, GREEN)
                .shows(1.42, 0, 0);
    }

    @Test
    void mtoonsTextureScrollsWithThePuppetsClock() {
        SurfaceMaterial.Builder moving = surface(Shading.MTOON)
                .texture(Slot.BASE_COLOR, texture("stripes"))
                .mtoon(MToon.builder().uvScroll(0.25f, 0).build());
        Puppet puppet = easel.add(
                new Squares().image("stripes", 4, RED, RED, GREEN, GREEN).square(moving));
        easel.draw(puppet, sunOnly).shows(-0.5, 0, RED);
        puppet.update(2);
        easel.draw(puppet, sunOnly).shows(-0.5, 0, GREEN);
    }
}
