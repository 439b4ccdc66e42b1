package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.animation.ToonMaterial.SphereMode;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule of MMD's shading, on squares whose colour can be worked out on paper. */
class ToonLookTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int WHITE = 0xFFFFFFFF;
    /** Four quarters of 2 x 2 texels, so that filtering leaves their middles pure. */
    private static final int[] QUARTERS = {
        RED, RED, GREEN, GREEN, RED, RED, GREEN, GREEN, BLUE, BLUE, WHITE, WHITE, BLUE, BLUE, WHITE, WHITE
    };

    private Easel easel;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
    }

    @AfterEach
    void close() {
        easel.close();
    }

    @Test
    void theBaseColourIsClampedBeforeTheTextureMultipliesIt() {
        ToonMaterial.Builder material = ToonMaterial.builder("m", 2)
                .diffuse(1, 0.5f, 0, 1)
                .ambient(0.8f, 0, 0.2f)
                .texture("grey");
        easel.draw(new Squares().image("grey", 1, 0xFF808080).square(material)).shows(0xFF80271A);
    }

    @Test
    void theTopRowOfATextureIsAtVZeroAndAMissingOneIsWhite() {
        easel.draw(new Squares().image("t", 4, QUARTERS).square(flat(1, 1, 1, 1).texture("t")))
                .shows(-0.5, 0.5, RED)
                .shows(0.5, 0.5, GREEN)
                .shows(-0.5, -0.5, BLUE);
        easel.draw(new Squares().square(flat(1, 0, 1, 1).texture("lost").sphere("lost", SphereMode.ADD)))
                .shows(0xFFFF00FF);
    }

    @Test
    void aSphereMapIsReadByTheNormalOrByTheExtraUv() {
        easel.draw(sphere(SphereMode.MULTIPLY).normal(0.5f, 0.5f, 0.7f).square(grey(SphereMode.MULTIPLY)))
                .shows(0xFF008000);
        easel.draw(sphere(SphereMode.ADD).normal(-0.5f, -0.5f, 0.7f).square(grey(SphereMode.ADD)))
                .shows(0xFF8080FF);
        easel.draw(sphere(SphereMode.SUB_TEXTURE).square(grey(SphereMode.SUB_TEXTURE)))
                .shows(0.5, 0.5, 0xFF800000);
    }

    private static Squares sphere(SphereMode mode) {
        return new Squares().image(mode.name(), 4, QUARTERS);
    }

    private static ToonMaterial.Builder grey(SphereMode mode) {
        return flat(0.5f, 0.5f, 0.5f, 1).sphere(mode.name(), mode);
    }

    @ParameterizedTest
    @CsvSource({"MULTIPLY, 40", "SUB_TEXTURE, 40", "ADD, FF"})
    void aSphereMapsAlphaCountsUnlessItAdds(SphereMode mode, String alpha) {
        easel.draw(new Squares()
                        .image("s", 1, 0x40FFFFFF)
                        .square(flat(1, 1, 1, 1).sphere("s", mode)))
                .shows(Integer.parseUnsignedInt(alpha + "FFFFFF", 16));
    }

    @ParameterizedTest
    @CsvSource({
        "0, FFFFFF, FFFFFF", "1, FFFFFF, CDCDCD", "2, FFFFFF, F5E1E1", "3, FFFFFF, 9A9A9A",
        "4, FFFFFF, F8EFEB", "5, FFFFFF, FFE7DE", "6, FFED61, C3AC03", "10, FFFFFF, FFFFFF"
    })
    void stockRampsRunFromLightToShade(int ramp, String lit, String shaded) {
        Puppet puppet = easel.add(new Squares().square(flat(1, 1, 1, 1).stockToon(ramp)));
        easel.draw(puppet, new Lighting().setDirection(0, 0, -1)).shows(Integer.parseUnsignedInt("FF" + lit, 16));
        easel.draw(puppet, new Lighting().setDirection(0, 0, 1)).shows(Integer.parseUnsignedInt("FF" + shaded, 16));
    }

    @Test
    void theHighlightIsAddedAfterTheRampAndNeedsAnExponent() {
        Lighting fromTheEye = new Lighting().setDirection(0, 0, -1);
        ToonMaterial.Builder shiny = flat(1, 1, 1, 1).toonTexture("black").specular(1, 0.5f, 0);
        easel.draw(easel.add(new Squares().image("black", 1, 0xFF000000).square(shiny.shininess(5))), fromTheEye)
                .shows(0xFF9A4D00);
        easel.draw(easel.add(new Squares().image("black", 1, 0xFF000000).square(shiny.shininess(0))), fromTheEye)
                .shows(0xFF000000);
    }

    @Test
    void backFacesShowOnlyIfTwoSidedAlsoUnderAMirroringCamera() {
        easel.draw(new Squares().backwards().square(flat(1, 0, 0, 1))).shows(0);
        easel.draw(new Squares().backwards().square(flat(1, 0, 0, 1).twoSided(true)))
                .shows(RED);
        easel.camera.viewportHeight = -4;
        easel.camera.update();
        easel.draw(new Squares().square(flat(1, 0, 0, 1))).shows(RED);
    }

    @Test
    void materialsAreDrawnInFileOrderWhateverTheirDepth() {
        ToonMaterial.Builder glass = flat(1, 0, 0, 0.5f);
        ToonMaterial.Builder wall = flat(0, 0, 1, 1);
        easel.draw(new Squares().square(0, 0, 1, 1, glass).square(wall)).shows(0x80FF0000);
        easel.draw(new Squares().square(wall).square(0, 0, 1, 1, glass)).shows(0xFF800080);
    }

    @Test
    void whatIsWhollyClearHidesNothingAndHasNoEdge() {
        easel.draw(new Squares()
                        .image("clear", 1, 0)
                        .square(0, 0, 2, 1, flat(1, 0, 0, 1).texture("clear"))
                        .backwards()
                        .square(0, 0, 1, 1, flat(1, 0, 0, 0).edge(true))
                        .square(flat(0, 0, 1, 1).twoSided(true)))
                .shows(BLUE);
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "20, 1", "5, 0.5"})
    void anEdgeIsAsWideAtAnyDistanceAndFollowsTheVertexScale(float distance, float vertexScale) {
        PerspectiveCamera camera = new PerspectiveCamera(30, 1, 1);
        camera.position.set(0, 0, distance);
        camera.update();
        ToonMaterial.Builder material =
                flat(1, 1, 1, 1).edge(true).edgeSize(100).edgeColor(0, 1, 0, 1);
        Puppet puppet =
                easel.add(new Squares().backwards().outlined(vertexScale).square(0, 0, 0, 1e-4f, material));
        easel.target.clear(0);
        easel.renderer.render(camera, new Lighting(), puppet);
        double area = Arrays.stream(easel.shows(GREEN).target.read())
                .mapToDouble(pixel -> (pixel >>> 24) / 255.0)
                .sum();
        double cornerPixels = 100 * vertexScale * 1.43 * Easel.SIDE / 768;
        assertThat(Math.sqrt(area / 2)).isBetween(cornerPixels - 0.2, cornerPixels + 0.2);
    }

    @Test
    void materialAndUvMorphsShowAndBelongToOnePuppet() {
        Squares squares =
                new Squares().image("t", 4, QUARTERS).square(flat(1, 1, 1, 1).texture("t"));
        Morph.Builder slide = Morph.builder("slide", Morph.Kind.UV);
        for (int vertex = 0; vertex < 4; vertex++) {
            slide.uv(vertex, 1.5f, 0);
        }
        MaterialChange fade = MaterialChange.multiplying(MaterialChange.ALL)
                .diffuse(1, 1, 1, 0)
                .textureTint(1, 1, 1, 0)
                .build();
        squares.model
                .morph(slide.build())
                .morph(Morph.builder("fade", Morph.Kind.MATERIAL).material(fade).build());
        Puppet puppet = easel.add(squares);
        Lighting lighting = new Lighting();
        easel.draw(puppet, lighting).shows(-0.5, 0.5, RED);
        puppet.morph("slide").setWeight(1);
        easel.draw(puppet, lighting).shows(-0.5, 0.5, GREEN);
        puppet.morph("fade").setWeight(0.5f);
        easel.draw(puppet, lighting).shows(-0.5, 0.5, 0x8080FF80);
        easel.draw(Puppet.of(puppet.model()), lighting).shows(-0.5, 0.5, RED);
    }

    @Test
    void aVisibilityTrackHidesIt() {
        Puppet puppet = easel.add(new Squares().square(flat(1, 0, 0, 1)));
        Motion.Builder motion = Motion.builder();
        motion.visibility().key(0, true).key(10, false);
        puppet.play(motion.build());
        easel.draw(puppet, new Lighting()).shows(RED);
        puppet.seek(1);
        easel.draw(puppet, new Lighting()).shows(0);
    }

    @Test
    void tintAndFogComeLast() {
        Lighting dusk = new Lighting().setTint(new Color(1, 0.5f, 0, 1)).setFog(Color.BLUE, 0, 10);
        easel.draw(easel.add(new Squares().square(0, 0, 0, 0.2f, flat(1, 1, 1, 1))), dusk)
                .shows(0xFF804080);
    }

    @Test
    void indicesHaveThirtyTwoBitsAndAMeshMayBeEmpty() {
        easel.draw(new Squares().padding(70_000).square(flat(1, 0, 0, 1))).shows(RED);
        easel.draw(new Squares()).shows(0);
    }
}
