package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.particles.ShaderParticles;
import java.nio.Buffer;
import java.nio.FloatBuffer;

/** The float texture in which the GPU keeps one emitter's particles as they were born. */
final class BirthTexture implements ShaderParticles.Uploader, Disposable {
    /** Every context allows this width. */
    static final int BIRTHS_A_ROW = 2048;

    final ShaderParticles particles;

    /** False if it would be taller than the driver allows. */
    final boolean fits;

    private final FloatBuffer staging = BufferUtils.newFloatBuffer(4 * BIRTHS_A_ROW);
    private final int rows;
    private int handle;

    BirthTexture(ShaderParticles particles) {
        this.particles = particles;
        rows = (particles.length() + BIRTHS_A_ROW - 1) / BIRTHS_A_ROW;
        fits = rows <= Gl.integer(GL20.GL_MAX_TEXTURE_SIZE);
    }

    /** Binds it, and sends the births since the last time. */
    void update() {
        GL30 gl = Gl.require();
        boolean fresh = handle == 0;
        handle = fresh ? gl.glGenTexture() : handle;
        Gl.bindTexture(ParticlePrograms.BIRTHS_UNIT, handle);
        if (fresh) {
            gl.glTexImage2D(
                    GL20.GL_TEXTURE_2D, 0, GL30.GL_R32F, BIRTHS_A_ROW, rows, 0, GL30.GL_RED, GL20.GL_FLOAT, (Buffer)
                            null);
            GpuTexture.setSampling(gl, GL20.GL_NEAREST, GL20.GL_CLAMP_TO_EDGE);
        }
        particles.update(this);
    }

    @Override
    public void upload(int offset, float[] values, int from, int count) {
        for (int done = 0; done < count; ) {
            int x = (offset + done) % BIRTHS_A_ROW;
            int width = Math.min(count - done, BIRTHS_A_ROW - x);
            int height = width < BIRTHS_A_ROW ? 1 : Math.min(count - done, staging.capacity()) / BIRTHS_A_ROW;
            staging.clear();
            staging.put(values, from + done, width * height).flip();
            Gl.require()
                    .glTexSubImage2D(
                            GL20.GL_TEXTURE_2D,
                            0,
                            x,
                            (offset + done) / BIRTHS_A_ROW,
                            width,
                            height,
                            GL30.GL_RED,
                            GL20.GL_FLOAT,
                            staging);
            done += width * height;
        }
    }

    @Override
    public void dispose() {
        if (handle != 0) {
            Gl.require().glDeleteTexture(handle);
        }
    }
}
