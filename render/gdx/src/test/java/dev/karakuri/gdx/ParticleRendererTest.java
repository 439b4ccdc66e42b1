package dev.karakuri.gdx;

import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import dev.karakuri.testkit.Allocations;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParticleRendererTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int WHITE = 0xffffffff;
    private static final int BLACK = 0xff000000;
    private static final Map<String, ArgbImage> IMAGES = Map.of(
            "solid", ArgbImage.wrap(1, 1, new int[] {WHITE}),
            "half", ArgbImage.wrap(1, 1, new int[] {0x80808080}),
            "quarters",
                    ArgbImage.wrap(
                            32,
                            32,
                            IntStream.range(0, 1024)
                                    .map(i -> new int[] {RED, GREEN, BLUE, WHITE}[i / 512 * 2 + i % 32 / 16])
                                    .toArray()));

    private static Offscreen gl;
    private static OffscreenTarget target;
    private static ParticleRenderer renderer;
    private int[] pixels;

    @BeforeAll
    static void open() throws IOException {
        gl = Offscreen.open();
        target = gl.newTarget(WIDTH, HEIGHT, 1);
        renderer = new ParticleRenderer();
    }

    @AfterAll
    static void close() {
        renderer.dispose();
        target.close();
        gl.close();
    }

    @AfterEach
    void leaveNothingBehind() {
        renderer.setGround(null);
        renderer.setSceneDepth(null);
        assertThat(Gdx.gl.glGetError()).isZero();
    }

    private static EmitterBuilder square(float size) {
        return EffectEmitter.builder("square")
                .burst(0, 1)
                .life(Quantity.of(10))
                .size(Quantity.of(size))
                .alpha(Quantity.of(1))
                .textures("solid");
    }

    private static EffectInstance start(EmitterBuilder emitter, double seconds) {
        Effect effect = Effect.of(emitter.build());
        renderer.add(Loaded.of(effect, IMAGES, List.of()));
        EffectInstance instance = new EffectInstance(effect, 1);
        instance.seek(seconds);
        return instance;
    }

    private static Camera perspective(float distance) {
        Camera camera = new PerspectiveCamera(60, WIDTH, HEIGHT);
        camera.position.set(0, 0, distance);
        camera.near = 0.05f;
        camera.far = 2000;
        camera.update();
        return camera;
    }

    /** Forty pixels a metre, standing in the plane of the effect as a 2D game's camera does. */
    private static Camera orthographic() {
        return new OrthographicCamera(WIDTH / 40f, HEIGHT / 40f);
    }

    private void draw(Camera camera, EffectInstance... instances) {
        target.clear(BLACK);
        renderer.render(camera, List.of(instances));
        pixels = target.read();
    }

    /** From the middle, Y up. */
    private int pixel(int x, int y) {
        return pixels[(HEIGHT / 2 - y) * WIDTH + WIDTH / 2 + x];
    }

    private int litAcross() {
        return (int) IntStream.range(-WIDTH / 2, WIDTH / 2)
                .filter(x -> pixel(x, 0) != BLACK)
                .count();
    }

    private int litUp() {
        return (int) IntStream.rangeClosed(1 - HEIGHT / 2, HEIGHT / 2)
                .filter(y -> pixel(0, y) != BLACK)
                .count();
    }

    private double light() {
        return Arrays.stream(pixels).map(pixel -> pixel & 255).sum() / 255.0;
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 2, 3, 4})
    void sizeIsInMetres(float distance) {
        Camera camera = perspective(distance);
        draw(camera, start(square(0.8f), 0));
        double expected = 0.8 * camera.projection.val[5] / distance * HEIGHT / 2;
        assertThat((double) litAcross()).isCloseTo(expected, within(1.0));
        assertThat((double) litUp()).isCloseTo(expected, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 2, 3, 4})
    void aBurstHoldsTogetherAsOneFireball(float distance) {
        Camera camera = perspective(distance);
        draw(
                camera,
                start(
                        EffectEmitter.builder("ball")
                                .burst(0, 300)
                                .speed(between(0, 0.75f))
                                .size(Quantity.of(0.25f)),
                        0.33));
        double pixelsAMetre = camera.projection.val[5] / distance * HEIGHT / 2;
        int core = (int) (0.2 * pixelsAMetre);
        for (int y = -core; y <= core; y++) {
            for (int x = -core; x <= core; x++) {
                assertThat(Math.hypot(x, y) > core || (pixel(x, y) & 255) > 128)
                        .as("(%d, %d)", x, y)
                        .isTrue();
            }
        }
        assertThat(litAcross() / pixelsAMetre).isBetween(0.55, 0.8);
    }

    @Test
    void aParticleKeepsGrowingAsTheCameraNearsAndFadesAtTheNearPlane() {
        EffectInstance dot = start(square(0.2f).textures(), 0);
        double last = 0;
        for (float distance : new float[] {1, 0.5f, 0.25f, 0.12f, 0.08f}) {
            draw(perspective(distance), dot);
            assertThat(light()).isGreaterThan(last);
            last = light();
        }
        draw(perspective(0.0505f), dot);
        assertThat(pixel(0, 0) & 255).isBetween(1, 10);
    }

    @Test
    void aParticleWhoseCentreIsOffScreenStillShows() {
        EffectInstance instance = start(square(2), 0);
        instance.setPosition(4.5f, 0, 0);
        draw(orthographic(), instance);
        assertThat(litAcross()).isEqualTo(20);
        instance.teleport(9, 0, 0);
        draw(orthographic(), instance);
        assertThat(renderer.drawCalls()).isZero();
    }

    @ParameterizedTest
    @ValueSource(floats = {0.9f, 0.5f, 0.25f})
    void aParticleUnderAPixelFadesWithItsArea(float pixelsWide) {
        for (float shift : new float[] {0.1f, 0.4f, 0.7f}) {
            draw(
                    orthographic(),
                    start(
                            square(pixelsWide / 40)
                                    .offset(Quantity.of(shift / 40), Quantity.of(shift / 40), Quantity.of(0)),
                            0));
            assertThat(light()).isCloseTo(pixelsWide * pixelsWide, within(0.01));
        }
    }

    @Test
    void texturesStandUprightTurnAnticlockwiseAndCutIntoFrames() {
        draw(orthographic(), start(square(2).textures("quarters"), 0));
        assertThat(List.of(pixel(-20, 20), pixel(20, 20), pixel(-20, -20))).containsExactly(RED, GREEN, BLUE);
        draw(orthographic(), start(square(2).textures("quarters").angle(Quantity.of(90)), 0));
        assertThat(pixel(-20, 20)).isEqualTo(GREEN);
        draw(
                orthographic(),
                start(square(2).textures("solid", "quarters").grid(2, 2).frame(Quantity.of(6)), 0));
        assertThat(List.of(pixel(-20, 20), pixel(20, -20))).containsOnly(BLUE);
    }

    @ParameterizedTest
    @CsvSource({"ADDITIVE,164", "ALPHA,114", "PREMULTIPLIED,178"})
    void blending(Blend blend, int expected) {
        EffectInstance instance = start(square(2).textures("half").blend(blend), 0);
        target.clear(0xff646464);
        renderer.render(orthographic(), instance);
        pixels = target.read();
        assertThat(pixel(0, 0) & 255).isCloseTo(expected, within(1));
    }

    @Test
    void effectsAreSortedTogetherInOneCall() {
        EffectInstance near = start(
                square(1)
                        .blend(Blend.ALPHA)
                        .color(Gradient.of(0xff0000))
                        .offset(Quantity.of(0), Quantity.of(0), Quantity.of(1)),
                0);
        EffectInstance light = start(square(2).color(Gradient.of(0x00ff00)), 0);
        EffectInstance far = start(
                square(3)
                        .blend(Blend.ALPHA)
                        .color(Gradient.of(0x0000ff))
                        .offset(Quantity.of(0), Quantity.of(0), Quantity.of(-1)),
                0);
        draw(perspective(5), near, light, far);
        assertThat(List.of(pixel(0, 0), pixel(34, 0), pixel(48, 0))).containsExactly(RED, GREEN | BLUE, BLUE);
        assertThat(renderer.drawCalls()).isEqualTo(1);
    }

    @Test
    void depthIsTestedAndNotWritten() {
        target.clear(BLACK);
        renderer.render(perspective(2), start(square(1).color(Gradient.of(0xff0000)), 0));
        renderer.render(perspective(3), start(square(1).color(Gradient.of(0x00ff00)), 0));
        Gdx.gl.glClearDepthf(0.5f);
        Gdx.gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
        Gdx.gl.glClearDepthf(1);
        renderer.render(perspective(3), start(square(1), 0));
        pixels = target.read();
        assertThat(pixel(0, 0)).isEqualTo(RED | GREEN);
    }

    @Test
    void stretchedFlatAndRibbonQuadsHaveTheirShapes() {
        draw(
                orthographic(),
                start(
                        square(0.25f)
                                .offset(Quantity.of(0), Quantity.of(-2), Quantity.of(0))
                                .direction(0, 1, 0, 0)
                                .speed(Quantity.of(2))
                                .facing(Facing.STRETCHED)
                                .stretch(0.5f),
                        1));
        assertThat(List.of(litAcross(), litUp())).containsExactly(10, 50);
        assertThat(List.of(pixel(0, -40), pixel(0, 8))).containsExactly(WHITE, BLACK);

        Camera tilted = orthographic();
        tilted.position.set(0, 5, (float) Math.sqrt(75));
        tilted.lookAt(0, 0, 0);
        tilted.update();
        draw(tilted, start(square(2).facing(Facing.FLAT).textures("quarters"), 0));
        assertThat(List.of(litAcross(), litUp())).containsExactly(80, 40);
        assertThat(pixel(-20, 10)).isEqualTo(RED);

        EmitterBuilder ring = EffectEmitter.builder("ring")
                .rate(Quantity.of(40))
                .life(Quantity.of(9))
                .size(Quantity.of(0.5f))
                .alpha(Quantity.of(0.5f))
                .textures("solid")
                .orbit(Quantity.of(2), Quantity.of(0), Quantity.of(180))
                .facing(Facing.RIBBON);
        draw(orthographic(), start(ring, 1));
        for (int degrees = 10; degrees < 175; degrees++) {
            double angle = Math.toRadians(degrees);
            assertThat(pixel((int) (86 * Math.cos(angle)), (int) (86 * Math.sin(angle))) & 255)
                    .as("no gap or overlap")
                    .isEqualTo(128);
        }
        assertThat(litUp()).isCloseTo(20, within(1));
    }

    @Test
    void softParticlesFadeTowardAPlaneOrTheTerrain() {
        EffectInstance soft = start(square(4).softness(0.25f), 0);
        renderer.setGroundPlane(new Plane(Vector3.Y, new Vector3(0, -1, 0)));
        draw(orthographic(), soft);
        assertThat(List.of(pixel(0, 2), pixel(0, -41))).containsExactly(WHITE, BLACK);
        assertThat(pixel(0, -20) & 255).isCloseTo(128, within(6));
        renderer.setGround((x, z) -> 0.5f);
        draw(orthographic(), soft);
        assertThat(pixel(0, 40) & 255).isCloseTo(128, within(6));
        draw(orthographic(), start(square(4), 0));
        assertThat(pixel(0, -41)).isEqualTo(WHITE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void softParticlesFadeTowardADepthTexture(boolean flat) {
        Camera camera = flat ? orthographic() : perspective(5);
        GLFrameBuffer.FrameBufferBuilder builder = new GLFrameBuffer.FrameBufferBuilder(WIDTH, HEIGHT);
        builder.addBasicColorTextureAttachment(Pixmap.Format.RGBA8888);
        builder.addDepthTextureAttachment(GL30.GL_DEPTH_COMPONENT32F, GL20.GL_FLOAT);
        FrameBuffer scene = builder.build();
        scene.begin();
        Gdx.gl.glClearDepthf(camera.project(new Vector3(0, 0, -0.5f)).z);
        Gdx.gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
        Gdx.gl.glClearDepthf(1);
        scene.end();
        renderer.setSceneDepth(scene.getTextureAttachments().get(1));
        draw(camera, start(square(2).softness(0.5f), 0));
        scene.dispose();
        assertThat(pixel(0, 0) & 255).isCloseTo(128, within(3));
    }

    @Test
    void aCallersRegionStandsInForATexture() {
        Pixmap pixmap = new Pixmap(2, 1, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        pixmap.drawPixel(1, 0, Color.rgba8888(0, 0, 1, 0.5f));
        Texture texture = new Texture(pixmap);
        EffectInstance theirs = start(square(1), 0);
        renderer.setTexture(theirs.effect(), "solid", new TextureRegion(texture, 1, 0, 1, 1));
        draw(orthographic(), start(square(2).color(Gradient.of(0xff0000)), 0), theirs);
        assertThat(pixel(0, 0)).isEqualTo(0xffff007f);
        assertThat(renderer.drawCalls()).isEqualTo(2);
        renderer.remove(theirs.effect());
        assertThatThrownBy(() -> draw(orthographic(), theirs)).hasMessageContaining("add its effect");
        texture.dispose();
        pixmap.dispose();
    }

    @Test
    void imagesThatOutgrowAPageGoOnToAnother() {
        Map<String, ArgbImage> large = Map.of(
                "a",
                ArgbImage.wrap(
                        4, 2100, IntStream.generate(() -> RED).limit(8400).toArray()),
                "b",
                ArgbImage.wrap(
                        2100, 4, IntStream.generate(() -> GREEN).limit(8400).toArray()));
        Effect effect = Effect.of(
                square(2).textures("a").build(), square(1).textures("b").build());
        renderer.add(Loaded.of(effect, large, List.of()));
        draw(orthographic(), new EffectInstance(effect, 1));
        renderer.remove(effect);
        assertThat(List.of(pixel(0, 0), pixel(30, 0))).containsExactly(RED | GREEN, RED);
    }

    @Test
    void thousandsOfEffectsTakeOneCallAllocateNothingAndLeaveTheStateAlone() {
        EffectWorld world = new EffectWorld();
        List<Effect> kinds = Stream.of(
                        square(0.1f), square(0.1f).blend(Blend.ALPHA).textures("half"))
                .map(kind -> start(kind, 0).effect())
                .toList();
        for (int i = 0; i < 2000; i++) {
            world.start(kinds.get(i % 2), i, i % 50 / 10f - 2.5f, i / 500f - 2, i % 7 / 7f);
        }
        Camera camera = perspective(8);
        renderer.setGround((x, z) -> 0);
        Gdx.gl.glDisable(GL20.GL_BLEND);
        assertThat(Allocations.whenWarm(3, () -> renderer.render(camera, world)))
                .isZero();
        assertThat(renderer.drawCalls()).isEqualTo(1);
        assertThat(Gdx.gl.glIsEnabled(GL20.GL_BLEND)).isFalse();
        assertThat(Gl.integer(GL20.GL_DEPTH_WRITEMASK)).isEqualTo(1);
    }

    @Test
    void theBuiltInExplosionIsBrightAndTwoMetresAcrossAtFrameNine() {
        Loaded<Effect> explosion = BuiltinEffects.explosion();
        renderer.add(explosion);
        EffectInstance instance = new EffectInstance(explosion.asset(), 1);
        instance.seek(9 / 30.0);
        Camera camera = orthographic();
        camera.position.z = 10;
        camera.update();
        draw(camera, instance);
        double area = Arrays.stream(pixels)
                        .filter(pixel -> ((pixel >> 16) & 255) > 40)
                        .count()
                / (40.0 * 40);
        assertThat(2 * Math.sqrt(area / Math.PI)).isBetween(1.7, 2.3);
        assertThat((pixel(0, 0) >> 16) & 255).isGreaterThan(240);
    }
}
