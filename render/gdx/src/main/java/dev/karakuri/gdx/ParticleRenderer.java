package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.GlState;
import dev.karakuri.gdx.internal.GpuBuffer;
import dev.karakuri.gdx.internal.Program;
import dev.karakuri.gdx.internal.VertexInput;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.particles.Extent;
import dev.karakuri.particles.Ground;
import dev.karakuri.particles.ParticleBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws particle effects as instanced quads, under a perspective or an orthographic camera.
 *
 * <p>Call it after the opaque things: it tests depth and does not write it. The images of all added effects share an
 * atlas, so any number of instances, of any blend and facing, are sorted together and drawn in one call. Those out of view are passed over. It leaves GL's
 * state as it found it, and a warm frame allocates nothing. Make, use and dispose it on the GL thread.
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
    private static final int TEXTURE_UNIT = 0;
    private static final int SPRITES_UNIT = 1;
    private static final int DEPTH_UNIT = 2;

    private final GlState state = new GlState();
    private final Program program = load();
    private final ParticleTextures textures = new ParticleTextures();
    private final ParticleSprites sprites = new ParticleSprites();
    private final ParticleBuffer buffer = new ParticleBuffer();
    private final GpuBuffer records = GpuBuffer.streamed();
    private final GpuBuffer groundHeights = GpuBuffer.streamed();
    private final VertexInput input = new VertexInput();
    private final Plane groundPlane = new Plane(Vector3.Zero, 0);
    private final Vector3 normal = new Vector3();
    private final List<EffectInstance> visible = new ArrayList<>();
    private final Extent extent = new Extent();
    private float[] heights = new float[0];
    private @Nullable Program depthProgram;
    private @Nullable Ground ground;
    private @Nullable GLTexture sceneDepth;
    private int drawCalls;
    private boolean disposed;

    /**
     * A renderer that knows no textures yet.
     *
     * @throws IllegalStateException if the application has no GL 3
     */
    public ParticleRenderer() {}

    private static Program load(String... defines) {
        List<String> all = new ArrayList<>(List.of(defines));
        all.add("SPRITES_A_ROW " + ParticleSprites.SPRITES_A_ROW);
        return Program.load("particle", all.toArray(String[]::new));
    }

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
     * read at each frame. Each change of texture along the drawing order costs a draw call.
     */
    public void setTexture(Effect effect, String name, TextureRegion region) {
        textures.set(effect, name, region);
    }

    /** Fades soft particles toward a plane in world metres, on its front side. It is copied. Null, the default, is none. */
    public void setGroundPlane(@Nullable Plane plane) {
        ground = null;
        groundPlane.normal.set(plane == null ? Vector3.Zero : plane.normal);
        groundPlane.d = plane == null ? 0 : plane.d;
    }

    /** Fades soft particles toward the terrain under each, in place of a plane. Null, the default, is none. */
    public void setGround(@Nullable Ground ground) {
        this.ground = ground;
        groundPlane.set(0, ground == null ? 0 : 1, 0, 0);
    }

    /**
     * Also fades soft particles toward the scene, by a depth texture drawn with the same camera at the target's size. It
     * stays the caller's, and must not be attached to the frame buffer being drawn to. Null, the default, is none.
     */
    public void setSceneDepth(@Nullable GLTexture depth) {
        sceneDepth = depth;
    }

    /** Draws all that a world is playing. The camera must be up to date. */
    public void render(Camera camera, EffectWorld world) {
        render(camera, world.instances());
    }

    /** Draws several instances together. The camera must be up to date. */
    public void render(Camera camera, List<EffectInstance> instances) {
        visible.clear();
        for (int i = 0; i < instances.size(); i++) {
            addIfVisible(camera, instances.get(i));
        }
        draw(camera);
    }

    /** Draws one instance. The camera must be up to date. */
    public void render(Camera camera, EffectInstance instance) {
        visible.clear();
        addIfVisible(camera, instance);
        draw(camera);
    }

    private void addIfVisible(Camera camera, EffectInstance instance) {
        if (instance.bounds(extent).isEmpty()) {
            return;
        }
        Vector3fc min = extent.min();
        Vector3fc max = extent.max();

        // Only the four sides count: 2D effects lie exactly on the near plane.
        for (int side = 2; side < camera.frustum.planes.length; side++) {
            Plane plane = camera.frustum.planes[side];
            Vector3 inward = plane.normal;
            if (inward.dot(
                                    inward.x > 0 ? max.x() : min.x(),
                                    inward.y > 0 ? max.y() : min.y(),
                                    inward.z > 0 ? max.z() : min.z())
                            + plane.d
                    < 0) {
                return;
            }
        }
        visible.add(instance);
    }

    /** The draw calls that the last {@code render} made. */
    public int drawCalls() {
        return drawCalls;
    }

    private void draw(Camera camera) {
        if (disposed) {
            throw new IllegalStateException("the renderer is disposed");
        }
        drawCalls = 0;
        buffer.fill(visible);
        if (buffer.count() == 0) {
            return;
        }
        buffer.sort(camera.direction.x, camera.direction.y, camera.direction.z);
        GL30 gl = state.begin();
        try {
            gl.glDepthMask(false);
            sprites.upload(buffer, textures, SPRITES_UNIT);
            records.upload(buffer.data(), buffer.count() * buffer.stride());
            if (ground != null) {
                uploadHeights(ground);
            }
            useProgram(camera);
            for (int first = 0; first < buffer.count(); drawCalls++) {
                int end = sprites.endOfRun(buffer, first);
                sprites.bind(buffer.sprite(first), TEXTURE_UNIT);
                pointAt(first);
                input.draw(GL20.GL_TRIANGLE_STRIP, 0, 4, end - first);
                first = end;
            }
        } finally {
            state.end();
        }
    }

    private void uploadHeights(Ground terrain) {
        if (heights.length < buffer.count()) {
            heights = new float[2 * buffer.count()];
        }
        float[] data = buffer.data();
        for (int i = 0, at = ParticleBuffer.POSITION; i < buffer.count(); i++, at += buffer.stride()) {
            heights[i] = buffer.spriteEmitter(buffer.sprite(i)).softness() > 0
                    ? (float) terrain.heightAt(data[at], data[at + 2])
                    : 0;
        }
        groundHeights.upload(heights, buffer.count());
    }

    private void useProgram(Camera camera) {
        Program used = program;
        if (sceneDepth != null) {
            if (depthProgram == null) {
                depthProgram = load("SCENE_DEPTH");
            }
            used = depthProgram;
            sceneDepth.bind(DEPTH_UNIT);
        }
        used.use();
        used.set("u_view", camera.view);
        used.set("u_projection", camera.projection);
        used.set("u_viewportHeight", state.viewportHeight());
        used.set("u_near", camera.near);
        used.setInt("u_turned", buffer.stride() > ParticleBuffer.HEIGHT ? 1 : 0);
        used.setInt("u_manySprites", buffer.stride() > ParticleBuffer.SPRITE ? 1 : 0);
        used.setInt("u_groundHeights", ground != null ? 1 : 0);
        used.setInt("u_texture", TEXTURE_UNIT);
        used.setInt("u_sprites", SPRITES_UNIT);
        used.setInt("u_sceneDepth", DEPTH_UNIT);
        normal.set(groundPlane.normal).rot(camera.view);
        used.set("u_ground", normal.x, normal.y, normal.z, groundPlane.distance(camera.position));
    }

    private void pointAt(int first) {
        floats(0, 4, ParticleBuffer.POSITION, first);
        color(1, ParticleBuffer.COLOR, first);
        floats(2, 1, ParticleBuffer.SPRITE, first);
        floats(3, 2, ParticleBuffer.HEIGHT, first);
        floats(4, 3, ParticleBuffer.AXIS, first);
        color(5, ParticleBuffer.END_COLOR, first);
        floats(6, 4, ParticleBuffer.TANGENT, first);
        floats(7, 4, ParticleBuffer.END_TANGENT, first);
        input.instanceFloats(8, ground != null ? groundHeights : records, 1, Float.BYTES, first * Float.BYTES);
    }

    private void floats(int location, int size, int field, int first) {
        input.instanceFloats(location, records, size, buffer.stride() * Float.BYTES, offset(field, first));
    }

    private void color(int location, int field, int first) {
        input.attribute(
                location,
                records,
                4,
                GL20.GL_UNSIGNED_BYTE,
                true,
                buffer.stride() * Float.BYTES,
                offset(field, first),
                1);
    }

    /** The shader does not use a field that the records lack, so its input may read any that they have. */
    private int offset(int field, int first) {
        return (first * buffer.stride() + (field < buffer.stride() ? field : 0)) * Float.BYTES;
    }

    /** Frees what it holds on the GPU. Disposing it again does nothing. */
    @Override
    public void dispose() {
        if (disposed) {
            return;
        }
        disposed = true;
        program.dispose();
        if (depthProgram != null) {
            depthProgram.dispose();
        }
        textures.dispose();
        sprites.dispose();
        records.dispose();
        groundHeights.dispose();
        input.dispose();
    }
}
