package dev.karakuri.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.particles.ParallelArray.FloatChannel;
import com.badlogic.gdx.graphics.g3d.particles.ParticleChannels;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import com.badlogic.gdx.graphics.g3d.particles.ParticleEffect;
import com.badlogic.gdx.graphics.g3d.particles.ResourceData;
import com.badlogic.gdx.graphics.g3d.particles.emitters.RegularEmitter;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ColorInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsModifier;
import com.badlogic.gdx.graphics.g3d.particles.influencers.Influencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.RegionInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ScaleInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.SpawnInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.renderers.BillboardRenderer;
import com.badlogic.gdx.graphics.g3d.particles.values.CylinderSpawnShapeValue;
import com.badlogic.gdx.graphics.g3d.particles.values.EllipseSpawnShapeValue;
import com.badlogic.gdx.graphics.g3d.particles.values.LineSpawnShapeValue;
import com.badlogic.gdx.graphics.g3d.particles.values.PointSpawnShapeValue;
import com.badlogic.gdx.graphics.g3d.particles.values.PrimitiveSpawnShapeValue;
import com.badlogic.gdx.graphics.g3d.particles.values.RectangleSpawnShapeValue;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonWriter;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** libGDX writes each file, and plays it at 60 frames a second beside us. */
class PfxImportTest {
    private static final int SEEDS = 12;
    private static final int[] FRAMES = {6, 18, 42, 120};

    static ParticleController controller(PrimitiveSpawnShapeValue shape, DynamicsModifier... modifiers) {
        RegularEmitter emitter = new RegularEmitter();
        emitter.setMaxParticleCount(2000);
        emitter.getDuration().setLow(3000);
        emitter.getEmission().setHigh(500);
        emitter.getLife().setHigh(900);
        ScaleInfluencer scale = new ScaleInfluencer();
        scale.value.setLow(0.5f);
        scale.value.setHigh(1, 2);
        scale.value.setTimeline(new float[] {0, 1});
        scale.value.setScaling(new float[] {0, 1});
        ColorInfluencer.Single color = new ColorInfluencer.Single();
        color.alphaValue.setTimeline(new float[] {0, 0.3f, 1});
        color.alphaValue.setScaling(new float[] {0.2f, 1, 0});
        color.colorValue.setTimeline(new float[] {0, 1});
        color.colorValue.setColors(new float[] {1, 0, 0, 0, 0, 1});
        Influencer[] influencers = {
            new RegionInfluencer.Single(), new SpawnInfluencer(shape), scale, color, new DynamicsInfluencer(modifiers)
        };
        return new ParticleController("a: sample", emitter, new BillboardRenderer(), influencers);
    }

    static String save(ParticleController controller, JsonWriter.OutputType type, boolean pretty) {
        ResourceData<ParticleEffect> data = new ResourceData<>(new ParticleEffect(controller));
        data.createSaveData("billboardBatch").saveAsset("C:\\art\\dot.png", Texture.class);
        return pretty ? new Json(type).prettyPrint(data) : new Json(type).toJson(data);
    }

    private static Loaded<Effect> load(ParticleController controller) throws IOException {
        return Samples.load(save(controller, JsonWriter.OutputType.minimal, false));
    }

    private static <S extends PrimitiveSpawnShapeValue> S sized(
            S shape, float width, float height, float depth, boolean edges) {
        shape.setDimensions(width, height, depth);
        shape.setEdges(edges);
        shape.xOffsetValue.setActive(true);
        shape.xOffsetValue.setLow(0.2f, 0.6f);
        return shape;
    }

    private static EllipseSpawnShapeValue ellipse(
            float height, boolean edges, PrimitiveSpawnShapeValue.SpawnSide side) {
        EllipseSpawnShapeValue shape = sized(new EllipseSpawnShapeValue(), 2, height, 4, edges);
        shape.setSide(side);
        return shape;
    }

    private static <M extends DynamicsModifier.Strength> M strong(M modifier, float least, float most) {
        modifier.strengthValue.setHigh(least, most);
        if (modifier instanceof DynamicsModifier.Angular angular) {
            angular.phiValue.setHigh(20, 60);
            angular.thetaValue.setHigh(10, 100);
        }
        return modifier;
    }

    private static ParticleController timed(Consumer<RegularEmitter> change) {
        ParticleController controller =
                controller(new PointSpawnShapeValue(), strong(new DynamicsModifier.PolarAcceleration(), 5, 9));
        change.accept((RegularEmitter) controller.emitter);
        return controller;
    }

    static List<Named<ParticleController>> effects() {
        return List.of(
                Named.of("point", controller(sized(new PointSpawnShapeValue(), 1, 2, 3, false))),
                Named.of("line", controller(sized(new LineSpawnShapeValue(), 1, 2, -3, false))),
                Named.of("box", controller(sized(new RectangleSpawnShapeValue(), 1, 2, 3, false))),
                Named.of("faces", controller(sized(new RectangleSpawnShapeValue(), 1, 2, 3, true))),
                Named.of("ball", controller(ellipse(3, false, PrimitiveSpawnShapeValue.SpawnSide.both))),
                Named.of("bowl", controller(ellipse(3, true, PrimitiveSpawnShapeValue.SpawnSide.bottom))),
                Named.of("arc", controller(ellipse(0, true, PrimitiveSpawnShapeValue.SpawnSide.top))),
                Named.of("rod", controller(sized(new CylinderSpawnShapeValue(), 1, 2, 3, false))),
                Named.of("tube", controller(sized(new CylinderSpawnShapeValue(), 1, 2, 3, true))),
                Named.of("polar", timed(emitter -> {})),
                Named.of(
                        "brownian",
                        controller(
                                new PointSpawnShapeValue(),
                                strong(new DynamicsModifier.BrownianAcceleration(), 20, 40))),
                Named.of(
                        "swirl",
                        controller(
                                sized(new LineSpawnShapeValue(), 1, 0, 0, false),
                                strong(new DynamicsModifier.TangentialAcceleration(), 6, 9),
                                strong(new DynamicsModifier.CentripetalAcceleration(), 2, 4))),
                Named.of("burst", timed(emitter -> {
                    emitter.setContinuous(false);
                    emitter.getDuration().setLow(10);
                    emitter.getEmission().setHigh(0);
                    emitter.setMinParticleCount(200);
                })),
                Named.of("slow and late", timed(emitter -> {
                    emitter.getDelay().setActive(true);
                    emitter.getDelay().setLow(200);
                    emitter.getEmission().setHigh(60);
                    emitter.setMaxParticleCount(40);
                    emitter.getLife().setHigh(3000);
                })));
    }

    /** Sums of a count, then of each particle's X, Y, Z, their squares, size, red and alpha. */
    private static void add(double[] sums, float x, float y, float z, float size, float red, float alpha) {
        double[] values = {1, x, y, z, x * x, y * y, z * z, size, red, alpha};
        Arrays.setAll(sums, i -> sums[i] + values[i]);
    }

    private static double[][] libGdx(ParticleController controller) {
        double[][] sums = new double[FRAMES.length][10];
        MathUtils.random.setSeed(1);
        for (int seed = 0; seed < SEEDS; seed++) {
            controller.init();
            controller.start();
            FloatChannel places = controller.particles.getChannel(ParticleChannels.Position);
            FloatChannel sizes = controller.particles.getChannel(ParticleChannels.Scale);
            FloatChannel colors = controller.particles.getChannel(ParticleChannels.Color);
            for (int time = 0, frame = 0; time < FRAMES.length; time++) {
                for (; frame < FRAMES[time]; frame++) {
                    controller.update(1f / 60);
                }
                for (int i = 0; i < controller.particles.size; i++) {
                    add(
                            sums[time],
                            places.data[3 * i],
                            places.data[3 * i + 1],
                            places.data[3 * i + 2],
                            sizes.data[i],
                            colors.data[4 * i],
                            colors.data[4 * i + 3]);
                }
            }
        }
        return sums;
    }

    private static double[] ours(Effect effect, double seconds) {
        double[] sums = new double[10];
        EffectInstance instance = new EffectInstance(effect, 0);
        ParticleBuffer buffer = new ParticleBuffer();
        for (int seed = 0; seed < SEEDS; seed++) {
            instance.restart(seed);
            instance.seek(seconds);
            buffer.fill(instance);
            for (int i = 0; i < buffer.count(); i++) {
                Vector3f at = buffer.position(i, new Vector3f());
                add(sums, at.x, at.y, at.z, buffer.width(i), (buffer.color(i) >> 16) / 255f, buffer.alpha(i));
            }
        }
        return sums;
    }

    private static double deviation(double[] sums, int axis) {
        return Math.sqrt(Math.max(0, sums[4 + axis] / sums[0] - Math.pow(sums[1 + axis] / sums[0], 2)));
    }

    /** The tolerances are those of the .p files: libGDX drops a twenty-fifth of each frame, and is a frame ahead or behind. */
    @ParameterizedTest
    @MethodSource("effects")
    void itPlaysAsLibGdxPlaysIt(ParticleController controller) throws IOException {
        Loaded<Effect> loaded = load(controller);
        assertThat(loaded.warnings()).isEmpty();
        double[][] expected = libGdx(controller);
        for (int time = 0; time < FRAMES.length; time++) {
            double[] theirs = expected[time];
            double[] ours = ours(loaded.asset(), FRAMES[time] / 60.0);
            String when = "frame " + FRAMES[time];
            assertThat(ours[0] / SEEDS).as(when).isCloseTo(theirs[0] / SEEDS, within(1 + 0.2 * theirs[0] / SEEDS));
            double rms = Math.sqrt(IntStream.range(0, 3)
                    .mapToDouble(axis -> Math.pow(deviation(theirs, axis), 2))
                    .sum());
            for (int axis = 0; theirs[0] > 0 && axis < 3; axis++) {
                assertThat(ours[1 + axis] / ours[0])
                        .as(when)
                        .isCloseTo(theirs[1 + axis] / theirs[0], within(0.2 * rms));
                assertThat(deviation(ours, axis))
                        .as(when)
                        .isCloseTo(deviation(theirs, axis), within(0.2 * deviation(theirs, axis) + 1e-4));
                assertThat(ours[7 + axis] / ours[0]).as(when).isCloseTo(theirs[7 + axis] / theirs[0], within(0.05));
            }
        }
    }

    @Test
    void everyWayThatLibGdxWritesItIsTheSameEffect() throws IOException {
        ParticleController controller = timed(emitter -> {});
        String expected = Samples.json(load(controller));
        assertThat(expected).contains("\"a: sample\"", "dot.png", "colorPremultiplied");
        for (JsonWriter.OutputType type : JsonWriter.OutputType.values()) {
            String text = save(controller, type, true);
            assertThat(Effects.recognizes(Samples.utf8(text))).isTrue();
            assertThat(Samples.json(Samples.load("\ufeff" + text.replace("\n", " // note\r\n"))))
                    .isEqualTo(expected);
        }
    }

    @Test
    void regionsAreCutFromThePageAndWhatIsLeftOutIsNamed() throws IOException {
        ParticleController controller = controller(
                new PointSpawnShapeValue(),
                new DynamicsModifier.FaceDirection(),
                strong(new DynamicsModifier.Rotational2D(), 90, 90));
        RegionInfluencer.Animated frames = new RegionInfluencer.Animated();
        frames.regions.first().u2 = 0.5f;
        frames.regions.first().halfInvAspectRatio = 1;
        frames.regions.add(new RegionInfluencer.AspectTextureRegion(frames.regions.first()));
        frames.regions.peek().u = 0.5f;
        frames.regions.peek().u2 = 1;
        controller.influencers.set(0, frames);
        Loaded<Effect> loaded = load(controller);
        EffectEmitter emitter = loaded.asset().emitters().get(0);
        assertThat(emitter.textures())
                .map(name -> loaded.images().get(name).pixels()[0])
                .containsExactly(Samples.DOT.pixels()[0], Samples.DOT.pixels()[1]);
        assertThat(List.of(emitter.aspect(), emitter.spin().most())).containsExactly(2f, 90f);
        assertThat(loaded.warnings()).singleElement().asString().contains("not-imported", "FaceDirection");
    }

    @Test
    void aModelThatCannotBeReadIsACubeAndAMistakeNamesItsLine() throws IOException {
        String text = save(
                controller(new PointSpawnShapeValue(), strong(new DynamicsModifier.Rotational3D(), 90, 90)),
                JsonWriter.OutputType.minimal,
                true);
        Loaded<Effect> loaded = Samples.load(text.replace("RegionInfluencer$Single", "ModelInfluencer$Single")
                .replace("BillboardRenderer", "ModelInstanceRenderer")
                .replace("data: []", "data: [{indices: [0]}]"));
        assertThat(loaded.asset().emitters().get(0).tumble().most()).isEqualTo(90);
        assertThat(loaded.warnings()).extracting(Problem::code).containsExactly("bad-model", "not-imported");
        long line = text.substring(0, text.indexOf("2000")).lines().count();
        assertThatThrownBy(() -> Samples.load(text.replace("2000", "many")))
                .hasMessageStartingWith("file: line " + line + ": ")
                .hasMessageContaining("maxParticleCount");
    }
}
