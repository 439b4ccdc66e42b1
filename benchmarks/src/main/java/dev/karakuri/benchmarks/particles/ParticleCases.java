package dev.karakuri.benchmarks.particles;

import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import java.util.List;
import java.util.Map;

/** The particles area: one frame of a {@link Fountain}, as nanoseconds for each live particle. */
public final class ParticleCases {
    private ParticleCases() {}

    /** The cases. Each side checks for itself that it has the fountain's count alive, so neither gives an answer. */
    public static List<Case> cases(Bench bench) {
        return List.of(
                of(bench, "particles.100k", 100_000, ParticlesBenchmark.class, "columns", GdxSpritesBenchmark.class),
                of(bench, "particles.1m", 1_000_000, ParticlesBenchmark.class, "columns", GdxSpritesBenchmark.class),
                of(bench, "particles.records", 100_000, ParticlesBenchmark.class, "frame", GdxSpritesBenchmark.class),
                of(bench, "particles.gpu", 1_000_000, GpuBenchmark.class, "frame", GdxSpritesBenchmark.class),
                of(
                        bench,
                        "particles.sorted",
                        100_000,
                        ParticlesBenchmark.class,
                        "sortedFrame",
                        GdxBillboardsBenchmark.class),
                prewarm(bench, "particles.prewarm", "stream"),
                prewarm(bench, "particles.snow", "snow"));
    }

    /** A prewarm of 100 s, with ours of 10 s as its peer: a cost that follows the particles alive gives 1×. */
    private static Case prewarm(Bench bench, String name, String method) {
        return new Case(
                name,
                "ms",
                0,
                () -> Timing.of(bench.nanos(PrewarmBenchmark.class, method, Map.of("seconds", "100")) / 1e6),
                () -> Timing.of(bench.nanos(PrewarmBenchmark.class, method, Map.of("seconds", "10")) / 1e6));
    }

    private static Case of(Bench bench, String name, int count, Class<?> ours, String method, Class<?> peer) {
        Map<String, String> params = Map.of("count", Integer.toString(count));
        return new Case(
                name,
                "ns",
                0,
                () -> Timing.of(bench.nanos(ours, method, params) / count),
                () -> Timing.of(bench.nanos(peer, "frame", params) / count));
    }
}
