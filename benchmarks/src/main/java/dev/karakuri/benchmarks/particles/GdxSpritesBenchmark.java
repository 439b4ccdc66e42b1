package dev.karakuri.benchmarks.particles;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.Array;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** libGDX's 2D emitter, into a sprite batch, by its faster way that updates and draws in one pass. */
@State(Scope.Thread)
public class GdxSpritesBenchmark {
    private static final int LARGEST_BATCH = 8191;

    @Param("100000")
    int count;

    private final Texture texture = StubGl.install();
    private final SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);
    private final ParticleEmitter emitter = new ParticleEmitter();

    /** Brings the fountain to its steady count. */
    @Setup
    public void fill() {
        emitter.setMaxParticleCount(Fountain.capacity(count));
        emitter.setContinuous(true);
        emitter.setSprites(Array.with(new Sprite(texture)));
        emitter.getDuration().setLow(1000);
        emitter.getEmission().setHigh(Fountain.rate(count));
        emitter.getLife().setHigh(1000 * Fountain.SHORTEST_LIFE, 1000 * Fountain.LONGEST_LIFE);
        ((ParticleEmitter.IndependentScaledNumericValue) emitter.getLife()).setIndependent(true);
        emitter.getAngle().setActive(true);
        emitter.getAngle().setHigh(60, 120);
        emitter.getVelocity().setActive(true);
        emitter.getVelocity().setHigh(Fountain.SLOWEST, Fountain.FASTEST);
        // Its gravity is a velocity, so it has to grow over life.
        overLife(emitter.getGravity(), 0, -2 * Fountain.GRAVITY, -2 * Fountain.GRAVITY);
        overLife(emitter.getXScale(), 0.1f, 0.3f, 0.5f);
        overLife(emitter.getTransparency(), 1, 0, 0);
        emitter.getTint().setTimeline(new float[] {0, 1});
        emitter.getTint().setColors(new float[] {1, 1, 0, 1, 0, 0});
        emitter.start();
        for (int step = 0; step < Fountain.FILL_STEPS; step++) {
            emitter.update(Fountain.FILL_SECONDS);
        }
    }

    private static void overLife(ParticleEmitter.ScaledNumericValue value, float start, float leastEnd, float mostEnd) {
        value.setActive(true);
        value.setLow(start);
        value.setHigh(leastEnd, mostEnd);
        value.setTimeline(new float[] {0, 1});
        value.setScaling(new float[] {0, 1});
    }

    /** One frame. */
    @Benchmark
    public void frame() {
        batch.begin();
        emitter.draw(batch, Fountain.FRAME_SECONDS);
        batch.end();
    }

    /** Fails unless the frames held the count. */
    @TearDown
    public void check() {
        Fountain.checkAlive(emitter.getActiveCount(), count);
    }
}
