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
        for (String kind : List.of("world", "erratic", "mixed")) {
            cases.add(new Case("collision." + kind, "ms", 0, () -> world(bench, kind), () -> dyn4j(bench, kind)));
        }
        // The time for each body at ten times the usual size, beside ours at the usual one: 1 is linear.
        for (String kind : List.of("parked", "thin")) {
            cases.add(new Case(
                    "collision." + kind,
                    "ns",
                    0,
                    () -> crowded(bench, kind, 50_000),
                    () -> crowded(bench, kind, 5000)));
        }
        // The same work in a level ten times as wide and as high, beside ours in the usual one: 1 is no growth.
        for (String work : List.of("walk", "dig", "shoot")) {
            cases.add(new Case(
                    "collision." + work, "ns", 0, () -> level(bench, work, 10_240), () -> level(bench, work, 1024)));
        }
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

    private static Timing level(Bench bench, String work, int side) throws RunnerException {
        LevelBenchmark once = new LevelBenchmark();
        once.side = side;
        once.build();
        int answer = switch (work) {
            case "walk" -> once.walk();
            case "dig" -> once.dig();
            default -> once.shoot();
        };
        return new Timing(bench.nanos(LevelBenchmark.class, work, Map.of("side", String.valueOf(side))), answer);
    }

    private static Timing crowded(Bench bench, String kind, int count) throws RunnerException {
        CrowdedBenchmark once = new CrowdedBenchmark();
        once.kind = kind;
        once.count = count;
        Map<String, String> params = Map.of("kind", kind, "count", String.valueOf(count));
        return new Timing(bench.nanos(CrowdedBenchmark.class, "steps", params) / count, once.steps());
    }

    private static Timing world(Bench bench, String kind) throws RunnerException {
        WorldBenchmark once = new WorldBenchmark();
        once.kind = kind;
        once.fill();
        return steps(bench, WorldBenchmark.class, kind, once::step);
    }

    private static Timing dyn4j(Bench bench, String kind) throws RunnerException {
        Dyn4jBenchmark once = new Dyn4jBenchmark();
        once.kind = kind;
        once.fill();
        return steps(bench, Dyn4jBenchmark.class, kind, once::step);
    }

    private static Timing steps(Bench bench, Class<?> benchmark, String kind, IntSupplier step) throws RunnerException {
        int pairs = IntStream.generate(step).limit(Swarm.SETTLING_STEPS).sum();
        return new Timing(bench.nanos(benchmark, "step", Map.of("kind", kind)) / 1e6, pairs);
    }
}
