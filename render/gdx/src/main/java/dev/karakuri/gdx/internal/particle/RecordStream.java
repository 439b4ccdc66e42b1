package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.particles.Ground;
import dev.karakuri.particles.ParticleBuffer;
import org.jspecify.annotations.Nullable;

/** A {@link ParticleBuffer} and its copy on the GPU, from which each instance of a draw call reads one record. */
final class RecordStream implements Disposable {
    final ParticleBuffer buffer = new ParticleBuffer();

    private final GpuBuffer records = GpuBuffer.streamed();
    private final GpuBuffer groundHeights = GpuBuffer.streamed();
    private float[] heights = new float[0];
    private boolean hasHeights;

    void upload(@Nullable Ground terrain) {
        records.upload(buffer.data(), buffer.count() * buffer.stride());
        hasHeights = terrain != null;
        if (terrain != null) {
            uploadHeights(terrain);
        }
    }

    private void uploadHeights(Ground terrain) {
        if (heights.length < buffer.count()) {
            heights = new float[2 * buffer.count()];
        }
        float[] data = buffer.data();
        for (int i = 0, at = ParticleBuffer.POSITION; i < buffer.count(); i++, at += buffer.stride()) {
            heights[i] = buffer.spriteEmitter(buffer.sprite(i)).softness() > 0
                    ? heightAt(terrain, data[at], data[at + 2])
                    : 0;
        }
        groundHeights.upload(heights, buffer.count());
    }

    /** Over a hole in the ground, nothing fades. */
    private static float heightAt(Ground terrain, float x, float z) {
        double height = terrain.heightAt(x, z);
        return Double.isNaN(height) ? -1e9f : (float) height;
    }

    /** Tells a program what the records hold, and the table's number for their sprite 0. */
    void describeTo(Program program, int firstSprite) {
        program.setInt("u_firstSprite", firstSprite);
        program.setInt("u_turned", buffer.stride() > ParticleBuffer.HEIGHT ? 1 : 0);
        program.setInt("u_manySprites", buffer.stride() > ParticleBuffer.SPRITE ? 1 : 0);
        program.setInt("u_groundHeights", hasHeights ? 1 : 0);
    }

    /** Makes the instances of an input start at a record. */
    void feed(VertexInput input, int first) {
        floats(input, 0, 4, ParticleBuffer.POSITION, first);
        color(input, 1, ParticleBuffer.COLOR, first);
        floats(input, 2, 1, ParticleBuffer.SPRITE, first);
        floats(input, 3, 2, ParticleBuffer.HEIGHT, first);
        floats(input, 4, 3, ParticleBuffer.AXIS, first);
        color(input, 5, ParticleBuffer.END_COLOR, first);
        floats(input, 6, 4, ParticleBuffer.TANGENT, first);
        floats(input, 7, 4, ParticleBuffer.END_TANGENT, first);
        input.instanceFloats(8, hasHeights ? groundHeights : records, 1, Float.BYTES, first * Float.BYTES);
        floats(input, 9, 4, ParticleBuffer.SHADING, first);
    }

    private void floats(VertexInput input, int location, int size, int field, int first) {
        input.instanceFloats(location, records, size, buffer.stride() * Float.BYTES, offset(field, first));
    }

    private void color(VertexInput input, int location, int field, int first) {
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
        records.dispose();
        groundHeights.dispose();
    }
}
