package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import dev.karakuri.gdx.internal.gl.DataTexture;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.ParticleBuffer;
import java.util.ArrayList;
import java.util.List;

/** What the shader knows of each sprite of a fill, as four texels: its region, its style, and its shape. */
final class ParticleSprites implements Disposable {
    static final int SPRITES_A_ROW = 128;
    private final DataTexture texture = new DataTexture(4 * SPRITES_A_ROW);
    private final List<ParticleRegion> regions = new ArrayList<>();
    private final FloatArray table = new FloatArray();
    private boolean oneTexture;

    /** Describes the buffer's sprites, and leaves the description bound to a unit. */
    void upload(ParticleBuffer buffer, ParticleTextures textures, ParticleAtlas atlas, int unit) {
        table.clear();
        regions.clear();
        oneTexture = true;
        for (int sprite = 0; sprite < buffer.spriteCount(); sprite++) {
            EffectEmitter emitter = buffer.spriteEmitter(sprite);
            int frame = buffer.spriteFrame(sprite);
            int cells = emitter.columns() * emitter.rows();
            ParticleRegion region = textures.region(atlas, buffer.spriteEffect(sprite), emitter, frame / cells);
            regions.add(region);
            oneTexture &= region.sharesTextureWith(regions.get(0));
            region.putCell(frame % cells, emitter.columns(), emitter.rows(), table);
            boolean straight =
                    region.isCallers() && emitter.blend() != Blend.PREMULTIPLIED && !emitter.hasPremultipliedRegion();
            table.add(
                    shaderFacing(emitter.facing()),
                    emitter.blend() == Blend.ADDITIVE ? 0 : 1,
                    emitter.softness(),
                    straight ? 1 : 0);
            region.putShape(emitter, table);
        }
        texture.upload(unit, table.items, table.size);
    }

    /** Binds the description again. */
    void bindTable(int unit) {
        texture.bind(unit);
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
        texture.dispose();
    }
}
