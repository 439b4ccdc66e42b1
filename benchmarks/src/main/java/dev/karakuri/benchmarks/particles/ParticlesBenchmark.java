package dev.karakuri.benchmarks.particles;

import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.Quantity;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Our side: update, then fill the records that the renderer uploads. */
@State(Scope.Thread)
public class ParticlesBenchmark {
    @Param("100000")
    int count;

    private final ParticleBuffer buffer = new ParticleBuffer();
    private final List<EffectInstance> instances = new ArrayList<>();

    /** Brings the fountain to its steady count. */
    @Setup
    public void fill() {
        EffectEmitter emitter = EffectEmitter.builder("fountain")
                .capacity(Fountain.capacity(count))
                .looping(true)
                .rate(Quantity.of(Fountain.rate(count)))
                .life(Quantity.between(Fountain.SHORTEST_LIFE, Fountain.LONGEST_LIFE))
                .direction(0, 1, 0, 30)
                .speed(Quantity.between(Fountain.SLOWEST, Fountain.FASTEST))
                .gravity(0, -Fountain.GRAVITY, 0)
                .size(Quantity.of(0.1f).to(Quantity.between(0.3f, 0.5f)))
                .color(Gradient.of(0xffff00, 0xff0000))
                .alpha(Quantity.of(1).times(Curve.FALL))
                .blend(Blend.ALPHA)
                .build();
        instances.add(new EffectInstance(Effect.of(emitter), 1));
        for (int step = 0; step < Fountain.FILL_STEPS; step++) {
            instances.get(0).update(Fountain.FILL_SECONDS);
        }
    }

    /** One frame, unsorted. */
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
        Fountain.checkAlive(buffer.count(), count);
    }
}
