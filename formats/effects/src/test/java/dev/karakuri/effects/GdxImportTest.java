package dev.karakuri.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Array;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated files, played by libGDX itself and by us. */
class GdxImportTest {
    private static final List<String> MEASURES =
            List.of("x", "y", "distance", "width", "height", "sine", "cosine", "red", "blue", "alpha");
    private static final int SEEDS = 40;

    private static final class Peer extends ParticleEmitter {
        private final List<double[]> drawn = new ArrayList<>();

        Peer(String text) throws IOException {
            super(new BufferedReader(new StringReader(text)));
            Sprite sprite = new Sprite();
            sprite.setSize(Samples.DOT.width(), Samples.DOT.height());
            setSprites(Array.with(sprite));
        }

        /** Drawing is the only way in which libGDX tells which particles are alive. */
        @Override
        protected Particle newParticle(Sprite sprite) {
            return new Particle(sprite) {
                @Override
                public void draw(Batch batch) {
                    drawn.add(measures(
                            getX() + getWidth() / 2,
                            getY() + getHeight() / 2,
                            getWidth() * getScaleX(),
                            getHeight() * getScaleY(),
                            Math.toRadians(getRotation()),
                            getColor().r,
                            getColor().b,
                            getColor().a));
                }
            };
        }

        List<double[]> measure() {
            draw((Batch) Proxy.newProxyInstance(
                    Batch.class.getClassLoader(), new Class<?>[] {Batch.class}, (proxy, method, args) -> null));
            return drawn;
        }
    }

    /** Scaled so that one tolerance suits them all. */
    private static double[] measures(
            double x, double y, double width, double height, double angle, double red, double blue, double alpha) {
        return new double[] {
            x / 30,
            y / 30,
            Math.hypot(x, y) / 30,
            width / 8,
            height / 8,
            Math.sin(angle),
            Math.cos(angle),
            red,
            blue,
            alpha
        };
    }

    private static void ramp(ParticleEmitter.ScaledNumericValue value, float low, float highMin, float highMax) {
        value.setActive(true);
        value.setLow(low);
        value.setHigh(highMin, highMax);
        value.setTimeline(new float[] {0, 0.7f});
        value.setScaling(new float[] {0, 1});
    }

    private static void fixed(ParticleEmitter.ScaledNumericValue value, float number) {
        value.setActive(true);
        value.setHigh(number);
    }

    private static void shape(ParticleEmitter emitter, ParticleEmitter.SpawnShape shape) {
        emitter.getSpawnShape().setShape(shape);
        ramp(emitter.getSpawnWidth(), 20, 80, 80);
        fixed(emitter.getSpawnHeight(), 30);
    }

    private static Named<Consumer<ParticleEmitter>> quirk(String name, Consumer<ParticleEmitter> change) {
        return Named.of(name, change);
    }

    static Stream<Named<Consumer<ParticleEmitter>>> quirks() {
        return Stream.of(
                quirk("wind and gravity are velocities", emitter -> {
                    fixed(emitter.getWind(), -90);
                    ramp(emitter.getGravity(), 20, -100, -60);
                }),
                quirk("they do nothing without velocity", emitter -> {
                    fixed(emitter.getWind(), -90);
                    emitter.getVelocity().setActive(false);
                }),
                quirk("relative values", emitter -> {
                    ramp(emitter.getVelocity(), 40, 30, 50);
                    ramp(emitter.getXScale(), 6, 4, 4);
                    ramp(emitter.getTransparency(), 0.5f, 0.25f, 0.25f);
                    Stream.of(emitter.getVelocity(), emitter.getXScale(), emitter.getTransparency())
                            .forEach(value -> value.setRelative(true));
                }),
                quirk("tint, rotation and height", emitter -> {
                    emitter.getTint().setTimeline(new float[] {0, 0.2f, 0.8f});
                    emitter.getTint().setColors(new float[] {1, 0, 0, 0.5f, 0, 1, 0, 1, 0.2f});
                    ramp(emitter.getRotation(), 20, 150, 170);
                    ramp(emitter.getYScale(), 20, 2, 2);
                }),
                quirk("aligned with a fixed angle", emitter -> {
                    emitter.setAligned(true);
                    fixed(emitter.getAngle(), 70);
                }),
                quirk("aligned with an angle and a rotation over life", emitter -> {
                    emitter.setAligned(true);
                    ramp(emitter.getAngle(), 10, 160, 200);
                    ramp(emitter.getRotation(), 0, 40, 40);
                }),
                quirk("aligned does nothing with only the angle over life", emitter -> {
                    emitter.setAligned(true);
                    ramp(emitter.getAngle(), 10, 160, 200);
                    fixed(emitter.getRotation(), 30);
                }),
                quirk("line", emitter -> shape(emitter, ParticleEmitter.SpawnShape.line)),
                quirk("square", emitter -> shape(emitter, ParticleEmitter.SpawnShape.square)),
                quirk("ellipse", emitter -> shape(emitter, ParticleEmitter.SpawnShape.ellipse)),
                quirk("the top edge of an ellipse", emitter -> {
                    shape(emitter, ParticleEmitter.SpawnShape.ellipse);
                    emitter.getSpawnShape().setEdges(true);
                    emitter.getSpawnShape().setSide(ParticleEmitter.SpawnEllipseSide.top);
                }),
                quirk("offsets and a life offset", emitter -> {
                    fixed(emitter.getLifeOffset(), 400);
                    emitter.getYOffsetValue().setActive(true);
                    emitter.getYOffsetValue().setLow(10, 20);
                }),
                quirk("emission and life over the cycle", emitter -> {
                    ramp(emitter.getEmission(), 400, 0, 0);
                    ramp(emitter.getLife(), 300, 1500, 1500);
                }),
                quirk("a minimum", emitter -> {
                    emitter.getEmission().setHigh(0);
                    emitter.setMinParticleCount(30);
                    emitter.getLife().setHigh(600);
                }),
                quirk("a delay in every cycle", emitter -> {
                    emitter.setContinuous(true);
                    emitter.getDuration().setLow(250);
                    emitter.getDelay().setActive(true);
                    emitter.getDelay().setLow(200);
                }),
                quirk("no duration", emitter -> {
                    emitter.getDuration().setLow(0);
                    emitter.setMinParticleCount(25);
                }),
                quirk("a full emitter", emitter -> emitter.setMaxParticleCount(40)));
    }

    @ParameterizedTest
    @MethodSource("quirks")
    void weAgreeWithLibGdx(Consumer<ParticleEmitter> change) throws IOException {
        ParticleEmitter emitter = Samples.gdxEmitter();
        change.accept(emitter);
        String text = Samples.save(emitter);
        Loaded<Effect> loaded = Samples.load(text);
        assertThat(loaded.warnings()).isEmpty();
        List<double[]> theirs = new ArrayList<>();
        List<double[]> ours = new ArrayList<>();
        ParticleBuffer buffer = new ParticleBuffer();
        for (int seed = 0; seed < SEEDS; seed++) {
            MathUtils.random.setSeed(seed);
            Peer peer = new Peer(text);
            peer.start();
            for (int step = 0; step < 48; step++) {
                peer.update(1 / 60f);
            }
            theirs.addAll(peer.measure());
            EffectInstance instance = new EffectInstance(loaded.asset(), seed);
            instance.seek(0.8);
            buffer.fill(instance);
            for (int i = 0; i < buffer.count(); i++) {
                Vector3f at = buffer.position(i, new Vector3f());
                ours.add(measures(
                        at.x,
                        at.y,
                        buffer.width(i),
                        buffer.height(i),
                        buffer.angle(i),
                        (buffer.color(i) >> 16) / 255.0,
                        (buffer.color(i) & 255) / 255.0,
                        buffer.alpha(i)));
            }
        }
        assertThat((double) ours.size()).as("count").isCloseTo(theirs.size(), withinPercentage(10));
        for (int measure = 0; measure < MEASURES.size(); measure++) {
            assertThat(mean(ours, measure)).as(MEASURES.get(measure)).isCloseTo(mean(theirs, measure), within(0.05));
        }
    }

    private static double mean(List<double[]> particles, int measure) {
        return particles.stream()
                .mapToDouble(particle -> particle[measure])
                .average()
                .orElseThrow();
    }

    @Test
    void theOldestDialectAndAnEmptyNameLoadTheSame() throws IOException {
        String modern = Samples.save(Samples.gdxEmitter());
        String old = modern.replaceAll("(independent|spriteMode|premultipliedAlpha):.*\n", "")
                .replace("- X Scale -", "- Scale -")
                .replaceAll("- Y Scale - ?\nactive: false\n", "")
                .replace("Image Paths", "Image Path");
        assertThat(Samples.json(Samples.load(old))).isEqualTo(Samples.json(Samples.load(modern)));
        String nameless = old.replace("sample", "").stripTrailing();
        assertThat(Samples.load(nameless + "\n\n\n" + nameless).asset().emitters())
                .hasSize(2)
                .allMatch(emitter ->
                        emitter.name().isEmpty() && emitter.textures().equals(List.of("dot.png")));
    }

    @Test
    void severalImagesMakeAFlipBook() throws IOException {
        ParticleEmitter emitter = Samples.gdxEmitter();
        emitter.setImagePaths(Array.with("dot.png", "b.png", "c.png"));
        emitter.setSpriteMode(ParticleEmitter.SpriteMode.animated);
        ParticleBuffer buffer = Samples.play(Samples.load(Samples.save(emitter)).asset(), 0.9);
        assertThat(List.of(buffer.sprite(0), buffer.sprite(90), buffer.sprite(170)))
                .containsExactly(2, 1, 0);
    }

    @Test
    void premultipliedMeansWhatTheImageShows() throws IOException {
        ParticleEmitter emitter = Samples.gdxEmitter();
        emitter.setPremultipliedAlpha(true);
        Map<String, byte[]> premultiplied =
                Map.of("dot.png", Images.encodePng(ArgbImage.wrap(1, 1, new int[] {0x80404040})));
        Loaded<Effect> light = Samples.load(Samples.utf8(Samples.save(emitter)), premultiplied);
        assertThat(light.images().values()).singleElement().matches(image -> image.pixel(0, 0) == 0xff404040);
        emitter.setAdditive(false);
        assertThat(Samples.load(Samples.utf8(Samples.save(emitter)), premultiplied)
                        .asset()
                        .emitters()
                        .get(0)
                        .blend())
                .isEqualTo(Blend.PREMULTIPLIED);
        assertThat(Samples.load(Samples.save(emitter)).asset().emitters().get(0).blend())
                .isEqualTo(Blend.ALPHA);
    }

    @Test
    void aBrokenFileNamesItsLineAndTheCause() {
        String good = Samples.save(Samples.gdxEmitter());
        assertThatThrownBy(() -> Samples.load(good.replace("max: 500", "max: 2000000000")))
                .hasMessage("file: line 9: max is \"2000000000\"; need a whole number from 0 to 2000000");
        assertThatThrownBy(() -> Samples.load(good.replace("lowMin: 1000.0", "lowMin: soon")))
                .hasMessage("file: line 5: lowMin is \"soon\"; need a number");
        assertThatThrownBy(() -> Samples.load(good.substring(0, good.indexOf("- Count"))))
                .hasMessage("file: line 6: the file ends here; need \"- Count -\" next");
        assertThatThrownBy(() -> Samples.load(good.repeat(257))).hasMessageContaining("limit of 256 emitters");
    }

    @Test
    void whatCannotBeCarriedOverIsAWarning() throws IOException {
        ParticleEmitter emitter = Samples.gdxEmitter();
        emitter.setBehind(true);
        emitter.getXScale().setTimeline(new float[] {0, 0.5f});
        assertThat(Samples.load(Samples.save(emitter)).warnings())
                .extracting(Problem::code)
                .containsExactly("bad-timeline", "not-imported");
    }
}
