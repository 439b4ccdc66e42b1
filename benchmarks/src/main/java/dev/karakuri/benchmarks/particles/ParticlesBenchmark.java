package dev.karakuri.benchmarks.particles;

import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleColumns;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Our side: update, then fill the vertex data. */
@State(Scope.Thread)
public class ParticlesBenchmark {
    @Param("100000")
    int count;

    private final ParticleBuffer buffer = new ParticleBuffer();
    private final ParticleColumns columns = new ParticleColumns();
    private final List<EffectInstance> instances = new ArrayList<>();

    /** Brings the fountain to its steady count. */
    @Setup
    public void fill() {
        instances.add(Fountain.running(count, true));
    }

    /** One frame, as an array for each field. */
    @Benchmark
    public int[] columns() {
        instances.get(0).update(Fountain.FRAME_SECONDS);
        columns.fill(instances.get(0), 0);
        return columns.colors();
    }

    /** One frame, as records that are not sorted. */
    @Benchmark
    public float[] frame() {
        instances.get(0).update(Fountain.FRAME_SECONDS);
        buffer.fill(instances);
        return buffer.data();
    }

    /** One frame, sorted by depth. */
    @Benchmark
    public float[] sortedFrame() {
        frame();
        buffer.sort(0, 0, -1);
        return buffer.data();
    }

    /** Fails unless the frames held the count. */
    @TearDown
    public void check() {
        Fountain.checkAlive(instances.get(0).count(), count);
    }
}
