package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.graphics.GL20;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.gl.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One material's images: their textures, units, and where each is read. An image that is missing counts as none. */
final class MaterialMaps {
    private static final Set<Slot> COLORS =
            Set.of(Slot.BASE_COLOR, Slot.SPECULAR_GLOSSINESS, Slot.EMISSIVE, Slot.SHADE, Slot.MATCAP, Slot.RIM);

    private static final SurfaceTexture PLAIN = SurfaceTexture.builder("plain").build();

    private record Binding(
            Slot slot, SurfaceTexture how, TextureCache.Stored stored, int unit, String sampler, String placing) {}

    private final Map<String, ArgbImage> images;
    private final TextureCache cache;
    private final List<TextureCache.Stored> acquired = new ArrayList<>();
    private final List<Binding> others = new ArrayList<>();
    private final float[] placing = new float[8];
    private @Nullable Binding base;
    private int unitsTaken;

    MaterialMaps(Map<String, ArgbImage> images, TextureCache cache) {
        this.images = images;
        this.cache = cache;
    }

    @Nullable
    ArgbImage image(@Nullable String name) {
        return name == null ? null : images.get(name);
    }

    TextureCache.Stored acquire(TextureCache.Use use) {
        TextureCache.Stored stored = cache.acquire(use);
        acquired.add(stored);
        return stored;
    }

    /**
     * Takes the material's image for a slot, if it has one.
     *
     * @param name the stem of its uniforms, as in {@code u_NAMEMap}
     */
    void add(SurfaceMaterial material, Slot slot, String name) {
        SurfaceTexture how = material.texture(slot);
        ArgbImage image = how == null ? null : image(how.image());
        if (how == null || image == null) {
            return;
        }
        boolean srgb = COLORS.contains(slot) && material.shading() != SurfaceMaterial.Shading.TOON;
        int magFilter = how.magFilter() == SurfaceTexture.Filter.NEAREST ? GL20.GL_NEAREST : GL20.GL_LINEAR;
        TextureCache.Stored stored = acquire(
                new TextureCache.Use(image, srgb, minFilter(how), magFilter, wrap(how.wrapU()), wrap(how.wrapV())));
        int unit = slot == Slot.BASE_COLOR ? TextureUnits.BASE_COLOR : nextUnit();
        Binding binding = new Binding(slot, how, stored, unit, "u_" + name + "Map", "u_" + name + "Placing");
        if (slot == Slot.BASE_COLOR) {
            base = binding;
        } else {
            others.add(binding);
        }
    }

    int nextUnit() {
        return TextureUnits.MAPS[unitsTaken++];
    }

    /** One more than the highest unit that it uses. */
    int unitsNeeded() {
        return unitsTaken == 0 ? 1 : TextureUnits.MAPS[unitsTaken - 1] + 1;
    }

    private static int minFilter(SurfaceTexture how) {
        boolean nearest = how.minFilter() == SurfaceTexture.Filter.NEAREST;
        if (how.mipmapFilter() == null) {
            return nearest ? GL20.GL_NEAREST : GL20.GL_LINEAR;
        }
        if (how.mipmapFilter() == SurfaceTexture.Filter.NEAREST) {
            return nearest ? GL20.GL_NEAREST_MIPMAP_NEAREST : GL20.GL_LINEAR_MIPMAP_NEAREST;
        }
        return nearest ? GL20.GL_NEAREST_MIPMAP_LINEAR : GL20.GL_LINEAR_MIPMAP_LINEAR;
    }

    private static int wrap(SurfaceTexture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL20.GL_REPEAT;
            case MIRROR -> GL20.GL_MIRRORED_REPEAT;
            case CLAMP -> GL20.GL_CLAMP_TO_EDGE;
        };
    }

    boolean hasBase() {
        return base != null;
    }

    /** The least alpha of the base colour's image, from 0 to 255. */
    int leastAlpha() {
        return base == null ? 255 : base.stored.leastAlpha;
    }

    /** Where the base colour's image is clear, or null if it is nowhere. */
    @Nullable
    ClearTexels clearTexels() {
        return base == null || base.stored.leastAlpha == 255 ? null : base.stored.clearTexels();
    }

    /** Adds a define for each image but the base colour's. */
    void define(List<String> dest) {
        others.forEach(binding -> dest.add(binding.slot.name() + "_MAP"));
    }

    void bindBase(Program program, MaterialState state, DrawContext context) {
        if (context.swapped != null) {
            context.units.bind(
                    program, "u_baseColorMap", TextureUnits.BASE_COLOR, context.swapped.getTextureObjectHandle());
            place(program, "u_baseColorPlacing", base == null ? PLAIN : base.how, state);
        } else if (base != null) {
            bind(program, base, state, context);
        }
    }

    void bindAll(Program program, MaterialState state, DrawContext context) {
        bindBase(program, state, context);
        for (int i = 0; i < others.size(); i++) {
            bind(program, others.get(i), state, context);
        }
    }

    private void bind(Program program, Binding binding, MaterialState state, DrawContext context) {
        context.units.bind(program, binding.sampler, binding.unit, binding.stored.texture.handle());
        place(program, binding.placing, binding.how, binding.slot == Slot.MATCAP ? null : state);
    }

    private void place(Program program, String uniform, SurfaceTexture how, @Nullable MaterialState morphed) {
        float scaleU =
                how.scale().x() + (morphed == null ? 0 : morphed.uvScaleAdd().x());
        float scaleV =
                how.scale().y() + (morphed == null ? 0 : morphed.uvScaleAdd().y());
        float cos = (float) Math.cos(how.rotation());
        float sin = (float) Math.sin(how.rotation());
        placing[0] = cos * scaleU;
        placing[1] = sin * scaleV;
        placing[2] =
                how.offset().x() + (morphed == null ? 0 : morphed.uvOffsetAdd().x());
        placing[3] = how.uvSet();
        placing[4] = -sin * scaleU;
        placing[5] = cos * scaleV;
        placing[6] =
                how.offset().y() + (morphed == null ? 0 : morphed.uvOffsetAdd().y());
        program.setVectors(uniform, placing, 2);
    }

    void release() {
        acquired.forEach(cache::release);
        acquired.clear();
    }
}
