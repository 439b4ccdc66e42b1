package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.environment.SpotLight;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Loaded;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Characters with a game's own {@code ModelBatch}, {@code Environment} and {@code Stage}. */
class AmongAGamesThingsTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;

    private final Environment environment = new Environment();
    private Easel easel;
    private ModelBatch batch;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
        batch = new ModelBatch();
    }

    @AfterEach
    void close() {
        batch.dispose();
        easel.close();
    }

    private static ModelInstance whiteBox(float side, float x, float z) {
        Model box = new ModelBuilder()
                .createBox(
                        side,
                        side,
                        0.01f,
                        new Material(ColorAttribute.createDiffuse(Color.WHITE)),
                        Usage.Position | Usage.Normal);
        return new ModelInstance(box, x, 0, z);
    }

    private void drawWithBatch(Camera camera, RenderableProvider provider) {
        batch.begin(camera);
        batch.render(provider, environment);
        batch.end();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aCharactersShadowFallsOnAGamesWallWhichDoesNotShadeItself(int cascades) {
        ShadowPass shadows = new ShadowPass(256, cascades);
        environment.set(ColorAttribute.createAmbientLight(0.4f, 0.4f, 0.4f, 1));
        environment.add(new DirectionalLight().set(1, 1, 1, 0, -1, -1));
        environment.shadowMap = shadows.asShadowMap();
        Lighting lighting = new Lighting().setEnvironment(environment);
        ModelInstance wall = whiteBox(40, 0, 0);
        Puppet tile = easel.add(new Squares().square(1, 1, 1, 0.5f, flat(1, 1, 1, 1)));
        shadows.render(lighting, easel.camera, 8, sun -> {
            easel.renderer.renderDepth(sun, tile);
            batch.begin(sun);
            batch.render(wall);
            batch.end();
        });
        easel.target.clear(0);
        drawWithBatch(easel.camera, wall);
        easel.shows(1, 0, 0xFF666666).shows(-1, 0, -1);
        assertThat(Arrays.copyOf(easel.target.read(), 16 * Easel.SIDE)).containsOnly(-1);
        shadows.dispose();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withOurProviderAGamesWallTakesTheSharpestCascade(boolean strictDriver) {
        ShadowPass shadows = new ShadowPass(256, 4);
        environment.set(ColorAttribute.createAmbientLight(0.4f, 0.4f, 0.4f, 1));
        environment.add(new DirectionalLight().set(1, 1, 1, 0, -1, -1));
        environment.shadowMap = shadows.asShadowMap();
        ModelInstance wall = whiteBox(40, 0, 0);
        // The widest cascade's texels are 1.2 m, and the first one's 4 cm.
        Puppet tile = easel.add(new Squares().square(1, 1, 1, 0.2f, flat(1, 1, 1, 1)));
        shadows.render(new Lighting().setEnvironment(environment), easel.camera, 300, sun -> {
            easel.renderer.renderDepth(sun, tile);
            batch.begin(sun);
            batch.render(wall);
            batch.end();
        });
        batch.dispose();
        batch = new ModelBatch(shadows.newShaderProvider(new DefaultShader.Config()));
        easel.target.clear(0);
        if (strictDriver) {
            ShaderProgram.prependVertexCode = "#version 330\n#define attribute in\n#define varying out\n";
            ShaderProgram.prependFragmentCode =
                    "#version 330\n#define varying in\n#define texture2D texture\n#define gl_FragColor color\nout vec4 color;\n";
        }
        try {
            drawWithBatch(easel.camera, wall);
        } finally {
            ShaderProgram.prependVertexCode = "";
            ShaderProgram.prependFragmentCode = "";
        }
        easel.shows(1, 0, 0xFF666666).shows(0.65, 0, -1).shows(1.35, 0, -1).shows(1, 0.4, -1);
        assertThat(Arrays.copyOf(easel.target.read(), 16 * Easel.SIDE)).containsOnly(-1);
        assertThatThrownBy(() -> shadows.newShaderProvider(new DefaultShader.Config("", "void main() {}")))
                .hasMessageContaining("getShadow");
        shadows.dispose();
    }

    @Test
    void anEnvironmentsFogAndLightsAreOurs() {
        Puppet wall = easel.add(new Squares()
                .square(SurfaceMaterial.builder("wall", 2, SurfaceMaterial.Shading.PBR)
                        .metallic(0)));
        Lighting lighting = new Lighting().setEnvironment(environment);
        easel.draw(wall, lighting).shows(0xFF000000);
        easel.draw(easel.add(new Squares().square(flat(1, 1, 1, 1))), lighting).shows(0xFF000000);

        environment.set(ColorAttribute.createAmbientLight(0.4f, 0.2f, 0.1f, 1), ColorAttribute.createFog(0, 0, 1, 1));
        easel.camera.far = 10;
        easel.camera.update();
        easel.target.clear(0);
        drawWithBatch(easel.camera, whiteBox(0.3f, 0, 0));
        int theirs = easel.at(0, 0);
        assertThat(theirs & 255).isGreaterThan(80);
        easel.draw(
                        easel.add(new Squares()
                                .square(0, 0, 0, 0.15f, wall.model().surfaces().get(0))),
                        lighting)
                .shows(theirs);

        environment.clear();
        environment.add(
                new DirectionalLight().set(0, 0, 0, 0, -1, 0), new DirectionalLight().set(0.5f, 0, 0, 0, 0, -1));
        environment.add(new PointLight().set(Color.GREEN, 0, 0, 2, 2.5f));
        environment.add(new SpotLight().set(Color.BLUE, 0, 0, 2, 0, 0, -1, 2.5f, 15, 1));
        easel.draw(wall, lighting).shows(Easel.encoded(0.505, 0.505, 0.505));
        assertThat(easel.at(0.9, 0) & 255).as("outside the spot").isZero();
    }

    @Test
    void aPuppetIsARenderableProviderWithAnyNumberOfVertices() {
        Squares squares = new Squares()
                .image("green", 1, GREEN)
                .padding(70_000)
                .square(-1, 0, 0, 0.5f, flat(1, 1, 1, 1).texture("green"))
                .square(1, 0, 0, 0.5f, flat(1, 0, 0, 1))
                .square(1, 0, 1, 0.2f, flat(0, 1, 0, 0.5f))
                .backwards()
                .square(0, 1.5f, 0, 0.3f, flat(1, 0, 0, 1));
        Loaded<CharacterModel> model = squares.build();
        PuppetRenderables renderables = new PuppetRenderables(model);
        Puppet puppet = Puppet.of(model.asset());
        environment.add(new DirectionalLight().set(1, 1, 1, 0, 0, -1));
        easel.target.clear(0xFF000000);
        Gdx.gl.glColorMask(true, true, true, false);
        drawWithBatch(easel.camera, renderables.provider(puppet));
        easel.shows(-1, 0, GREEN).shows(1.4, 0, RED).shows(1, 0, 0xFF808000).shows(0, 1.5, 0xFF000000);

        puppet.bone("root").setLocalOffset(0, -1 / CharacterModel.METRES_PER_UNIT, 0);
        easel.target.clear(0xFF000000);
        drawWithBatch(easel.camera, renderables.provider(puppet));
        easel.shows(-1, -1, GREEN).shows(-1, 0, 0xFF000000);
        assertThat(renderables.materials(puppet)).hasSize(4);
        assertThat(renderables.remove(puppet)).isTrue();
        assertThatThrownBy(() -> renderables.provider(easel.add(new Squares()))).hasMessageContaining("need one of");
        renderables.dispose();
    }

    @Test
    void aSurfaceWithMoreVerticesThanAMeshHoldsIsDrawnWhole() {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        int triangles = 23_000;
        for (int i = 0; i < triangles; i++) {
            float size = i == triangles - 1 ? 20 : 0;
            mesh.vertex(-size, -size, 0, 0, 0, -1, 0, 0)
                    .vertex(0, size, 0, 0, 0, -1, 0, 0)
                    .vertex(size, -size, 0, 0, 0, -1, 0, 0)
                    .triangle(3 * i, 3 * i + 1, 3 * i + 2);
        }
        CharacterModel model = CharacterModel.builder()
                .mesh(mesh.build())
                .material(ToonMaterial.builder("red", triangles)
                        .diffuse(0, 0, 0, 1)
                        .ambient(1, 0, 0)
                        .build())
                .build();
        PuppetRenderables renderables = new PuppetRenderables(Loaded.of(model, Map.of(), List.of()));
        environment.set(ColorAttribute.createAmbientLight(Color.WHITE));
        easel.target.clear(0);
        drawWithBatch(easel.camera, renderables.provider(Puppet.of(model)));
        easel.shows(RED);
        renderables.dispose();
    }

    @Test
    void aPortraitShowsTheFigureUprightFromItsFrontWhereverItStands() {
        Loaded<CharacterModel> model = new Squares()
                .square(0, 1.5f, 0, 0.5f, flat(1, 0, 0, 1))
                .square(0, 0.5f, 0, 0.5f, flat(0, 1, 0, 1))
                .build();
        Figure figure = easel.place(model, 100, 5, -30);
        figure.puppet().root().setYaw(3).setScale(2);
        FigurePortrait portrait = new FigurePortrait(easel.renderer, figure);
        portrait.setBounds(32, 0, 32, 64);
        Stage stage = new Stage(new ScreenViewport());
        stage.addActor(portrait);
        stage.getRoot().getColor().a = 0.5f;
        easel.target.clear(0xFF0000FF);
        stage.draw();
        easel.shows(1, 1, 0xFF800080)
                .shows(1, -1, 0xFF008080)
                .shows(1, 1.95, 0xFF0000FF)
                .shows(-1, 0, 0xFF0000FF);

        portrait.frame(figure.puppet().bone("root"), 1);
        stage.getRoot().getColor().a = 1;
        easel.target.clear(0xFF0000FF);
        stage.draw();
        easel.shows(1, 1, GREEN).shows(1, -1, 0xFF0000FF);
        portrait.dispose();
        stage.dispose();
    }
}
