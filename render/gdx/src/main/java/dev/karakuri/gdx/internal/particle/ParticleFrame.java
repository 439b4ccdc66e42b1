package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.Camera;
import dev.karakuri.gdx.internal.light.SceneLights;
import java.util.function.Function;

/** All that one drawing of effects is told beside the instances. The renderer owns it, and sets it before each. */
public final class ParticleFrame {
    public final SceneDepths depths = new SceneDepths();
    public final SoftGround ground = new SoftGround();

    /** Whether to take the scene's depth from the frame buffer. */
    public boolean copiesDepth;

    /** The least capacity of an emitter that is simulated in the vertex shader. */
    public int gpuThreshold = 4096;

    /** Gives the lights as a camera sees them. It is asked only if something is lit. */
    public Function<Camera, SceneLights> lights;

    public ParticleFrame(Function<Camera, SceneLights> lights) {
        this.lights = lights;
    }
}
