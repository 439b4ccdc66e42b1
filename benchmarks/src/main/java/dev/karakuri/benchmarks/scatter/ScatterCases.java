package dev.karakuri.benchmarks.scatter;

import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Our discs against npm's poisson-disk-sampling. The answer that both must give is the coverage. */
public final class ScatterCases {
    private static final String PEER = "poisson-disk-sampling";
    private static final int MILLION = 1_000_000;
    /** The peer cannot be asked for a coverage, and stops a little short of ours. */
    private static final double TOLERANCE = 0.05;

    private ScatterCases() {}

    /** Installs the peer and lists the cases. */
    public static List<Case> cases(Bench bench) throws IOException, InterruptedException {
        bench.installNodePeer(PEER);
        return List.of(against("scatter.bounded", false, bench), against("scatter.endless", true, bench));
    }

    /** Ours at ten times the usual input, for each tenth, beside ours at the usual: 1 or more is linear. */
    public static List<Case> growth(Bench bench) {
        return List.of("keepOuts", "holes", "edits", "layers", "under", "nearest").stream()
                .map(method -> new Case(
                        "scattergrowth." + method,
                        "ms",
                        0,
                        () -> each(bench, method, 10),
                        () -> each(bench, method, 1)))
                .toList();
    }

    private static Timing each(Bench bench, String method, int times) throws RunnerException {
        return Timing.of(
                bench.nanos(GrowthBenchmark.class, method, Map.of("times", Integer.toString(times))) / times / 1e6);
    }

    private static Case against(String name, boolean endless, Bench bench) {
        return new Case(
                name,
                "ns/disc",
                TOLERANCE,
                () -> ours(bench, endless),
                () -> bench.peer("node", PEER + "/scatter.js", Integer.toString(MILLION)));
    }

    private static Timing ours(Bench bench, boolean endless) throws RunnerException {
        Map<String, String> params = Map.of("discs", Integer.toString(MILLION), "endless", Boolean.toString(endless));
        double nanos = bench.nanos(ScatterBenchmark.class, "stream", params);
        Tally tally = ScatterBenchmark.run(MILLION, endless, (batch, done) -> {});
        return new Timing(nanos / tally.count(), tally.coverage());
    }
}
