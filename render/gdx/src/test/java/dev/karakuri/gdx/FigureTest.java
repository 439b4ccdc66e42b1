package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What sets one copy of a model apart from the next, with either kind of skinning. */
class FigureTest {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;

    private final Lighting lighting = new Lighting();
    private final Loaded<CharacterModel> tile =
            new Squares().square(0, 0, 0, 0.4f, flat(1, 1, 1, 1)).build();
    private Easel easel;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
    }

    @AfterEach
    void close() {
        easel.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void tintFlashAndOpacityBelongToOneFigure(Skinning skinning) {
        easel.renderer.setSkinning(skinning);
        List<Figure> row = List.of(
                easel.place(tile, -1.5, 0, 0).setTint(Color.RED),
                easel.place(tile, -0.5, 0, 0).setTint(Color.BLACK).setFlash(Color.GREEN, 0.5f),
                easel.place(tile, 0.5, 0, 0).setOpacity(0.5f),
                easel.place(tile, 1.5, 0, 0));
        easel.draw(row, lighting)
                .shows(-1.5, 0, RED)
                .shows(-0.5, 0, 0xFF008000)
                .shows(0.5, 0, 0x80FFFFFF)
                .shows(1.5, 0, WHITE);
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void aFadedFigureShowsWhatIsBehindItButNotItsOwnInside(Skinning skinning) {
        easel.renderer.setSkinning(skinning);
        Loaded<CharacterModel> shell = new Squares()
                .square(0, 0, -0.2f, 1, flat(0, 1, 0, 1))
                .square(0, 0, 0, 1, flat(1, 0, 0, 1))
                .build();
        List<Figure> figures = List.of(
                easel.place(shell, 0, 0, 0).setOpacity(0.5f),
                easel.place(tile, 0, 0, -1).setTint(Color.BLUE));
        easel.draw(figures, lighting).shows(0xFF800080).shows(0.8, 0, 0x80FF0000);
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void veilsOfManyCopiesBlendFromFarToNearInAnyOrderOfTheList(Skinning skinning) {
        easel.renderer.setSkinning(skinning);
        Loaded<CharacterModel> veiled = new Squares()
                .square(0.5f, 0, 0, 0.4f, flat(1, 0, 0, 0.5f))
                .square(-0.5f, 0, 0, 0.4f, flat(0, 0, 1, 1))
                .build();
        List<Figure> figures = List.of(easel.place(veiled, -0.5, 0, 1), easel.place(veiled, 0.5, 0, -1));
        easel.draw(figures, lighting).shows(0xFF800080);
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void partsAreHiddenAndTexturesSwappedByName(Skinning skinning) {
        easel.renderer.setSkinning(skinning);
        Loaded<CharacterModel> knight = new Squares()
                .square(
                        0,
                        1,
                        0,
                        0.4f,
                        SurfaceMaterial.builder("steel", 2, Shading.UNLIT)
                                .partName("helmet")
                                .build())
                .square(
                        0,
                        0,
                        0,
                        0.4f,
                        SurfaceMaterial.builder("steel", 2, Shading.UNLIT)
                                .partName("body")
                                .build())
                .square(0, -1, 0, 0.4f, flat(1, 1, 1, 1))
                .build();
        Texture olive = Easel.texture(Color.valueOf("80C040"));
        Figure swapped = easel.place(knight, 1, 0, 0).setTexture("body", olive).setTexture(2, olive);
        List<Figure> row = List.of(
                easel.place(knight, -1, 0, 0).setVisible("helmet", false),
                easel.place(knight, 0, 0, 0).setVisible("steel", false),
                swapped);
        easel.draw(row, lighting)
                .shows(-1, 1, 0)
                .shows(-1, 0, WHITE)
                .shows(0, 1, 0)
                .shows(0, 0, 0)
                .shows(0, -1, WHITE)
                .shows(1, 1, WHITE)
                .shows(1, 0, 0xFF80C040)
                .shows(1, -1, 0xFF80C040);
        assertThat(row.get(0).isVisible(0)).isFalse();
        swapped.setTexture("body", null);
        easel.draw(row, lighting).shows(1, 0, WHITE);
        assertThatThrownBy(() -> swapped.setVisible("hat", false))
                .hasMessage("name is \"hat\"; need one of [helmet, steel, body, flat]");
        assertThatThrownBy(() -> swapped.setVisible(3, false)).hasMessage("surface is 3; need 0 to 2");
        assertThatThrownBy(() -> swapped.setOpacity(Float.NaN)).hasMessage("opacity is NaN; need 0 to 1");
    }

    @Test
    void onlyTrianglesThatReadClearTexelsAreLeftForTheTranslucentPass() {
        int[] atlas = new int[64 * 64];
        Arrays.setAll(atlas, i -> i % 64 < 32 ? RED : 0x8000FF00);
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        for (int side = 0; side < 2; side++) {
            float x = 25 * side - 12.5f;
            float u = 0.25f + 0.5f * side;
            mesh.vertex(x - 9, -9, 0, 0, 0, -1, u, 0.4f)
                    .vertex(x, 9, 0, 0, 0, -1, u, 0.5f)
                    .vertex(x + 9, -9, 0, 0, 0, -1, u + 0.1f, 0.4f)
                    .triangle(3 * side, 3 * side + 1, 3 * side + 2);
        }
        CharacterModel model = CharacterModel.builder()
                .mesh(mesh.build())
                .material(flat(1, 1, 1, 1).texture("atlas").build())
                .build();
        List<Figure> figures = List.of(easel.place(
                Loaded.of(model, Map.of("atlas", ArgbImage.wrap(64, 64, atlas)), List.of()), 0, 0, 0));
        easel.target.clear(0);
        easel.renderer.renderOpaque(easel.camera, lighting, figures);
        easel.shows(-1, 0, RED).shows(1, 0, 0);
        assertThat(easel.renderer.drawCalls())
                .as("the solid triangle, and the solid texels of the other")
                .isEqualTo(2);
        easel.renderer.renderTranslucent(easel.camera, lighting, figures);
        easel.shows(-1, 0, RED).shows(1, 0, 0x8000FF00);
    }

    @Test
    void aMaterialMorphOfOneCopyLeavesTheOthersInstanced() {
        easel.renderer.setSkinning(Skinning.GPU);
        Squares squares = new Squares()
                .square(
                        0,
                        0,
                        0,
                        0.4f,
                        SurfaceMaterial.builder("skin", 2, Shading.UNLIT).build());
        squares.model.morph(Morph.builder("blush", Morph.Kind.MATERIAL)
                .material(MaterialChange.adding(0).baseColor(0, -1, -1, 0).build())
                .build());
        Loaded<CharacterModel> model = squares.build();
        List<Figure> row =
                List.of(easel.place(model, -1, 0, 0), easel.place(model, 0, 0, 0), easel.place(model, 1, 0, 0));
        row.get(1).puppet().morph("blush").setWeight(1);
        easel.draw(row, lighting).shows(-1, 0, WHITE).shows(RED).shows(1, 0, WHITE);
        assertThat(easel.renderer.drawCalls()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void aHookMovesCutsAndColoursWithItsOwnUniformsAndEachFiguresData(Skinning skinning) {
        easel.renderer.setSkinning(skinning);
        Texture green = Easel.texture(Color.GREEN);
        ShaderHook hook = ShaderHook.builder()
                .declarations("uniform float my_lift; uniform sampler2D my_paint;")
                .vertex("position.y += my_lift;", 5)
                .surface("if (position.y > data.x) discard; paint *= texture(my_paint, uv);")
                .color("color.r += data.y;")
                .uniforms(uniforms -> uniforms.set("my_lift", 5).set("my_paint", green))
                .build();
        List<Figure> row = List.of(
                easel.place(tile, -1, -5, 0).setHook(hook).setHookData(0, 0, 0, 0),
                easel.place(tile, 1, -5, 0).setHook(hook).setHookData(9, 1, 0, 0),
                easel.place(tile, 0, 0, 0));
        easel.draw(row, lighting)
                .shows(-1, -0.2, GREEN)
                .shows(-1, 0.2, 0)
                .shows(1, 0.2, GREEN | RED)
                .shows(WHITE);
    }

    @Test
    void aShaderThatIsRefusedGivesTheDriversLogAndLeavesTheRendererWorking() {
        Figure figure = easel.place(tile, 0, 0, 0)
                .setHook(ShaderHook.builder().color("\ncolor = missing;").build());
        assertThatThrownBy(() -> easel.draw(List.of(figure), lighting))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContainingAll("refused to compile toon.frag", "hook-color", ":2", "missing");
        easel.draw(List.of(figure.setHook(null)), lighting).shows(WHITE);
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "GPU"})
    void aShadowFollowsOpacityHiddenPartsAndHooks(Skinning skinning) {
        easel.renderer.setSkinning(skinning);
        ShadowPass shadows = new ShadowPass(256);
        lighting.setDirection(0, -1, -1).setShadows(shadows);
        List<Figure> figures = List.of(
                easel.place(
                        new Squares()
                                .square(0, 0, 0, 2, flat(1, 1, 1, 1).stockToon(3))
                                .build(),
                        0,
                        0,
                        0),
                easel.place(tile, -1.5, 1, 1),
                easel.place(tile, -0.5, 1, 1).setOpacity(0.5f),
                easel.place(tile, 0.5, 1, 1).setVisible(0, false),
                easel.place(tile, 1.5, 1, 1)
                        .setHook(ShaderHook.builder().surface("discard;").build()),
                easel.place(tile, 0.5, 0, 1).setCastsShadow(false).setOpacity(0.01f));
        easel.renderer.renderDepth(shadows.begin(lighting, Vector3.Zero, 3), figures);
        shadows.end();
        easel.draw(figures, lighting)
                .shows(-1.5, 0, 0xFF9A9A9A)
                .shows(-0.5, 0, 0xFFCDCDCD)
                .shows(0.5, 0, WHITE)
                .shows(1.5, 0, WHITE)
                .shows(0.5, -1, WHITE);
        shadows.dispose();
    }

    @Test
    void aModelInstanceAndAnotherPuppetRideOnABone() {
        Puppet rider = Puppet.of(tile.asset());
        Puppet horse = Puppet.of(tile.asset());
        ModelInstance sword = new ModelInstance(new Model());
        horse.root().setPosition(1, 2, 3).setYaw((float) Math.PI / 2).setScale(2);
        BoneAttachment saddle = BoneAttachment.of(horse.bone("root"), rider);
        BoneAttachment grip = BoneAttachment.of(rider.bone("root"), sword);
        saddle.offset().translate(0, 0, 1);
        grip.offset().translate(0, 1, 0);
        saddle.update();
        grip.update();
        assertThat(rider.root().position().distance(3, 2, 3)).isLessThan(1e-5);
        assertThat(rider.root().scale()).isCloseTo(2, within(1e-5f));
        assertThat(sword.transform.getTranslation(new Vector3()).dst(3, 4, 3)).isLessThan(1e-5f);
        grip.setBone(horse.bone("root")).update();
        assertThat(sword.transform.getTranslation(new Vector3()).dst(1, 4, 3)).isLessThan(1e-5f);
    }
}
