package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.post.SceneCopy;
import dev.karakuri.gdx.internal.post.TranslucentDepth;
import dev.karakuri.particles.EffectInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws effects in their place among the opaque and the translucent things of a scene. It owns all their GL objects. */
public final class ParticlePass implements Disposable {
    private final QuadPass quads;
    private final SceneCopy copy = new SceneCopy();
    private final TranslucentDepth glass = new TranslucentDepth();

    public ParticlePass(ParticleTextures textures, SoftGround ground) {
        quads = new QuadPass(textures, ground);
    }

    /**
     * Returns the number of draw calls.
     *
     * @param depths has the caller's choices; the rest is set here
     * @param copiesDepth whether to take the scene's depth from the frame buffer
     * @param translucent draws glass and veils, or is null
     */
    public int draw(
            Camera camera,
            List<EffectInstance> visible,
            SceneDepths depths,
            boolean copiesDepth,
            @Nullable Runnable translucent) {
        if (!quads.prepare(camera, visible)) {
            if (translucent != null) {
                translucent.run();
            }
            return 0;
        }
        if (copiesDepth && quads.hasSoftParticles()) {
            depths.scene = copy.depth();
        }
        depths.glass = 0;
        int calls = 0;
        if (translucent != null) {
            depths.glass = glass.capture(translucent);
            depths.behindGlass = true;
            calls = quads.draw(camera, depths);
            translucent.run();
            depths.behindGlass = false;
        }
        return calls + quads.draw(camera, depths);
    }

    @Override
    public void dispose() {
        quads.dispose();
        copy.dispose();
        glass.dispose();
    }
}
