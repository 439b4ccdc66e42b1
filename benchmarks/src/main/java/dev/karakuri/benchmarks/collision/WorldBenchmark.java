package dev.karakuri.benchmarks.collision;

import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Moves every box of a swarm, and finds all pairs along with which of them began and ended. */
@State(Scope.Thread)
public class WorldBenchmark {
    @Param({"false", "true"})
    public boolean erratic;

    private final Swarm swarm = new Swarm();
    private final CollisionWorld world = new CollisionWorld();
    private final long[] bodies = new long[Swarm.COUNT];

    public WorldBenchmark() {
        for (int i = 0; i < Swarm.COUNT; i++) {
            bodies[i] = world.add(Box.of(swarm.x[i], swarm.y[i], swarm.width[i], swarm.height[i]));
        }
    }

    @Benchmark
    public int step() {
        swarm.move(erratic);
        for (int i = 0; i < Swarm.COUNT; i++) {
            world.setPosition(bodies[i], swarm.x[i], swarm.y[i]);
        }
        world.step();
        return world.began().size() + world.continued().size();
    }
}
