package dev.karakuri.benchmarks.collision;

import dev.karakuri.collision.Mask;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Hit or miss at whole-pixel offsets. */
@State(Scope.Thread)
public class AlignedBenchmark {
    @Param("32")
    public String workload = "32";

    private Mask a = Mask.circle(0);
    private Mask b = a;
    private int[] offsets = {};

    @Setup
    public void load() throws IOException {
        Workload files = Workload.named(workload);
        a = Workload.mask(files.first());
        b = Workload.mask(files.second());
        offsets = files.readOffsets();
    }

    @Benchmark
    @OperationsPerInvocation(Workload.OFFSETS)
    public int ours() {
        int hits = 0;
        for (int at = 0; at < offsets.length; at += 2) {
            if (a.overlaps(b, offsets[at], offsets[at + 1])) {
                hits++;
            }
        }
        return hits;
    }
}
