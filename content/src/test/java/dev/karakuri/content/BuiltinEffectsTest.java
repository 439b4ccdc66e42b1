package dev.karakuri.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.effects.Effects;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleGeometry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltinEffectsTest {
    static List<String> names() {
        return BuiltinEffects.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void eachPlaysWithinItsCapacityAndIsAnOrdinaryFile(String name) throws IOException {
        Loaded<Effect> loaded = BuiltinEffects.named(name);
        byte[] json = Effects.toJson(loaded);
        Loaded<Effect> read = Effects.load(file -> file.equals(name) ? new ByteArrayInputStream(json) : null, name);
        assertThat(read.warnings()).isEmpty();
        assertThat(Effects.toJson(read)).isEqualTo(json);

        EffectInstance instance = new EffectInstance(loaded.asset(), 1);
        assertThat(instance.count()).isPositive();
        instance.seek(loaded.asset().previewDuration());
        assertThat(instance.isFinished()).isEqualTo(!loaded.asset().isLooping());
        assertThat(instance.overflow()).isZero();
    }

    @ParameterizedTest
    @MethodSource("names")
    void noFrameOfATextureShowsItsEdge(String name) {
        Loaded<Effect> loaded = BuiltinEffects.named(name);
        for (EffectEmitter emitter : loaded.asset().emitters()) {
            for (String texture :
                    emitter.facing() == Facing.RIBBON || emitter.geometry().kind() != ParticleGeometry.Kind.QUAD
                            ? List.<String>of()
                            : emitter.textures()) {
                ArgbImage image = loaded.images().get(texture);
                int side = image.width() / emitter.columns();
                IntStream edges = IntStream.range(0, image.pixels().length)
                        .filter(i -> (i + 1) % side < 2 || (i / image.width() + 1) % side < 2);
                assertThat(edges.map(i -> image.pixels()[i] >>> 24).max().orElseThrow())
                        .as(texture)
                        .isLessThan(12);
            }
        }
    }

    @Test
    void fireworksBurstHighInAColourThatTheSeedChooses() {
        Effect fireworks = BuiltinEffects.fireworks().asset();
        int stars =
                fireworks.emitters().stream().map(EffectEmitter::name).toList().indexOf("stars");
        Set<Integer> colors = new HashSet<>();
        ParticleBuffer buffer = new ParticleBuffer();
        for (int seed = 0; seed < 20; seed++) {
            EffectInstance instance = new EffectInstance(fireworks, seed);
            instance.seek(1.1);
            buffer.fill(instance, stars);
            assertThat(buffer.position(0, new Vector3f()).y).isCloseTo(15, within(0.5f));
            colors.add(buffer.color(0));
        }
        assertThat(colors).hasSizeGreaterThan(4);
    }

    @Test
    void anUnknownNameListsTheKnown() {
        assertThatThrownBy(() -> BuiltinEffects.named("rain")).hasMessageContaining("explosion, fireworks");
    }

    @ParameterizedTest
    @MethodSource("names")
    void eachIsMadeOnce(String name) {
        assertThat(BuiltinEffects.named(name)).isSameAs(BuiltinEffects.named(name));
    }
}
