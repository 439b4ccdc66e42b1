package dev.karakuri.benchmarks.particles;

import dev.karakuri.content.BuiltinEffects;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Quantity;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Starting an effect that has already run for a while. The cost should follow the particles alive, not that while. */
@State(Scope.Thread)
public class PrewarmBenchmark {
    @Param("10")
    float seconds;

    /** Ten million births a second, of which 10,000 are alive. */
    @Benchmark
    public int stream() {
        EffectEmitter stream = EffectEmitter.builder("stream")
                .looping(true)
                .rate(Quantity.of(1e7f))
                .life(Quantity.of(0.001f))
                .build();
        return new EffectInstance(Effect.builder().add(stream).prewarm(seconds).build(), 1).count();
    }

    /** The built-in snow, whose flakes advance in ticks. */
    @Benchmark
    public int snow() {
        Effect.Builder snow = Effect.builder().prewarm(seconds);
        BuiltinEffects.snow().asset().emitters().forEach(snow::add);
        return new EffectInstance(snow.build(), 1).count();
    }
}
