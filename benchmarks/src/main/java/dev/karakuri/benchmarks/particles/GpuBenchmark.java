package dev.karakuri.benchmarks.particles;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import dev.karakuri.gdx.ParticleRenderer;
import dev.karakuri.particles.EffectInstance;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Our side with the fountain in the vertex shader: update, and all that the renderer does, with GL stubbed. */
@State(Scope.Thread)
public class GpuBenchmark {
    @Param("1000000")
    int count;

    private final Camera camera = new PerspectiveCamera();
    private final List<EffectInstance> instances = new ArrayList<>();

    @SuppressWarnings("NullAway.Init")
    private ParticleRenderer renderer;

    /** Brings the fountain to its steady count, in view. */
    @Setup
    public void fill() {
        StubGl.installGl30();
        renderer = new ParticleRenderer();
        instances.add(Fountain.running(count, false));
        camera.viewportWidth = 1280;
        camera.viewportHeight = 720;
        camera.position.set(0, 0, 20);
        camera.update();
    }

    /** One frame. */
    @Benchmark
    public void frame() {
        instances.get(0).update(Fountain.FRAME_SECONDS);
        renderer.render(camera, instances);
    }

    /** Fails unless the frames held the count, and were drawn. */
    @TearDown
    public void check() {
        Fountain.checkAlive(renderer.drawCalls() * instances.get(0).count(), count);
    }
}
