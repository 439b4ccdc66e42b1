package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MToon;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.content.BuiltinPlants;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.PlantModel;
import dev.karakuri.scene.SceneLook;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Vegetation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** One picture with every pass in it: on OpenGL ES, and again after a lost context. */
class OtherContextsTest {
    private static final int SIDE = 96;

    /** Every renderer, with what it draws. */
    private static final class Show {
        final PerspectiveCamera camera = new PerspectiveCamera(50, SIDE, SIDE);
        final SceneRenderer scene;
        final CharacterRenderer characters = new CharacterRenderer().setSkinning(Skinning.GPU);
        final SkeletonRenderer skeletons = new SkeletonRenderer();
        final ShadowPass shadows = new ShadowPass(128, 2);
        final PostChain post =
                new PostChain().setBloom(0.5f).setBloomThreshold(0.5f).setToneMapping(SceneLook.ToneMapping.NEUTRAL);
        final Lighting lighting =
                new Lighting().setDirection(1, 0, -1).setShadows(shadows).add(new LocalLight().setPosition(0, 1, 1));
        final List<Figure> figures = new ArrayList<>();

        Show() throws IOException {
            ScenePlayer player = ScenePlayer.of(
                    SceneRendererTest.scene(
                            "'sky': {'stars': 1, 'clouds': 0.5, 'mountains': 5, 'moon': [0, 1, -3]}, 'ground': {},"
                                    + "'lamps': [{'position': [1, 1, -3], 'halo': 1}], 'props': [{'model': 'builtin:rock', 'position': [-2, 0, -2]}],"
                                    + "'effects': [{'effect': 'builtin:smoke', 'position': [1, 0, -2], 'time': -1}]"),
                    null);
            scene = new SceneRenderer(player);
            Squares squares = new Squares()
                    .image("any", 1, 0xC080C0FF)
                    .outlined(1)
                    .square(-1, 1, 0, 0.3f, flat(1, 0, 0, 1).texture("any").edge(true));
            squares.tangent(1, 0, 1).vertexColor(1, 1, 1, 1).square(-150, 1, 150, 0.3f, flat(1, 1, 1, 1));
            float x = -0.3f;
            for (Shading shading : List.of(Shading.PBR, Shading.UNLIT, Shading.MTOON)) {
                SurfaceMaterial.Builder surface = SurfaceMaterial.builder("every map", 2, shading)
                        .alphaMode(SurfaceMaterial.AlphaMode.MASK)
                        .mtoon(MToon.builder()
                                .outline(MToon.Outline.WORLD)
                                .outlineWidth(0.1f)
                                .uvSpin(1)
                                .build());
                for (Slot slot : Slot.values()) {
                    surface.texture(
                            slot,
                            SurfaceTexture.builder("any")
                                    .rotation(slot == Slot.SHADE ? 1 : 0)
                                    .build());
                }
                squares.square(x, 1, 0, 0.3f, surface.build());
                x += 0.7f;
            }
            for (Loaded<CharacterModel> model : List.of(
                    squares.build(),
                    GpuSkinningTest.limb(SkinnedMesh.Deformation.SPHERICAL, 2),
                    GpuSkinningTest.limb(SkinnedMesh.Deformation.DUAL_QUATERNION, 2))) {
                characters.add(model);
                figures.add(new Figure(Puppet.of(model.asset())));
            }
            figures.get(2).setOpacity(0.5f).puppet().root().setPosition(1, 0, 0);
            camera.position.set(0, 1, 3);
            camera.update();
        }

        int[] draw(Offscreen gl) throws IOException {
            try (OffscreenTarget target = gl.newTarget(SIDE, SIDE, 1)) {
                target.clear(0);
                shadows.render(lighting, camera, 10, sun -> characters.renderDepth(sun, figures));
                post.begin();
                scene.render(camera);
                characters.renderGroundShadow(camera, new Lighting(), figures, 0, Color.BLACK);
                characters.render(camera, lighting, figures);
                post.end();
                skeletons.render(camera, figures.get(1).puppet());
                assertThat(Gdx.gl.glGetError()).isZero();
                return target.read();
            }
        }
    }

    @Test
    void everyRendererDrawsTheSameOnOpenGlEs() throws IOException {
        int[] desktop;
        try (Offscreen gl = Offscreen.open()) {
            desktop = new Show().draw(gl);
        }
        try (EsContext es = EsContext.open()) {
            assertThat(Pictures.shareDiffering(desktop, new Show().draw(es.offscreen)))
                    .isLessThan(0.01);
        }
    }

    @Test
    void everyRendererDrawsTheSameAfterALostContext() throws IOException {
        try (Offscreen lost = Offscreen.open()) {
            Application application = Gdx.app;
            Show show = new Show();
            int[] before = show.draw(lost);
            try (Offscreen fresh = Offscreen.open()) {
                recover(application);
                assertThat(show.draw(fresh)).isEqualTo(before);
            }
        }
    }

    /** What libGDX's Android backend does when it gets a new context. */
    private static void recover(Application application) {
        Mesh.invalidateAllMeshes(application);
        Texture.invalidateAllTextures(application);
        ShaderProgram.invalidateAllShaderPrograms(application);
        FrameBuffer.invalidateAllFrameBuffers(application);
    }

    /** Those that a scene does not use, and those that draw through libGDX's own batches. */
    private static Map<String, Consumer<Camera>> otherRenderers() {
        Loaded<CharacterModel> tile = new Squares()
                .image("any", 1, 0xFF80C0FF)
                .square(0, 0, 0, 1, flat(1, 1, 1, 1).texture("any"))
                .build();
        Puppet puppet = Puppet.of(tile.asset());
        Lighting lighting = new Lighting();

        Scatter lone = Scatter.builder()
                .radii(Radii.uniform(1, 1))
                .coverage(0)
                .fixed(0, 0, 1, 0)
                .build();
        VegetationRenderer plants = new VegetationRenderer(Vegetation.builder((x, z) -> 0)
                .layer(ScatterField.of(lone), 20, PlantModel.of(BuiltinPlants.named("rock")))
                .build());
        plants.prepare(new Vector3());

        Loaded<Effect> fire = BuiltinEffects.fire();
        EffectInstance flames = new EffectInstance(fire.asset(), 1);
        flames.update(1);
        ParticleRenderer onGpu = new ParticleRenderer();
        onGpu.setGpuThreshold(0);
        onGpu.add(fire);

        CharacterRenderer characters =
                new CharacterRenderer().setSkinning(Skinning.CPU).add(tile);
        ShadowPass shadows = new ShadowPass(32);
        Environment environment = new Environment().add(new DirectionalLight().set(1, 1, 1, 0, 0, -1));
        environment.shadowMap = shadows.asShadowMap();
        RenderableProvider renderables = new PuppetRenderables(tile).provider(puppet);
        ModelBatch models = new ModelBatch();

        FigurePortrait portrait = new FigurePortrait(characters, new Figure(puppet));
        return new TreeMap<>(Map.of(
                "plants", camera -> plants.render(camera, lighting),
                "particles on the GPU", camera -> onGpu.render(camera, flames),
                "a ModelBatch",
                        camera -> {
                            shadows.render(lighting, camera, 10, sun -> characters.renderDepth(sun, puppet));
                            models.begin(camera);
                            models.render(renderables, environment);
                            models.end();
                        },
                "a portrait",
                        camera -> {
                            SpriteBatch sprites = new SpriteBatch(1);
                            sprites.getProjectionMatrix().setToOrtho2D(0, 0, portrait.getWidth(), portrait.getHeight());
                            sprites.begin();
                            portrait.draw(sprites, 1);
                            sprites.end();
                            sprites.dispose();
                        }));
    }

    private static int[] picture(Offscreen gl, Consumer<Camera> renderer) throws IOException {
        PerspectiveCamera camera = new PerspectiveCamera(50, 32, 32);
        camera.position.set(0, 0.3f, 3);
        camera.update();
        try (OffscreenTarget target = gl.newTarget(32, 32, 1)) {
            target.clear(0);
            renderer.accept(camera);
            assertThat(Gdx.gl.glGetError()).isZero();
            return target.read();
        }
    }

    @Test
    void soDoTheOtherRenderers() throws IOException {
        try (Offscreen lost = Offscreen.open()) {
            Application application = Gdx.app;
            Map<String, Consumer<Camera>> renderers = otherRenderers();
            Map<String, int[]> before = new HashMap<>();
            for (String name : renderers.keySet()) {
                before.put(name, picture(lost, renderers.get(name)));
                assertThat(Arrays.stream(before.get(name)).anyMatch(pixel -> pixel != 0))
                        .as(name)
                        .isTrue();
            }
            try (Offscreen fresh = Offscreen.open()) {
                recover(application);
                List<String> changed = new ArrayList<>();
                for (String name : renderers.keySet()) {
                    if (!Arrays.equals(picture(fresh, renderers.get(name)), before.get(name))) {
                        changed.add(name);
                    }
                }
                assertThat(changed).isEmpty();
            }
        }
    }
}
