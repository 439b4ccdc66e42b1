package dev.karakuri.benchmarks.collision;

import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.RunnerException;

/** The cases of the {@code collision} area. Each side's answer is its number of hits or pairs. */
public final class CollisionCases {
    /** Debian's packages install for this interpreter, and not for others on the PATH. */
    private static final String PYTHON = "/usr/bin/python3";

    private CollisionCases() {}

    public static List<Case> cases(Bench bench) {
        List<Case> cases = new ArrayList<>();
        for (String name : List.of("32", "128", "512", "graze")) {
            cases.add(new Case("collision." + name, "ns", 0, () -> aligned(bench, name), () -> pygame(bench, name)));
        }
        // A centre within 1/65536 px of an edge may fall either way, which happens about once in these tests.
        cases.add(new Case(
                "collision.turned",
                "ns",
                0.0002,
                () -> new Timing(bench.nanos(TurnedBenchmark.class, "ours", Map.of()), new TurnedBenchmark().ours()),
                () -> new Timing(bench.nanos(TurnedBenchmark.class, "peer", Map.of()), new TurnedBenchmark().peer())));
        cases.add(new Case("collision.world", "ms", 0, () -> world(bench, false), () -> dyn4j(bench, false)));
        cases.add(new Case("collision.erratic", "ms", 0, () -> world(bench, true), () -> dyn4j(bench, true)));
        return cases;
    }

    private static Timing aligned(Bench bench, String workload) throws IOException, RunnerException {
        AlignedBenchmark once = new AlignedBenchmark();
        once.workload = workload;
        once.load();
        return new Timing(bench.nanos(AlignedBenchmark.class, "ours", Map.of("workload", workload)), once.ours());
    }

    private static Timing pygame(Bench bench, String workload) throws IOException, InterruptedException {
        installPygame(bench);
        Workload files = Workload.named(workload);
        return bench.peer(
                PYTHON,
                "pygame/overlap.py",
                files.first().toString(),
                files.second().toString(),
                files.offsets().toString(),
                bench.quick() ? "1" : "4");
    }

    private static void installPygame(Bench bench) throws IOException, InterruptedException {
        String install = "apt-get update && apt-get install -y --no-install-recommends python3-pygame";
        // Without -I, Python takes the peer's own folder, which is named pygame, for the package.
        String present = PYTHON + " -I -c 'import pygame.mask' 2>/dev/null";
        try {
            bench.execute("sh", "-c", present + " || { [ $(id -u) = 0 ] && " + install + "; }");
        } catch (IOException e) {
            throw new IOException("the peer needs pygame for " + PYTHON + "; as root, run: " + install, e);
        }
    }

    private static Timing world(Bench bench, boolean erratic) throws RunnerException {
        WorldBenchmark once = new WorldBenchmark();
        once.erratic = erratic;
        return steps(bench, WorldBenchmark.class, erratic, once::step);
    }

    private static Timing dyn4j(Bench bench, boolean erratic) throws RunnerException {
        Dyn4jBenchmark once = new Dyn4jBenchmark();
        once.erratic = erratic;
        return steps(bench, Dyn4jBenchmark.class, erratic, once::step);
    }

    private static Timing steps(Bench bench, Class<?> benchmark, boolean erratic, IntSupplier step)
            throws RunnerException {
        int pairs = IntStream.generate(step).limit(Swarm.SETTLING_STEPS).sum();
        return new Timing(bench.nanos(benchmark, "step", Map.of("erratic", String.valueOf(erratic))) / 1e6, pairs);
    }
}
