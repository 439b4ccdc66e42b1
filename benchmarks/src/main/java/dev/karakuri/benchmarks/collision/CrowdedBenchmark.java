package dev.karakuri.benchmarks.collision;

import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Worlds whose bodies are all near each other and make no pairs: each is built, and then shaken for some steps. */
@State(Scope.Thread)
public class CrowdedBenchmark {
    private static final int STEPS = 8;

    /** {@code parked}: a pool on no layer and a volley that does not meet itself, at one point. {@code thin}: a stack of beams. */
    @Param({"parked", "thin"})
    public String kind = "parked";

    @Param({"5000", "50000"})
    public int count = 5000;

    @Benchmark
    public int steps() {
        boolean parked = kind.equals("parked");
        Random random = new Random(1);
        CollisionWorld world = new CollisionWorld();
        long[] bodies = new long[count];
        for (int i = 0; i < count; i++) {
            bodies[i] = world.add(parked ? Box.of(0, 0, 8, 8) : Box.of(0, 0, 2000, 0.5));
            if (parked) {
                world.setLayers(bodies[i], i % 2 * 2, i % 2);
            }
        }
        int pairs = 0;
        for (int step = 0; step < STEPS; step++) {
            for (int i = 0; i < count; i++) {
                world.setPosition(bodies[i], random.nextDouble(4), parked ? 0 : i);
            }
            world.step();
            pairs += world.began().size();
        }
        return pairs;
    }
}
