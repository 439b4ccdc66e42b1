package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Ground;
import dev.karakuri.particles.ParticleBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the records of a {@link ParticleBuffer} as instanced quads. */
final class QuadPass implements Disposable {
    private static final int TEXTURE_UNIT = 0;
    private static final int SPRITES_UNIT = 1;

    private final ParticleTextures textures;
    private final SoftGround ground;
    private final GlState state = new GlState();
    private final @Nullable Program[] programs = new Program[SceneDepths.VARIANTS];
    private final ParticleSprites sprites = new ParticleSprites();
    private final ParticleBuffer buffer = new ParticleBuffer();
    private final GpuBuffer records = GpuBuffer.streamed();
    private final GpuBuffer groundHeights = GpuBuffer.streamed();
    private final VertexInput input = new VertexInput();
    private final Vector3 normal = new Vector3();
    private float[] heights = new float[0];
    private @Nullable ParticleAtlas atlas;
    private int atlasRevision;
    private boolean uploaded;

    QuadPass(ParticleTextures textures, SoftGround ground) {
        this.textures = textures;
        this.ground = ground;
    }

    /** Fills and sorts the records, and returns whether there are any. */
    boolean prepare(Camera camera, List<EffectInstance> instances) {
        buffer.fill(instances);
        if (buffer.count() == 0) {
            return false;
        }
        buffer.sort(camera.direction.x, camera.direction.y, camera.direction.z);
        uploaded = false;
        return true;
    }

    boolean hasSoftParticles() {
        for (int sprite = 0; sprite < buffer.spriteCount(); sprite++) {
            if (buffer.spriteEmitter(sprite).softness() > 0) {
                return true;
            }
        }
        return false;
    }

    /** Draws what was prepared, and returns the number of calls. */
    int draw(Camera camera, SceneDepths depths) {
        int calls = 0;
        GL30 gl = state.begin();
        try {
            gl.glDepthMask(false);
            GlState.setEnabled(gl, GL20.GL_DEPTH_TEST, depths.tested);
            if (!uploaded) {
                upload();
            }
            sprites.bindTable(SPRITES_UNIT);
            useProgram(camera, depths);
            for (int first = 0; first < buffer.count(); calls++) {
                int end = sprites.endOfRun(buffer, first);
                sprites.bind(buffer.sprite(first), TEXTURE_UNIT);
                pointAt(first);
                input.draw(GL20.GL_TRIANGLE_STRIP, 0, 4, end - first);
                first = end;
            }
        } finally {
            state.end();
        }
        return calls;
    }

    private void upload() {
        if (atlas == null || atlasRevision != textures.revision()) {
            if (atlas != null) {
                atlas.dispose();
            }
            atlas = textures.pack();
            atlasRevision = textures.revision();
        }
        sprites.upload(buffer, textures, atlas, SPRITES_UNIT);
        records.upload(buffer.data(), buffer.count() * buffer.stride());
        if (ground.terrain != null) {
            uploadHeights(ground.terrain);
        }
        uploaded = true;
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

    private void useProgram(Camera camera, SceneDepths depths) {
        Program used = programs[depths.variant()];
        if (used == null) {
            List<String> defines = depths.defines();
            defines.add("SPRITES_A_ROW " + ParticleSprites.SPRITES_A_ROW);
            used = Program.load("particle", defines.toArray(new String[0]));
            programs[depths.variant()] = used;
        }
        depths.applyTo(used.use());
        used.set("u_view", camera.view);
        used.set("u_projection", camera.projection);
        used.set("u_viewportHeight", state.viewportHeight());
        used.set("u_near", camera.near);
        used.setInt("u_turned", buffer.stride() > ParticleBuffer.HEIGHT ? 1 : 0);
        used.setInt("u_manySprites", buffer.stride() > ParticleBuffer.SPRITE ? 1 : 0);
        used.setInt("u_groundHeights", ground.terrain != null ? 1 : 0);
        used.setInt("u_texture", TEXTURE_UNIT);
        used.setInt("u_sprites", SPRITES_UNIT);
        normal.set(ground.plane.normal).rot(camera.view);
        used.set("u_ground", normal.x, normal.y, normal.z, ground.plane.distance(camera.position));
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
        input.instanceFloats(8, ground.terrain != null ? groundHeights : records, 1, Float.BYTES, first * Float.BYTES);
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

    @Override
    public void dispose() {
        for (Program program : programs) {
            if (program != null) {
                program.dispose();
            }
        }
        if (atlas != null) {
            atlas.dispose();
        }
        sprites.dispose();
        records.dispose();
        groundHeights.dispose();
        input.dispose();
    }
}
