package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.Gl;
import dev.karakuri.gdx.internal.GpuTexture;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.ParticleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/** What the shader knows of each sprite of a fill, as two texels of a float texture: its region, and its style. */
final class ParticleSprites implements Disposable {
    static final int SPRITES_A_ROW = 128;
    private static final int FLOATS = 8;

    private final int handle = Gl.require().glGenTexture();
    private final List<ParticleRegion> regions = new ArrayList<>();
    private FloatBuffer table = BufferUtils.newFloatBuffer(SPRITES_A_ROW * FLOATS);
    private boolean oneTexture;

    /** Describes the buffer's sprites, and leaves the description bound to a unit. */
    void upload(ParticleBuffer buffer, ParticleTextures textures, int unit) {
        int rows = 1 + buffer.spriteCount() / SPRITES_A_ROW;
        if (table.capacity() < rows * SPRITES_A_ROW * FLOATS) {
            table = BufferUtils.newFloatBuffer(2 * rows * SPRITES_A_ROW * FLOATS);
        }
        table.clear();
        regions.clear();
        oneTexture = true;
        for (int sprite = 0; sprite < buffer.spriteCount(); sprite++) {
            EffectEmitter emitter = buffer.spriteEmitter(sprite);
            int frame = buffer.spriteFrame(sprite);
            int cells = emitter.columns() * emitter.rows();
            ParticleRegion region = textures.region(buffer.spriteEffect(sprite), emitter, frame / cells);
            regions.add(region);
            oneTexture &= region.sharesTextureWith(regions.get(0));
            region.putCell(frame % cells, emitter.columns(), emitter.rows(), table);
            table.put(shaderFacing(emitter.facing()));
            table.put(emitter.blend() == Blend.ADDITIVE ? 0 : 1);
            table.put(emitter.softness());
            table.put(region.isCallers() && emitter.blend() != Blend.PREMULTIPLIED ? 1 : 0);
        }
        GL30 gl = Gl.require();
        gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
        gl.glBindTexture(GL20.GL_TEXTURE_2D, handle);
        gl.glTexImage2D(
                GL20.GL_TEXTURE_2D,
                0,
                GL30.GL_RGBA32F,
                2 * SPRITES_A_ROW,
                rows,
                0,
                GL20.GL_RGBA,
                GL20.GL_FLOAT,
                table.clear());
        GpuTexture.setSampling(gl, GL20.GL_NEAREST, GL20.GL_CLAMP_TO_EDGE);
    }

    private static int shaderFacing(Facing facing) {
        return switch (facing) {
            case BILLBOARD -> 0;
            case STRETCHED -> 1;
            case FLAT -> 2;
            case RIBBON -> 3;
        };
    }

    /** The first record after {@code first} that needs another texture, or the count. */
    int endOfRun(ParticleBuffer buffer, int first) {
        ParticleRegion region = regions.get(buffer.sprite(first));
        int end = oneTexture ? buffer.count() : first + 1;
        while (end < buffer.count() && regions.get(buffer.sprite(end)).sharesTextureWith(region)) {
            end++;
        }
        return end;
    }

    void bind(int sprite, int unit) {
        regions.get(sprite).bind(unit);
    }

    @Override
    public void dispose() {
        Gl.require().glDeleteTexture(handle);
    }
}
