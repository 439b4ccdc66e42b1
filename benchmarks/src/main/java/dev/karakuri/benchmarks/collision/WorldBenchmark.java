package dev.karakuri.benchmarks.collision;

import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Moves every box of a swarm, and finds all pairs along with which of them began and ended. */
@State(Scope.Thread)
public class WorldBenchmark {
    @Param({"world", "erratic", "mixed"})
    public String kind = "world";

    private Swarm swarm = new Swarm(kind);
    private final CollisionWorld world = new CollisionWorld();
    private final long[] bodies = new long[Swarm.COUNT];

    @Setup
    public void fill() {
        swarm = new Swarm(kind);
        for (int i = 0; i < Swarm.COUNT; i++) {
            bodies[i] = world.add(Box.of(swarm.x[i], swarm.y[i], swarm.width[i], swarm.height[i]));
        }
    }

    @Benchmark
    public int step() {
        swarm.move();
        for (int i = 0; i < Swarm.COUNT; i++) {
            world.setPosition(bodies[i], swarm.x[i], swarm.y[i]);
        }
        world.step();
        return world.began().size() + world.continued().size();
    }
}
