package dev.karakuri.benchmarks.scatter;

import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscSink;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scatter.Tally;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One operation builds a cold field and streams all its discs, on one thread. */
@State(Scope.Benchmark)
public class ScatterBenchmark {
    private static final double COVERAGE = 0.55;
    private static final double MEAN_AREA = Math.PI * (0.5 * 0.5 + 0.5 * 3 + 3 * 3) / 3;

    @Param("1000000")
    public int discs;

    @Param("false")
    public boolean endless;

    @Benchmark
    public Tally stream(Blackhole sink) {
        return run(discs, endless, (batch, done) -> sink.consume(batch));
    }

    static Tally run(int discs, boolean endless, DiscSink<RuntimeException> sink) {
        double side = Math.sqrt(discs * MEAN_AREA / COVERAGE);
        Scatter.Builder forest =
                Scatter.builder().seed(1).radii(Radii.uniform(0.5, 3)).coverage(COVERAGE);
        if (endless) {
            return ScatterField.of(forest.build()).stream(0, 0, side, side, Runnable::run, sink);
        }
        return ScatterField.of(forest.area(Area.rectangle(0, 0, side, side)).build()).stream(Runnable::run, sink);
    }
}
