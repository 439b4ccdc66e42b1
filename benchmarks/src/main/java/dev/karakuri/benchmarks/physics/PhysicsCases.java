package dev.karakuri.benchmarks.physics;

import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import dev.karakuri.benchmarks.characters.Dance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** The physics and springs areas. */
public final class PhysicsCases {
    /** Runs are chaotic, so only the mean distance of the bones from the origin can agree. */
    private static final double TOLERANCE = 0.02;

    private static final int UPDATES_FOR_A_SPAWN = 5;

    private PhysicsCases() {}

    /**
     * A second of dance beside babylon-mmd's wasm Bullet, and a spawn under each engine beside five of its updates. The
     * first flatters us: the peer is several times slower on this model than on the corpus's larger Uka.
     */
    public static List<Case> physics(Bench bench) throws IOException, InterruptedException {
        bench.installNodePeer("babylon");
        bench.execute("npm", "run", "--silent", "--prefix", "babylon", "bundle");
        Dance dance = new Dance();
        Case danced = new Case(
                "physics.dance",
                "ms",
                TOLERANCE,
                () -> new Timing(millis(bench, "dance", "bullet"), HairBenchmarks.meanDistance()),
                () -> bench.peer(
                        "node",
                        "babylon/node_modules/.bundle/peer.mjs",
                        "physics",
                        dance.modelFile.toString(),
                        dance.motionFile.toString(),
                        seconds(bench)));
        return List.of(
                danced, spawn(bench, "physics.spawn", "bullet"), spawn(bench, "physics.spawnsprings", "springs"));
    }

    /** A tick of the corpus's VRM beside three-vrm. The script is also the tests' reference, which compare the answers. */
    public static List<Case> springs(Bench bench) throws IOException, InterruptedException {
        Path model = Bench.corpus(SpringBenchmark.MODEL);
        if (model == null) {
            System.err.println("springs.vrm needs the corpus, since no VRM is built in");
            return List.of();
        }
        String tools = "../../testkit/node";
        bench.installNodePeer(tools);
        return List.of(new Case(
                "springs.vrm",
                "us",
                0,
                () -> Timing.of(bench.nanos(SpringBenchmark.class, "tick", Map.of()) / 1e3),
                () -> bench.peer("node", tools + "/swing-vrm.js", model.toString(), seconds(bench))));
    }

    private static Case spawn(Bench bench, String name, String engine) {
        return new Case(
                name,
                "ms",
                0,
                () -> Timing.of(millis(bench, "spawn", engine)),
                () -> Timing.of(millis(bench, "dance", engine) * UPDATES_FOR_A_SPAWN / HairBenchmarks.FPS));
    }

    private static double millis(Bench bench, String method, String engine) throws RunnerException {
        return bench.nanos(HairBenchmarks.class, method, Map.of("engine", engine)) / 1e6;
    }

    private static String seconds(Bench bench) {
        return bench.quick() ? "2.4" : "8";
    }
}
