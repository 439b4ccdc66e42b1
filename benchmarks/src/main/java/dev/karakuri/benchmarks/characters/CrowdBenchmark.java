package dev.karakuri.benchmarks.characters;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of a hundred puppets of one model, each at its own time: pose and skin. */
@State(Scope.Thread)
public class CrowdBenchmark {
    private static final int PUPPETS = 100;

    private final List<Puppet> puppets = new ArrayList<>();
    private final AtomicInteger next = new AtomicInteger();
    private final ExecutorService helper = Executors.newSingleThreadExecutor();

    /** Spreads the puppets over the dance. */
    public CrowdBenchmark() {
        Dance dance = new Dance();
        for (int i = 0; i < PUPPETS; i++) {
            puppets.add(dance.puppet());
            Dance.pose(puppets.get(i), i * Dance.FRAMES / PUPPETS);
        }
    }

    /** The caller does all of it. */
    @Benchmark
    public void oneThread() {
        next.set(0);
        work();
    }

    /** The caller and a helper each take the next puppet that is waiting. */
    @Benchmark
    public void twoThreads() throws InterruptedException, ExecutionException {
        next.set(0);
        Future<?> help = helper.submit(this::work);
        work();
        help.get();
    }

    /** Ends the helper. */
    @TearDown
    public void close() {
        helper.shutdown();
    }

    double checksum() {
        return puppets.stream().mapToDouble(CharacterCases::vertexDistances).sum();
    }

    private void work() {
        for (int i = next.getAndIncrement(); i < PUPPETS; i = next.getAndIncrement()) {
            puppets.get(i).update(1.0 / Motion.FRAMES_PER_SECOND);
            puppets.get(i).skin();
        }
    }
}
