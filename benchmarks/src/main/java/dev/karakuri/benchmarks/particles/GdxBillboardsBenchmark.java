package dev.karakuri.benchmarks.particles;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import com.badlogic.gdx.graphics.g3d.particles.ParticleShader;
import com.badlogic.gdx.graphics.g3d.particles.batches.BillboardParticleBatch;
import com.badlogic.gdx.graphics.g3d.particles.emitters.RegularEmitter;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ColorInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.DynamicsModifier;
import com.badlogic.gdx.graphics.g3d.particles.influencers.RegionInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.ScaleInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.influencers.SpawnInfluencer;
import com.badlogic.gdx.graphics.g3d.particles.renderers.BillboardRenderer;
import com.badlogic.gdx.graphics.g3d.particles.values.EllipseSpawnShapeValue;
import com.badlogic.gdx.graphics.g3d.particles.values.ScaledNumericValue;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * libGDX's 3D controller, into its billboard batch, which sorts by depth. It has no speed at birth and draws a life once
 * a cycle, so its particles fall from a ball and live equally long, which is less work than ours do.
 */
@State(Scope.Thread)
public class GdxBillboardsBenchmark {
    @Param("100000")
    int count;

    private final Texture texture = StubGl.install();
    private final BillboardParticleBatch batch = new BillboardParticleBatch(ParticleShader.AlignMode.Screen, true, 1);
    private final RegularEmitter emitter = new RegularEmitter();
    private final ParticleController controller =
            new ParticleController("fountain", emitter, new BillboardRenderer(batch));

    /** Brings the fountain to its steady count. */
    @Setup
    public void fill() {
        PerspectiveCamera camera = new PerspectiveCamera(60, 1280, 720);
        camera.position.set(0, 0, 20);
        camera.update();
        batch.setCamera(camera);
        batch.setTexture(texture);
        batch.ensureCapacity(Fountain.capacity(count));
        emitter.setMaxParticleCount(Fountain.capacity(count));
        emitter.setContinuous(true);
        emitter.getDuration().setLow(1000);
        emitter.getEmission().setHigh(Fountain.rate(count));
        emitter.getLife().setHigh(500 * (Fountain.SHORTEST_LIFE + Fountain.LONGEST_LIFE));

        EllipseSpawnShapeValue ball = new EllipseSpawnShapeValue();
        ball.setDimensions(8, 8, 8);
        ScaleInfluencer size = new ScaleInfluencer();
        overLife(size.value, 0.1f, 0.3f, 0.5f);
        ColorInfluencer.Single color = new ColorInfluencer.Single();
        overLife(color.alphaValue, 1, 0, 0);
        color.colorValue.setTimeline(new float[] {0, 1});
        color.colorValue.setColors(new float[] {1, 1, 0, 1, 0, 0});
        DynamicsModifier.PolarAcceleration gravity = new DynamicsModifier.PolarAcceleration();
        gravity.strengthValue.setHigh(-Fountain.GRAVITY);
        controller.influencers.add(new RegionInfluencer.Single(texture), new SpawnInfluencer(ball), size, color);
        controller.influencers.add(new DynamicsInfluencer(gravity));
        controller.init();
        controller.start();
        for (int step = 0; step < Fountain.FILL_STEPS * Fountain.FILL_SECONDS / Fountain.FRAME_SECONDS; step++) {
            controller.update(Fountain.FRAME_SECONDS);
        }
    }

    private static void overLife(ScaledNumericValue value, float start, float leastEnd, float mostEnd) {
        value.setLow(start);
        value.setHigh(leastEnd, mostEnd);
        value.setTimeline(new float[] {0, 1});
        value.setScaling(new float[] {0, 1});
    }

    /** One frame. */
    @Benchmark
    public void frame() {
        controller.update(Fountain.FRAME_SECONDS);
        batch.begin();
        controller.draw();
        batch.end();
    }

    /** Fails unless the frames held the count. */
    @TearDown
    public void check() {
        Fountain.checkAlive(controller.particles.size, count);
    }
}
