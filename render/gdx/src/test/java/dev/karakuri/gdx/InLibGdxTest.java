package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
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
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.animation.Bone;
import dev.karakuri.animation.IkChain;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.ToonMaterial.SphereMode;
import dev.karakuri.testkit.Allocations;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Characters beside libGDX's own drawing. */
class InLibGdxTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;

    private final Lighting lighting = new Lighting();
    private Easel easel;
    private ShadowPass shadows;
    private SkeletonRenderer skeletons;
    private Puppet red;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
        shadows = new ShadowPass(32);
        skeletons = new SkeletonRenderer();
        red = easel.add(new Squares()
                .image("white", 1, -1)
                .square(flat(1, 0, 0, 1)
                        .texture("white")
                        .sphere("white", SphereMode.MULTIPLY)
                        .edge(true)));
        easel.target.clear(0);
    }

    @AfterEach
    void close() {
        skeletons.dispose();
        shadows.dispose();
        easel.close();
    }

    private void drawEveryPass() {
        easel.renderer.renderDepth(shadows.begin(lighting, Vector3.Zero, 2), red);
        shadows.end();
        easel.renderer.render(easel.camera, lighting.setShadows(shadows), red);
        easel.renderer.renderGroundShadow(easel.camera, lighting, red, -1, Color.BLACK);
        skeletons.render(easel.camera, red);
    }

    @Test
    void itSharesTheDepthBufferWithAModelBatch() {
        Model box = new ModelBuilder()
                .createBox(1, 1, 0.1f, new Material(ColorAttribute.createDiffuse(Color.GREEN)), Usage.Position);
        ModelBatch batch = new ModelBatch();
        batch.begin(easel.camera);
        batch.render(new ModelInstance(box, -1, 0, 1));
        batch.flush();
        easel.renderer.render(easel.camera, lighting, red);
        batch.render(new ModelInstance(box, 1, 0, -1));
        batch.end();
        easel.shows(-0.75, 0, GREEN).shows(0.75, 0, RED).shows(1.25, 0, GREEN);
        batch.dispose();
        box.dispose();
    }

    @Test
    void aModelBatchCastsAShadowOnACharacter() {
        Model box = new ModelBuilder().createBox(0.5f, 0.5f, 0.5f, new Material(), Usage.Position);
        ModelBatch batch = new ModelBatch();
        batch.begin(shadows.begin(lighting.setDirection(0, 0, -1), Vector3.Zero, 2));
        batch.render(new ModelInstance(box, 0, 0, 1));
        batch.end();
        shadows.end();
        Puppet wall = easel.add(new Squares().square(flat(1, 1, 1, 1).stockToon(3)));
        easel.draw(wall, lighting.setShadows(shadows)).shows(0xFF9A9A9A).shows(0.8, 0, 0xFFFFFFFF);
        batch.dispose();
        box.dispose();
    }

    @Test
    void itDrawsIntoAFrameBufferAndInTheMiddleOfASpriteBatch() {
        FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, 40, 40, true);
        buffer.begin();
        ScreenUtils.clear(Color.GREEN, true);
        drawEveryPass();
        buffer.end();

        easel.target.clear(0);
        Texture picture = buffer.getColorBufferTexture();
        SpriteBatch batch = new SpriteBatch();
        batch.begin();
        batch.draw(picture, 0, 0, 16, 16);
        batch.flush();
        drawEveryPass();
        batch.draw(picture, 32, 32, 32, 32);
        batch.end();
        easel.shows(-1.95, -1.95, GREEN)
                .shows(-0.5, 0.5, RED)
                .shows(0.25, 0.25, GREEN)
                .shows(1.3, 1.3, RED);
        batch.dispose();
        buffer.dispose();
    }

    @Test
    void itIgnoresTheCallersStateAndPutsItBack() {
        easel.camera.position.y = 0.5f;
        easel.camera.lookAt(0, 0, 0);
        easel.camera.update();
        GL20 gl = Gdx.gl;
        gl.glEnable(GL20.GL_CULL_FACE);
        gl.glCullFace(GL20.GL_FRONT_AND_BACK);
        gl.glDepthFunc(GL20.GL_NEVER);
        gl.glDepthMask(false);
        gl.glBlendFuncSeparate(GL20.GL_ZERO, GL20.GL_ONE, GL20.GL_DST_ALPHA, GL20.GL_SRC_ALPHA);
        gl.glBlendEquation(GL20.GL_FUNC_SUBTRACT);
        gl.glActiveTexture(GL20.GL_TEXTURE1);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, gl.glGenTexture());
        List<Integer> before = glState();
        drawEveryPass();
        assertThat(glState()).isEqualTo(before);
        easel.shows(0.5, 0.5, RED);
    }

    private static List<Integer> glState() {
        IntBuffer value = BufferUtils.newIntBuffer(16);
        return IntStream.of(
                        GL20.GL_CURRENT_PROGRAM,
                        GL30.GL_VERTEX_ARRAY_BINDING,
                        GL20.GL_ARRAY_BUFFER_BINDING,
                        GL20.GL_ELEMENT_ARRAY_BUFFER_BINDING,
                        GL20.GL_FRAMEBUFFER_BINDING,
                        GL20.GL_ACTIVE_TEXTURE,
                        GL20.GL_TEXTURE_BINDING_2D,
                        GL20.GL_BLEND,
                        GL20.GL_BLEND_SRC_RGB,
                        GL20.GL_BLEND_DST_ALPHA,
                        GL20.GL_BLEND_EQUATION_RGB,
                        GL20.GL_DEPTH_TEST,
                        GL20.GL_DEPTH_FUNC,
                        GL20.GL_DEPTH_WRITEMASK,
                        GL20.GL_CULL_FACE,
                        GL20.GL_CULL_FACE_MODE,
                        GL20.GL_FRONT_FACE)
                .mapToObj(name -> {
                    Gdx.gl.glGetIntegerv(name, value);
                    return value.get(0);
                })
                .toList();
    }

    @Test
    void aWarmFrameAllocatesNothing() {
        easel.camera.position.y = 0.5f;
        easel.camera.lookAt(0, 0, 0);
        easel.camera.update();
        assertThat(Allocations.whenWarm(20, () -> {
                    red.update(1 / 60.0);
                    drawEveryPass();
                }))
                .isZero();
    }

    @Test
    void anOriginKeepsAFarPuppetInPlace() {
        red.root().setPosition(1e9 + 1, 0, -1e9);
        easel.renderer.setOrigin(1e9, 0, -1e9);
        easel.draw(red, lighting).shows(0.1, 0, RED).shows(-0.1, 0, 0);
    }

    @Test
    void theSkeletonShowsThroughTheModelWithARingAtEachGoal() {
        Squares squares = new Squares().square(0, 0, 1, 2, flat(0, 0, 0, 1));
        squares.model
                .bone(Bone.builder("tip").parent(0).position(12.5f, 0, 0).build())
                .bone(Bone.builder("goal").position(20, 0, 0).build())
                .ikChain(IkChain.builder(2, 1).link(0).build());
        Puppet puppet = easel.add(squares);
        easel.draw(puppet, lighting);
        skeletons.render(easel.camera, puppet);
        assertThat(easel.at(0.3, 0.01) >> 8 & 255).as("a yellow link").isGreaterThan(180);
        assertThat(easel.at(1.6, 0.26) >> 16 & 255).as("an orange ring").isGreaterThan(180);
        easel.shows(1.7, 0.05, 0xFF000000).shows(1.6, 0.6, 0xFF000000);
    }

    @Test
    void misuseIsNamed() {
        assertThat(easel.renderer.remove(red.model())).isTrue();
        assertThatThrownBy(() -> easel.draw(red, lighting)).hasMessageContaining("need a model that was added");
        easel.renderer.dispose();
        assertThatThrownBy(() -> easel.draw(red, lighting)).hasMessage("the renderer is disposed");
        GL30 gl = Gdx.gl30;
        Gdx.gl30 = null;
        try {
            assertThatThrownBy(CharacterRenderer::new).hasMessageContaining("setOpenGLEmulation");
        } finally {
            Gdx.gl30 = gl;
        }
    }
}
