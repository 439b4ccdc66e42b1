package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.gl.Program;
import java.nio.FloatBuffer;

/** The sky as a shiny surface reflects it: a panorama whose smaller mipmaps are blurred for rougher surfaces. */
public final class SkyTexture implements Disposable {
    /** Each halving of a detailed panorama stands for this much more roughness. */
    private static final float ROUGHNESS_A_LEVEL = 0.2f;

    private static final int FEWEST_ROWS = 8;

    public final SkyRadiance sky;
    private final int handle = Gl.require().glGenTexture();

    /** Uploads it, and leaves it bound to a unit. */
    public SkyTexture(SkyRadiance sky, int unit) {
        this.sky = sky;
        GL30 gl = Gl.require();
        Gl.bindTexture(unit, handle);
        float[] sharp = sky.texels;
        int level = 0;
        for (int rows = sky.rows; rows >= FEWEST_ROWS; rows /= 2, level++) {
            // Above this size a texel is as wide as the lobe, and halving is blur enough.
            float[] texels = level == 0 || rows > SkyRadiance.SMOOTH ? sharp : blurred(sharp, rows);
            FloatBuffer buffer = BufferUtils.newFloatBuffer(texels.length);
            buffer.put(texels).flip();
            gl.glTexImage2D(
                    GL20.GL_TEXTURE_2D, level, GL30.GL_RGB16F, 2 * rows, rows, 0, GL20.GL_RGB, GL20.GL_FLOAT, buffer);
            sharp = halved(sharp, rows);
        }
        GpuTexture.setSampling(gl, GL20.GL_LINEAR_MIPMAP_LINEAR, GL20.GL_CLAMP_TO_EDGE);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL20.GL_TEXTURE_WRAP_S, GL20.GL_REPEAT);
        gl.glTexParameteri(GL20.GL_TEXTURE_2D, GL30.GL_TEXTURE_MAX_LEVEL, level - 1);
    }

    private static int halvings(int rows) {
        return Integer.numberOfTrailingZeros(SkyRadiance.DETAILED / rows);
    }

    private static float[] halved(float[] texels, int rows) {
        float[] half = new float[texels.length / 4];
        for (int texel = 0; texel < 2 * rows * rows; texel++) {
            int to = texel / (4 * rows) * rows + texel % (2 * rows) / 2;
            for (int channel = 0; channel < 3; channel++) {
                half[3 * to + channel] += texels[3 * texel + channel] / 4;
            }
        }
        return half;
    }

    /** Weighs every texel by GGX's lobe, with the eye taken to lie along the normal. */
    private static float[] blurred(float[] texels, int rows) {
        int count = 2 * rows * rows;
        float width = (float) Math.pow(ROUGHNESS_A_LEVEL * halvings(rows), 4);
        Vector3[] ways = new Vector3[count];
        float[] areas = new float[count];
        for (int texel = 0; texel < count; texel++) {
            ways[texel] = SkyRadiance.direction(texel, rows, new Vector3());
            areas[texel] = Vector2.len(ways[texel].x, ways[texel].z);
        }
        float[] result = new float[texels.length];
        Vector3 sum = new Vector3();
        for (int to = 0; to < count; to++) {
            sum.setZero();
            float total = 0;
            for (int from = 0; from < count; from++) {
                float cosine = ways[to].dot(ways[from]);
                if (cosine > 0) {
                    float lobe = (1 + cosine) / 2 * (width - 1) + 1;
                    float weight = areas[from] * cosine / (lobe * lobe);
                    sum.add(weight * texels[3 * from], weight * texels[3 * from + 1], weight * texels[3 * from + 2]);
                    total += weight;
                }
            }
            result[3 * to] = sum.x / total;
            result[3 * to + 1] = sum.y / total;
            result[3 * to + 2] = sum.z / total;
        }
        return result;
    }

    public int handle() {
        return handle;
    }

    /** Tells {@code pbr.frag} which mipmap goes with which roughness. */
    public void applyTo(Program program) {
        program.set("u_skyLevels", -halvings(sky.rows), 1 / ROUGHNESS_A_LEVEL);
    }

    @Override
    public void dispose() {
        Gl.require().glDeleteTexture(handle);
    }
}
