package dev.karakuri.gdx;

import static dev.karakuri.particles.Quantity.between;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleMesh;
import dev.karakuri.particles.ParticleShading;
import dev.karakuri.particles.Quantity;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ParticleShapesTest {
    private static final int SIDE = 128;
    private static final int BLACK = 0xff000000;
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int WHITE = 0xffffffff;
    private static final Map<String, ArgbImage> IMAGES = Map.of(
            "solid", ArgbImage.wrap(1, 1, new int[] {WHITE}),
            "halves",
                    ArgbImage.wrap(
                            32,
                            1,
                            IntStream.range(0, 32)
                                    .map(x -> x < 16 ? RED : GREEN)
                                    .toArray()),
            "ramp",
                    ArgbImage.wrap(
                            64,
                            1,
                            IntStream.range(0, 64)
                                    .map(x -> BLACK | 4 * x * 0x010101)
                                    .toArray()));

    private static Offscreen gl;
    private static OffscreenTarget target;
    private static ParticleRenderer renderer;
    private final Camera camera = new OrthographicCamera(4, 4);
    private int[] pixels;

    @BeforeAll
    static void open() throws IOException {
        gl = Offscreen.open();
        target = gl.newTarget(SIDE, SIDE, 1);
        renderer = new ParticleRenderer();
    }

    @AfterAll
    static void close() {
        renderer.dispose();
        target.close();
        gl.close();
    }

    @BeforeEach
    void lookAlongZ() {
        camera.position.set(0, 0, 10);
        camera.update();
    }

    @AfterEach
    void leaveNothingBehind() {
        renderer.setGpuThreshold(4096);
        renderer.setLighting(new Lighting());
        assertThat(Gdx.gl.glGetError()).isZero();
    }

    private static EmitterBuilder square() {
        return EffectEmitter.builder("square")
                .burst(0, 1)
                .life(Quantity.of(10))
                .size(Quantity.of(2))
                .alpha(Quantity.of(1))
                .textures("solid");
    }

    private static EffectInstance start(double seconds, EmitterBuilder... emitters) {
        Effect effect =
                Effect.of(Arrays.stream(emitters).map(EmitterBuilder::build).toArray(EffectEmitter[]::new));
        renderer.add(Loaded.of(effect, IMAGES, List.of()));
        EffectInstance instance = new EffectInstance(effect, 1);
        instance.seek(seconds);
        return instance;
    }

    private int[] draw(EffectInstance... instances) {
        target.clear(BLACK);
        renderer.render(camera, List.of(instances));
        pixels = target.read();
        return pixels;
    }

    /** In metres from the middle, Y up. */
    private int at(double x, double y) {
        return pixels[SIDE * (int) (SIDE / 2.0 - 32 * y) + (int) (SIDE / 2.0 + 32 * x)];
    }

    private static EmitterBuilder cloud() {
        return EffectEmitter.builder("cloud")
                .looping(true)
                .rate(Quantity.of(200))
                .life(between(0.5f, 1.5f))
                .speed(between(0.5f, 2))
                .size(between(0.1f, 0.3f).times(Curve.PUFF))
                .color(Gradient.of(0x804010, 0x102080));
    }

    static List<EmitterBuilder> closedForms() {
        return List.of(
                cloud().gravity(0, -2, 0)
                        .drag(1)
                        .wind(1, 0, 0)
                        .facing(Facing.STRETCHED)
                        .stretch(0.2f)
                        .palette(0xff8080, 0x80ffff),
                cloud().local(true)
                        .speed(between(1, 2).times(Curve.FALL))
                        .drift(Quantity.of(1).times(Curve.PUFF), Quantity.of(0), Quantity.of(0))
                        .facing(Facing.FLAT)
                        .alpha(between(0.2f, 1).times(Curve.FALL))
                        .rgb(between(0, 1), Quantity.of(1), Quantity.of(1).to(between(0, 2)))
                        .blend(Blend.ALPHA)
                        .sorted(false),
                cloud().orbit(between(0.2f, 0.6f), between(0, 360), Quantity.of(200))
                        .heading(between(0, 360))
                        .aligned(true)
                        .spin(between(-90, 90))
                        .height(Quantity.of(0.05f))
                        .color(Gradient.of(0xff0000), Gradient.of(0x00ffff))
                        .textures("halves")
                        .grid(2, 1)
                        .frame(between(0, 2))
                        .frameRate(3)
                        .shading(ParticleShading.builder()
                                .emissive(between(0.5f, 2))
                                .build()),
                cloud().rate(Quantity.of(40_000))
                        .life(between(0.4f, 0.5f))
                        .size(Quantity.of(0.02f))
                        .speed(between(1, 4)));
    }

    @ParameterizedTest
    @MethodSource("closedForms")
    void theVertexShaderDrawsWhatTheCpuDraws(EmitterBuilder emitter) {
        EffectInstance instance =
                start(0, emitter, square().size(Quantity.of(0.1f)).life(Quantity.of(99)));
        instance.setScale(0.8f);
        instance.setTint(1, 0.9f, 0.8f, 0.9f);
        instance.setRotation(new Quaternionf().rotationXYZ(1, 0.5f, 0));
        // Across the turn of an epoch, at 68.27 s, and then back.
        for (double seconds : new double[] {67.9, 68.1, 68.3, 68.5, 0.3}) {
            instance.seek(seconds);
            renderer.setGpuThreshold(Integer.MAX_VALUE);
            int[] cpu = draw(instance);
            assertThat(renderer.drawCalls()).isEqualTo(1);
            renderer.setGpuThreshold(2);
            int[] gpu = draw(instance);
            assertThat(renderer.drawCalls()).isEqualTo(2);
            assertThat(Arrays.stream(cpu).filter(pixel -> pixel != BLACK).count())
                    .isGreaterThan(100);
            // A corner that rounds the other way may move an edge by one pixel.
            assertThat(IntStream.range(0, cpu.length)
                            .filter(i -> difference(cpu[i], gpu[i]) > 2)
                            .count())
                    .isLessThan(5);
        }
    }

    private static int difference(int a, int b) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)))
                .max()
                .orElseThrow();
    }

    @Test
    void everyVariantIsValidGlslEs() {
        EmitterBuilder lit =
                square().shading(ParticleShading.builder().lit(true).build());
        List<EffectEmitter> emitters = List.of(
                closedForms().get(0).build(),
                closedForms().get(1).build(),
                closedForms().get(2).build(),
                lit.build(),
                lit.geometry(ParticleGeometry.ring(0.5f)).build(),
                square().shading(ParticleShading.builder().distortion(0.1f).build())
                        .build());
        try (GlSpy spy = new GlSpy(Map.of(GL20.GL_VERSION, "OpenGL ES 3.0"))) {
            ParticleRenderer onEs = new ParticleRenderer();

            onEs.setGpuThreshold(2);
            target.clear(BLACK);

            for (EffectEmitter emitter : emitters) {
                Effect alone = Effect.of(emitter);
                onEs.add(Loaded.of(alone, IMAGES, List.of()));
                onEs.render(camera, new EffectInstance(alone, 1));
            }
            onEs.dispose();
            assertThat(spy.shaderSources).hasSize(12).allMatch(source -> source.startsWith("#version 300 es\n"));
        }
    }

    @Test
    void whatMustBeSortedStaysOnTheCpu() {
        renderer.setGpuThreshold(2);
        EffectInstance sparks = start(1, cloud().speed(Quantity.of(0.1f)));
        EffectInstance smoke = start(1, square().size(Quantity.of(0.2f)).blend(Blend.ALPHA));
        draw(sparks, smoke);
        assertThat(renderer.drawCalls()).isEqualTo(1);
        smoke.restart(1);
        smoke.teleport(1.5f, 1.5f, 0);
        draw(sparks, smoke);
        assertThat(renderer.drawCalls()).isEqualTo(2);
    }

    @Test
    void aTrailFillsItsSweepAndIsALineFromTheSide() {
        EffectInstance instance = start(
                0,
                EffectEmitter.builder("trail")
                        .looping(true)
                        .rate(Quantity.of(60))
                        .alpha(Quantity.of(1))
                        .geometry(ParticleGeometry.trail())
                        .textures("solid"));
        for (int frame = 0; frame <= 3; frame++) {
            instance.setTarget(
                    1.8f * (float) Math.cos(frame * Math.PI / 3), 1.8f * (float) Math.sin(frame * Math.PI / 3), 0);
            instance.update(1.0 / 30);
        }
        draw(instance);
        assertThat(List.of(at(0, 1.72), at(1, 0.3), at(-1, 0.3))).containsOnly(WHITE);
        assertThat(List.of(at(0, 1.9), at(0, -0.2))).containsOnly(BLACK);
        camera.position.set(10, 0, 0);
        camera.direction.set(-1, 0, 0);
        camera.update();
        assertThat(Arrays.stream(draw(instance)).filter(pixel -> pixel != BLACK).count())
                .isLessThan(SIDE);
    }

    @Test
    void aSolidMeshTakesItsPartsImagesAndHidesWhatIsBehindIt() {
        float[] facing = {0, 0, 1, 0, 0, 1, 0, 0, 1};
        ParticleMesh mesh = ParticleMesh.builder("pair")
                .add(
                        new float[] {-1, -1, 0, 0, -1, 0, 0, 1, 0},
                        facing,
                        new float[] {1.75f, 0, 1.75f, 0, 1.75f, 0},
                        new int[] {0, 1, 2},
                        "halves",
                        0xffffff)
                .add(
                        new float[] {1, -1, 0, 0, -1, 0, 0, 1, 0},
                        facing,
                        new float[6],
                        new int[] {0, 1, 2},
                        null,
                        0xff0000)
                .build();
        draw(start(
                0,
                square().textures()
                        .size(Quantity.of(1))
                        .geometry(ParticleGeometry.of(mesh))
                        .blend(Blend.ALPHA),
                square().size(Quantity.of(3)).offset(Quantity.of(0), Quantity.of(0), Quantity.of(-1))));
        assertThat(List.of(at(-0.2, -0.5), at(0.2, -0.5), at(1.2, 1.2))).containsExactly(GREEN, RED, WHITE);
    }

    @Test
    void aTextureScrollsRoundACylinderUnderAStillMask() {
        EffectInstance instance = start(
                0,
                square().geometry(ParticleGeometry.cylinder(1))
                        .height(Quantity.of(1))
                        .textures("halves")
                        .shading(ParticleShading.builder().scroll(0.5f, 0).build()));
        draw(instance);
        assertThat(List.of(at(-0.5, 0.5), at(0.5, 0.5), at(0.5, 1.2))).containsExactly(RED, GREEN, BLACK);
        instance.seek(1);
        draw(instance);
        assertThat(List.of(at(-0.5, 0.5), at(0.5, 0.5))).containsExactly(GREEN, RED);
        draw(start(
                1,
                square().shading(ParticleShading.builder()
                        .scroll(0.5f, 0)
                        .mask("halves")
                        .build())));
        assertThat(List.of(at(-0.5, 0), at(0.5, 0))).containsExactly(RED, GREEN);
    }

    @Test
    void itDissolvesFromTheDarkestNoiseWithAGlowingEdge() {
        EffectInstance instance = start(
                5,
                square().color(Gradient.of(0x00ff00))
                        .shading(ParticleShading.builder()
                                .dissolve(Quantity.of(1).times(Curve.RISE))
                                .noise("ramp")
                                .edge(0xff0000)
                                .build()));
        draw(instance);
        assertThat(List.of(at(-0.4, 0), at(0, 0), at(0.5, 0))).containsExactly(BLACK, RED | GREEN, GREEN);
        draw(start(
                0,
                square().shading(ParticleShading.builder()
                        .dissolve(Quantity.of(0.5f))
                        .build())));
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == WHITE).count())
                .isBetween(64L * 64 / 4, 64L * 64 * 3 / 4);
    }

    @Test
    void emissionMultipliesAndLightComesFromOneSide() {
        draw(start(
                0,
                square().color(Gradient.of(0x204080))
                        .shading(ParticleShading.builder()
                                .emissive(Quantity.of(3))
                                .build())));
        assertThat(at(0, 0)).isEqualTo(0xff60c0ff);
        renderer.setLighting(new Lighting().setDirection(-1, 0, 0));
        draw(start(
                0,
                square().color(Gradient.of(0x808080))
                        .blend(Blend.ALPHA)
                        .shading(ParticleShading.builder().lit(true).build())));
        assertThat(at(0.9, 0) & 255).isGreaterThan((at(-0.9, 0) & 255) + 25);
    }

    @Test
    void hazeBendsWhatIsBehindItAndAddsNothing() {
        EffectInstance haze = start(
                0, square().shading(ParticleShading.builder().distortion(0.2f).build()));
        assertThat(draw(haze)).containsOnly(BLACK);
        int[] straight = draw(start(0, square().size(Quantity.of(4)).textures("halves")));
        renderer.render(camera, haze);
        int[] bent = target.read();
        int[] moved = IntStream.range(0, bent.length)
                .filter(i -> difference(bent[i], straight[i]) > 128)
                .toArray();
        assertThat(moved).hasSizeGreaterThan(50);
        assertThat(Arrays.stream(moved)).allMatch(i -> Math.abs(i % SIDE - 64) < 16 && Math.abs(i / SIDE - 64) <= 32);
    }

    @Test
    void aDecalShowsOnTheSurfaceThatItLiesIn() {
        camera.position.set(0, 10, 0);
        camera.direction.set(0, -1, 0);
        camera.up.set(0, 0, -1);
        camera.update();
        ParticleMesh floor = ParticleMesh.builder("floor")
                .add(
                        new float[] {-9, 0, -9, 9, 0, -9, 0, 0, 9},
                        new float[9],
                        new float[6],
                        new int[] {0, 1, 2},
                        null,
                        0xffffff)
                .build();
        draw(start(
                0,
                square().geometry(ParticleGeometry.of(floor)).blend(Blend.ALPHA),
                square().geometry(ParticleGeometry.decal(1)).textures("halves").blend(Blend.ALPHA)));
        assertThat(List.of(at(-0.5, 0.5), at(0.5, -0.5), at(1.5, 0))).containsExactly(RED, GREEN, WHITE);
    }
}
