package dev.karakuri.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CorpusEffectsTest {
    private static final int SEEDS = 200;

    @Test
    void everyFileLoadsWithItsTexturesAndConvertsToTheSameParticles() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Corpus.path("effects/files"))) {
            files = all.filter(file -> file.toString().matches(".*\\.(p|pex|plist)"))
                    .toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            assertThat(Effects.recognizes(Files.readAllBytes(file)))
                    .as("%s", file)
                    .isTrue();
            Loaded<Effect> loaded = Effects.load(file);
            Loaded<Effect> converted = Samples.load(Effects.toJson(loaded), Map.of());
            assertThat(loaded.warnings()).as("%s", file).isEmpty();
            assertThat(converted.images().keySet())
                    .isNotEmpty()
                    .isEqualTo(loaded.images().keySet());
            assertThat(Samples.bits(converted.asset(), 0.3))
                    .as("%s", file)
                    .isNotEmpty()
                    .isEqualTo(Samples.bits(loaded.asset(), 0.3));
        }
    }

    /** The tolerance is wide because libGDX disagrees with itself, by about 15%, between frame rates. */
    @Test
    void everyEmitterMatchesWhatLibGdxDid() throws IOException {
        List<String> misses = new ArrayList<>();
        int compared = 0;
        for (Map<String, String> row : Corpus.table("effects/expected/libgdx.tsv")) {
            Effect effect = Effects.load(Corpus.path("effects/files/" + row.get("file")))
                    .asset();
            Map<String, DoubleSummaryStatistics> ours =
                    measure(effect, Integer.parseInt(row.get("emitter")), Double.parseDouble(row.get("time_s")));
            for (String measure : List.of("count", "cx", "cy", "rms", "size", "alpha")) {
                if (!row.get(measure + "_mean").equals("NA")) {
                    double mean = ours.containsKey(measure) ? ours.get(measure).getAverage() : Double.NaN;
                    compared++;
                    if (!(Math.abs(mean - Double.parseDouble(row.get(measure + "_mean"))) <= tolerance(row, measure))) {
                        misses.add(measure + " is " + mean + " in " + row);
                    }
                }
            }
        }
        assertThat(compared).isPositive();
        assertThat(misses).isEmpty();
    }

    private static double tolerance(Map<String, String> row, String measure) {
        boolean count = measure.equals("count");
        double error = Double.parseDouble(row.get(measure + "_sd"))
                / Math.sqrt(count ? SEEDS : Integer.parseInt(row.get("seeds_nonempty")));
        double value = Double.parseDouble(row.get(measure.matches("c[xy]") ? "rms_mean" : measure + "_mean"));
        return 4 * error + 0.2 * Math.abs(value) + (count ? 1 : measure.equals("alpha") ? 0.05 : 0);
    }

    private static Map<String, DoubleSummaryStatistics> measure(Effect effect, int emitter, double seconds) {
        Map<String, DoubleSummaryStatistics> means = new HashMap<>();
        BiConsumer<String, Double> add =
                (name, value) -> means.computeIfAbsent(name, unused -> new DoubleSummaryStatistics())
                        .accept(value);
        EffectInstance instance = new EffectInstance(effect, 0);
        ParticleBuffer buffer = new ParticleBuffer();
        for (int seed = 0; seed < SEEDS; seed++) {
            instance.restart(seed);
            instance.seek(seconds);
            buffer.fill(instance, emitter);
            add.accept("count", (double) buffer.count());
            if (buffer.count() > 0) {
                List<Vector3f> places = IntStream.range(0, buffer.count())
                        .mapToObj(i -> buffer.position(i, new Vector3f()))
                        .toList();
                Vector3f centre =
                        places.stream().reduce(new Vector3f(), Vector3f::add).div(places.size());
                add.accept("cx", (double) centre.x);
                add.accept("cy", (double) centre.y);
                add.accept(
                        "rms",
                        Math.sqrt(places.stream()
                                .mapToDouble(centre::distanceSquared)
                                .average()
                                .orElseThrow()));
                add.accept(
                        "size",
                        IntStream.range(0, buffer.count())
                                .mapToDouble(buffer::width)
                                .average()
                                .orElseThrow());
                add.accept(
                        "alpha",
                        IntStream.range(0, buffer.count())
                                .mapToDouble(buffer::alpha)
                                .average()
                                .orElseThrow());
            }
        }
        return means;
    }
}
