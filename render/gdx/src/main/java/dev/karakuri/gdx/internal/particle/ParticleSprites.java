package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import dev.karakuri.gdx.internal.gl.DataTexture;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleMesh;
import dev.karakuri.particles.ParticleShading;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the shaders know of each sprite of a fill, as eight texels: its region; its facing, cover, softness and straight
 * alpha; its trim; whether it is turned or lit, its distortion, and whether its colour is premultiplied; its scrolling and tiling; its mask's region; its
 * noise's; and the colour of its dissolving edge.
 */
final class ParticleSprites implements Disposable {
    static final int SPRITES_A_ROW = 64;

    private final DataTexture texture = new DataTexture(8 * SPRITES_A_ROW);
    private final ParticleTextures textures;

    /** For each sprite: its image, its mask and its noise, of which the last two may be the first again. */
    private final List<ParticleRegion> regions = new ArrayList<>();

    private final FloatArray table = new FloatArray();
    private final FloatArray cell = new FloatArray();
    private @Nullable ParticleAtlas atlas;
    private int atlasRevision;
    private boolean oneTexture;

    ParticleSprites(ParticleTextures textures) {
        this.textures = textures;
    }

    /** Describes the buffer's sprites. */
    void upload(ParticleBuffer buffer) {
        ParticleAtlas packed = atlas();
        table.clear();
        regions.clear();
        oneTexture = true;
        for (int sprite = 0; sprite < buffer.spriteCount(); sprite++) {
            describe(packed, buffer.spriteEffect(sprite), buffer.spriteEmitter(sprite), buffer.spriteFrame(sprite));
            oneTexture &= shareTextures(0, sprite);
        }
        texture.upload(ParticlePrograms.SPRITES_UNIT, table.items, table.size);
    }

    private ParticleAtlas atlas() {
        if (atlas == null || atlasRevision != textures.revision()) {
            if (atlas != null) {
                atlas.dispose();
            }
            atlas = textures.pack();
            atlasRevision = textures.revision();
        }
        return atlas;
    }

    private void describe(ParticleAtlas packed, Effect effect, EffectEmitter emitter, int frame) {
        int cells = emitter.columns() * emitter.rows();
        ParticleGeometry.Kind kind = emitter.geometry().kind();
        ParticleRegion region = emitter.textures().isEmpty()
                ? packed.region(null)
                : textures.region(packed, effect, emitter, emitter.textures().get(frame / cells));
        region = region.isDot() && kind == ParticleGeometry.Kind.MESH ? packed.white() : region;
        regions.add(region);
        region.putCell(frame % cells, emitter.columns(), emitter.rows(), table);
        if (region.isDot() && kind != ParticleGeometry.Kind.QUAD && kind != ParticleGeometry.Kind.DECAL) {
            // A strip takes the dot's middle column, and so is soft only along its edges.
            float middle = (table.get(table.size - 4) + table.get(table.size - 2)) / 2;
            table.set(table.size - 4, middle);
            table.set(table.size - 2, middle);
        }
        boolean straight =
                region.isCallers() && emitter.blend() != Blend.PREMULTIPLIED && !emitter.hasPremultipliedRegion();
        table.add(
                shaderFacing(emitter), emitter.blend() == Blend.ADDITIVE ? 0 : 1, emitter.softness(), straight ? 1 : 0);
        region.putShape(emitter, table);

        ParticleShading shading = emitter.shading();
        table.add(shading.isLit() ? 1 : 0, shading.distortion(), shading.isColorPremultiplied() ? 1 : 0);
        table.add(
                shading.scroll().x(),
                shading.scroll().y(),
                shading.tiles().x(),
                shading.tiles().y());
        regions.add(putImage(effect, emitter, shading.mask(), region, table));
        regions.add(putImage(effect, emitter, shading.noise(), region, table));
        table.add((shading.edge() >> 16) / 255f, (shading.edge() >> 8 & 255) / 255f, (shading.edge() & 255) / 255f, 0);
    }

    /** Adds the whole region of an image and returns it; or for none, adds zeros and returns the fallback. */
    private ParticleRegion putImage(
            Effect effect, EffectEmitter emitter, @Nullable String name, ParticleRegion fallback, FloatArray dest) {
        ParticleRegion region = name == null ? null : textures.region(atlas(), effect, emitter, name);
        if (region == null || region.isDot()) {
            dest.add(0, 0, 0, 0);
            return fallback;
        }
        region.putCell(0, 1, 1, dest);
        return region;
    }

    private static int shaderFacing(EffectEmitter emitter) {
        return switch (emitter.geometry().kind()) {
            case BEAM -> 3;
            case TRAIL -> 4;
            case DECAL -> 5;
            default ->
                switch (emitter.facing()) {
                    case BILLBOARD -> 0;
                    case STRETCHED -> 1;
                    case FLAT -> 2;
                    case RIBBON -> 3;
                };
        };
    }

    private boolean shareTextures(int sprite, int other) {
        for (int role = 0; role < 3; role++) {
            if (!regions.get(3 * sprite + role).sharesTextureWith(regions.get(3 * other + role))) {
                return false;
            }
        }
        return true;
    }

    /** The first record after {@code first} that needs another texture, or {@code limit}. */
    int endOfRun(ParticleBuffer buffer, int firstSprite, int first, int limit) {
        int end = oneTexture ? limit : first + 1;
        while (end < limit && shareTextures(firstSprite + buffer.sprite(first), firstSprite + buffer.sprite(end))) {
            end++;
        }
        return end;
    }

    /** Binds the table and a sprite's images. */
    void bind(int sprite) {
        texture.bind(ParticlePrograms.SPRITES_UNIT);
        regions.get(3 * sprite).bind(ParticlePrograms.TEXTURE_UNIT);
        regions.get(3 * sprite + 1).bind(ParticlePrograms.MASK_UNIT);
        regions.get(3 * sprite + 2).bind(ParticlePrograms.NOISE_UNIT);
    }

    /** Puts the image of a mesh's part, if it has one, in place of a sprite's. */
    void bindPart(Effect effect, EffectEmitter emitter, ParticleMesh.Part part, int sprite, Program program) {
        cell.clear();
        putImage(effect, emitter, part.texture(), regions.get(3 * sprite), cell).bind(ParticlePrograms.TEXTURE_UNIT);
        program.set("u_partRegion", cell.get(0), cell.get(1), cell.get(2), cell.get(3));
    }

    @Override
    public void dispose() {
        if (atlas != null) {
            atlas.dispose();
        }
        texture.dispose();
    }
}
