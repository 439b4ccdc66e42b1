package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.ContextBound;
import dev.karakuri.gdx.internal.particle.EffectCuller;
import dev.karakuri.gdx.internal.particle.ParticleFrame;
import dev.karakuri.gdx.internal.particle.ParticlePass;
import dev.karakuri.gdx.internal.particle.ParticleTextures;
import dev.karakuri.gdx.internal.particle.SceneDepths;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.particles.Ground;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws particle effects, under a perspective or an orthographic camera.
 *
 * <p>Call it after the opaque things: it tests depth, and only solid meshes write it. The images of all added effects
 * share an atlas, so the quads, trails, beams and decals of any number of instances are sorted together and drawn in one
 * call. Each emitter of meshes or heat haze takes its own, as does each that the GPU simulates. Those out of view are
 * passed over, and {@linkplain EffectInstance#sleepOutside sleep} if they can. It leaves GL's state as it found it, and a
 * warm frame allocates nothing. Make, use and dispose it on the GL thread.
 *
 * <pre>{@code
 * ParticleRenderer particles = new ParticleRenderer();
 * particles.add(loaded);
 * world.start(loaded.asset(), seed, x, y, z);
 * // Each frame:
 * world.update(seconds);
 * particles.render(camera, world);
 * }</pre>
 */
public final class ParticleRenderer implements Disposable {
    private final ParticleTextures textures = new ParticleTextures();
    private final ParticleFrame frame = new ParticleFrame(new Lighting()::prepare);
    private final ContextBound<ParticlePass> pass =
            new ContextBound<>("renderer", () -> new ParticlePass(textures, frame));
    private final EffectCuller culler = new EffectCuller(textures);

    private final List<EffectInstance> single = new ArrayList<>();
    private @Nullable GLTexture sceneDepth;
    private @Nullable Boolean depthTest;
    private boolean softAgainstScene;
    private int drawCalls;

    /**
     * A renderer that knows no textures yet.
     *
     * @throws IllegalStateException if the application has no GL 3
     */
    public ParticleRenderer() {}

    /**
     * Takes an effect's images, which it must have before it is drawn. A texture that has no image is drawn as a soft
     * dot. Adding an effect again does nothing; a new one makes the next frame pack the atlas again.
     */
    public void add(Loaded<Effect> effect) {
        textures.add(effect);
    }

    /** Forgets an effect's images and regions. */
    public void remove(Effect effect) {
        textures.remove(effect);
    }

    /**
     * Draws one of an effect's textures from a region of the caller's, who keeps it alive and disposes it. The region is
     * read at each frame, with an {@code AtlasRegion}'s trimming and turning. An effect from a {@code .p} file takes the
     * region's aspect, and its own {@code premultipliedAlpha} says how the page is stored, as in libGDX. Each change of texture along the drawing order costs a draw call.
     */
    public void setTexture(Effect effect, String name, TextureRegion region) {
        textures.set(effect, name, region);
    }

    /** Fades soft particles toward a plane in world metres, on its front side. It is copied. Null, the default, is none. */
    public void setGroundPlane(@Nullable Plane plane) {
        frame.ground.set(plane);
    }

    /** Fades soft particles toward the terrain under each, in place of a plane. Null, the default, is none. */
    public void setGround(@Nullable Ground ground) {
        frame.ground.set(ground);
    }

    /**
     * Also fades soft particles toward the scene, by a depth texture drawn with the same camera at the target's size. It
     * stays the caller's, and must not be attached to the frame buffer being drawn to. Null, the default, is none.
     */
    public void setSceneDepth(@Nullable GLTexture depth) {
        sceneDepth = depth;
    }

    /**
     * Sets whether soft particles fade toward all that was drawn before them. That costs a copy of the frame buffer's
     * depth in each frame that has any, and takes the place of {@link #setSceneDepth}. It is off by default.
     */
    public void setSoftAgainstScene(boolean soft) {
        softAgainstScene = soft;
    }

    /**
     * Sets whether the depth buffer hides particles. Until this is called it does, except in a 2D game, which never clears
     * depth: under an {@code OrthographicCamera} that looks along Z, and stands at z = 0 or sees only 2D effects.
     */
    public void setDepthTest(boolean tested) {
        depthTest = tested;
    }

    /** Sets the lights, shadows and fog of lit particles. It is read at each frame. The default is a new {@link Lighting}. */
    public void setLighting(Lighting lighting) {
        frame.lights = lighting::prepare;
    }

    /**
     * Sets the least capacity at which an emitter is simulated in the vertex shader, so that a frame costs the CPU only its
     * births. That is done where the picture stays the same: for quads whose motion is a closed form of time, which are
     * unsorted, planar, or additive with nothing that covers them nearby. Each such emitter costs a draw call, and a shader
     * that is compiled when it is first seen. The default is 4,096; {@link Integer#MAX_VALUE} keeps all on the CPU.
     */
    public void setGpuThreshold(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity is " + capacity + "; need >= 0");
        }
        frame.gpuThreshold = capacity;
    }

    /** Draws all that a world is playing, and tells it where its viewer is. The camera must be up to date. */
    public void render(Camera camera, EffectWorld world) {
        world.setViewer(camera.position.x, camera.position.y, camera.position.z);
        render(camera, world.instances());
    }

    /** Draws several instances together. The camera must be up to date. */
    public void render(Camera camera, List<EffectInstance> instances) {
        draw(camera, instances, null);
    }

    /**
     * Draws instances together with a scene's glass and veils, so that each particle shows on its own side of the nearest.
     * Call it after the opaque things.
     *
     * @param translucent draws the translucent things, writing depth. It may be run twice: first into a depth buffer of
     *     the renderer's, then into the caller's frame buffer
     */
    public void render(Camera camera, List<EffectInstance> instances, Runnable translucent) {
        draw(camera, instances, Objects.requireNonNull(translucent, "translucent"));
    }

    /** Draws one instance. The camera must be up to date. */
    public void render(Camera camera, EffectInstance instance) {
        single.clear();
        single.add(instance);
        draw(camera, single, null);
    }

    /** The draw calls that the last {@code render} made. */
    public int drawCalls() {
        return drawCalls;
    }

    private void draw(Camera camera, List<EffectInstance> instances, @Nullable Runnable translucent) {
        List<EffectInstance> visible = culler.cull(camera, instances);
        SceneDepths depths = frame.depths;
        depths.scene = sceneDepth == null ? 0 : sceneDepth.getTextureObjectHandle();
        depths.tested = depthTest != null ? depthTest : !EffectCuller.isTwoDimensional(camera, visible);
        frame.copiesDepth = softAgainstScene && depths.tested;
        drawCalls = pass.get().draw(camera, visible, translucent);
    }

    /** Frees what it holds on the GPU. Disposing it again does nothing. */
    @Override
    public void dispose() {
        pass.dispose();
    }
}
