package dev.karakuri.benchmarks.characters;

import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.joml.Vector3f;
import org.openjdk.jmh.runner.RunnerException;

/** The pose, skin, load and crowd areas. An answer is a sum of distances from the origin, or a count. */
public final class CharacterCases {
    private static final double NANOS_PER_MILLISECOND = 1e6;

    /** The peer's IK differs a little from ours, and its skinning leaves out morphs. */
    private static final double TOLERANCE = 1e-3;

    private CharacterCases() {}

    /** Ours beside babylon-mmd's wasm runtime, and beside jMonkeyEngine and libGDX. */
    public static List<Case> pose(Bench bench) throws IOException, InterruptedException {
        return List.of(
                besideBabylon(bench, "pose.dance", "pose", TOLERANCE, CharacterCases::boneDistances),
                ClipCases.pose(bench),
                BlendBenchmarks.asCase(bench));
    }

    /** Ours beside babylon-mmd's skinning in JavaScript, and beside jMonkeyEngine's. */
    public static List<Case> skin(Bench bench) throws IOException, InterruptedException {
        Case sdef = besideBabylon(bench, "skin.sdef", "skin", TOLERANCE, () -> {
            Puppet puppet = new Dance().puppet();
            Dance.pose(puppet, 0);
            return vertexDistances(puppet);
        });
        return List.of(sdef, ClipCases.skin(bench));
    }

    /** Ours beside babylon-mmd's loaders. */
    public static List<Case> load(Bench bench) throws IOException, InterruptedException {
        return List.of(
                besideBabylon(bench, "load.model", "load", 0, () -> (double) new CharacterBenchmarks().load()),
                GlbLoadBenchmarks.asCase(bench));
    }

    /** Ours on two threads beside ours on one. The answers must be equal to the bit. */
    public static List<Case> crowd(Bench bench) {
        return List.of(new Case("crowd.threads", "ms", 0, () -> crowd(bench, true), () -> crowd(bench, false)));
    }

    static double vertexDistances(Puppet puppet) {
        DeformedMesh mesh = puppet.skin();
        float[] vertices = mesh.vertices();
        double sum = 0;
        for (int at = mesh.positionOffset(); at < vertices.length; at += mesh.stride()) {
            sum += Vector3f.length(vertices[at], vertices[at + 1], vertices[at + 2]);
        }
        return sum;
    }

    private static double boneDistances() {
        Puppet puppet = new Dance().puppet();
        Vector3f position = new Vector3f();
        double sum = 0;
        for (int frame = 0; frame < Dance.FRAMES; frame++) {
            Dance.pose(puppet, frame);
            for (int bone = 0; bone < puppet.model().bones().size(); bone++) {
                sum += puppet.bone(bone).modelPosition(position).length();
            }
        }
        return sum;
    }

    private static Timing crowd(Bench bench, boolean twoThreads) throws Exception {
        CrowdBenchmark crowd = new CrowdBenchmark();
        if (twoThreads) {
            crowd.twoThreads();
        } else {
            crowd.oneThread();
        }
        crowd.close();
        return new Timing(
                millis(bench, CrowdBenchmark.class, twoThreads ? "twoThreads" : "oneThread"), crowd.checksum());
    }

    private static Case besideBabylon(Bench bench, String name, String work, double tolerance, Callable<Double> answer)
            throws IOException, InterruptedException {
        bench.installNodePeer("babylon");
        bench.execute("npm", "run", "--silent", "--prefix", "babylon", "bundle");
        Dance dance = new Dance();
        return new Case(
                name,
                "ms",
                tolerance,
                () -> new Timing(millis(bench, CharacterBenchmarks.class, work), answer.call()),
                () -> bench.peer(
                        "node",
                        "babylon/node_modules/.bundle/peer.mjs",
                        work,
                        dance.modelFile.toString(),
                        dance.motionFile.toString(),
                        bench.quick() ? "2.4" : "8"));
    }

    private static double millis(Bench bench, Class<?> benchmark, String method) throws RunnerException {
        return bench.nanos(benchmark, method, Map.of()) / NANOS_PER_MILLISECOND;
    }
}
