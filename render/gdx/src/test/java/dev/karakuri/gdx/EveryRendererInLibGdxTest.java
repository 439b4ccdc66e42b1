package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Quantity;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenery;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every renderer promises a libGDX game. Each draws something red that fills the middle of the view. */
class EveryRendererInLibGdxTest {
    private static final int SIDE = 64;
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;

    enum Subject {
        CHARACTER,
        PARTICLES,
        SCENE
    }

    private Offscreen gl;
    private OffscreenTarget target;
    private Camera camera;

    @BeforeEach
    void open() throws IOException {
        gl = Offscreen.open();
        target = gl.newTarget(SIDE, SIDE, 1);
        // It sees 2 m to each side at z = 0, in which plane the red things lie.
        camera = new PerspectiveCamera(90, SIDE, SIDE);
        camera.position.set(0, 2, 2);
        camera.near = 0.1f;
        camera.update();
        target.clear(0);
    }

    /** Closing the context frees all that the renderers made. */
    @AfterEach
    void close() {
        assertThat(Gdx.gl.glGetError()).isZero();
        target.close();
        gl.close();
    }

    private Runnable drawingOf(Subject subject) {
        Loaded<CharacterModel> square =
                new Squares().square(0, 2, 0, 1, flat(1, 0, 0, 1)).build();
        Loaded<Effect> effect = Loaded.of(
                Effect.of(EffectEmitter.builder("red")
                        .burst(0, 1)
                        .offset(Quantity.of(0), Quantity.of(2), Quantity.of(0))
                        .size(Quantity.of(2))
                        .alpha(Quantity.of(1))
                        .blend(Blend.ALPHA)
                        .textures("red")
                        .build()),
                Map.of(
                        "red",
                        ArgbImage.wrap(
                                4, 4, IntStream.generate(() -> RED).limit(16).toArray())),
                List.of());
        return switch (subject) {
            case CHARACTER -> {
                CharacterRenderer renderer = new CharacterRenderer().add(square);
                yield () -> renderer.render(camera, new Lighting(), Puppet.of(square.asset()));
            }
            case PARTICLES -> {
                ParticleRenderer renderer = new ParticleRenderer();
                renderer.add(effect);
                EffectInstance instance = new EffectInstance(effect.asset(), 1);
                instance.update(0.1);
                yield () -> renderer.render(camera, instance);
            }
            case SCENE -> {
                Scene scene = Scene.builder()
                        .scenery(Scenery.darkStudio())
                        .performer(Performer.builder(square).build())
                        .cue(EffectCue.builder(effect).build())
                        .build();
                ScenePlayer player = ScenePlayer.of(scene, null);
                player.update(0.1);
                SceneRenderer renderer = new SceneRenderer(player);
                yield () -> renderer.render(camera);
            }
        };
    }

    /** The pixel in this column and row, from the bottom left. */
    private int at(int x, int y) {
        return target.read()[(SIDE - 1 - y) * SIDE + x];
    }

    @ParameterizedTest
    @EnumSource
    void itSharesDepthWithAModelBatch(Subject subject) {
        Runnable drawing = drawingOf(subject);
        Model box = new ModelBuilder()
                .createBox(1, 1, 0.1f, new Material(ColorAttribute.createDiffuse(Color.GREEN)), Usage.Position);
        ModelBatch batch = new ModelBatch();
        batch.begin(camera);
        batch.render(new ModelInstance(box, -1, 2, 0.2f));
        batch.render(new ModelInstance(box, 1, 2, -0.2f));
        batch.flush();
        drawing.run();
        batch.render(new ModelInstance(box, 0, 3, -0.2f));
        batch.end();
        assertThat(at(20, 32)).as("a box in front").isEqualTo(GREEN);
        assertThat(at(42, 32)).as("a box behind").isEqualTo(RED);
        assertThat(at(52, 32)).as("the rest of that box").isEqualTo(GREEN);
        assertThat(at(32, 52)).as("a box drawn afterwards").isEqualTo(GREEN);
        assertThat(at(32, 42)).as("its hidden part").isEqualTo(subject == Subject.PARTICLES ? GREEN : RED);
    }

    @ParameterizedTest
    @EnumSource
    void itDrawsIntoAFrameBufferAndBetweenTheFlushesOfASpriteBatch(Subject subject) {
        Runnable drawing = drawingOf(subject);
        FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, 40, 40, true);
        buffer.begin();
        ScreenUtils.clear(0, 0, 0, 0, true);
        drawing.run();
        buffer.end();
        target.bind();
        assertThat(target.read()).containsOnly(0);

        Texture picture = buffer.getColorBufferTexture();
        SpriteBatch batch = new SpriteBatch();
        batch.begin();
        batch.draw(picture, 24, 24, 16, 16);
        batch.flush();
        drawing.run();
        batch.draw(picture, 48, 48, 16, 16);
        batch.setColor(Color.BLACK);
        batch.draw(picture, 16, 16, 16, 16);
        batch.end();
        assertThat(at(56, 56)).as("the frame buffer's picture").isEqualTo(RED);
        assertThat(at(24, 24)).as("a sprite over it").isEqualTo(0xFF000000);
        assertThat(at(42, 24)).as("what it drew directly").isEqualTo(RED);
    }

    @ParameterizedTest
    @EnumSource
    void itIgnoresTheCallersStateAndPutsItBackFromTheFirstFrameOn(Subject subject) {
        GL20 gl20 = Gdx.gl20;
        gl20.glEnable(GL20.GL_CULL_FACE);
        gl20.glCullFace(GL20.GL_FRONT_AND_BACK);
        gl20.glDepthFunc(GL20.GL_NEVER);
        gl20.glDepthMask(false);
        gl20.glBlendFuncSeparate(GL20.GL_ZERO, GL20.GL_ONE, GL20.GL_DST_ALPHA, GL20.GL_SRC_ALPHA);
        gl20.glBlendEquation(GL20.GL_FUNC_SUBTRACT);
        gl20.glViewport(2, 2, 60, 60);
        gl20.glBindBuffer(GL20.GL_ARRAY_BUFFER, gl20.glGenBuffer());
        for (int unit = 7; unit >= 0; unit--) {
            gl20.glActiveTexture(GL20.GL_TEXTURE0 + unit);
            gl20.glBindTexture(GL20.GL_TEXTURE_2D, gl20.glGenTexture());
        }
        gl20.glActiveTexture(GL20.GL_TEXTURE2);
        List<String> before = glState();
        Runnable drawing = drawingOf(subject);
        assertThat(glState()).as("after it is made").isEqualTo(before);
        for (int frame = 0; frame < 2; frame++) {
            drawing.run();
            assertThat(glState()).as("after frame %d", frame).isEqualTo(before);
        }
        assertThat(at(32, 32)).isEqualTo(RED);
    }

    private static List<String> glState() {
        List<String> state = new ArrayList<>();
        for (int name : new int[] {
            GL20.GL_CURRENT_PROGRAM, GL30.GL_VERTEX_ARRAY_BINDING, GL20.GL_ARRAY_BUFFER_BINDING,
            GL30.GL_DRAW_FRAMEBUFFER_BINDING, GL30.GL_READ_FRAMEBUFFER_BINDING, GL20.GL_VIEWPORT,
            GL20.GL_ACTIVE_TEXTURE, GL20.GL_BLEND, GL20.GL_BLEND_SRC_RGB,
            GL20.GL_BLEND_DST_ALPHA, GL20.GL_BLEND_EQUATION_RGB, GL20.GL_DEPTH_TEST,
            GL20.GL_DEPTH_FUNC, GL20.GL_DEPTH_WRITEMASK, GL20.GL_CULL_FACE,
            GL20.GL_CULL_FACE_MODE, GL20.GL_FRONT_FACE, GL20.GL_SCISSOR_TEST,
            GL20.GL_POLYGON_OFFSET_FILL, GL20.GL_SAMPLE_ALPHA_TO_COVERAGE, GL20.GL_STENCIL_TEST
        }) {
            state.add(Integer.toHexString(name) + "=" + integer(name));
        }
        int active = integer(GL20.GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < 8; unit++) {
            Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
            state.add("texture " + unit + "=" + integer(GL20.GL_TEXTURE_BINDING_2D));
        }
        Gdx.gl.glActiveTexture(active);
        return state;
    }

    private static int integer(int name) {
        IntBuffer value = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(name, value);
        return value.get(0);
    }

    @ParameterizedTest
    @EnumSource
    void withoutGl3ItSaysHowToGetIt(Subject subject) {
        GL30 gl30 = Gdx.gl30;
        Gdx.gl30 = null;
        try {
            assertThatThrownBy(() -> drawingOf(subject))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("setOpenGLEmulation");
        } finally {
            Gdx.gl30 = gl30;
        }
    }
}
