package dev.karakuri.gltf.internal.load.material;

import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.Extensions;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import org.jspecify.annotations.Nullable;

/** Reads a texture with its sampler and transform. One that names nothing is left out, with a warning. */
final class TextureReader {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int NEAREST_MIPMAP_NEAREST = 9984;
    private static final int LINEAR_MIPMAP_NEAREST = 9985;
    private static final int NEAREST_MIPMAP_LINEAR = 9986;
    private static final int CLAMP_TO_EDGE = 33_071;
    private static final int MIRRORED_REPEAT = 33_648;

    private final GltfFile file;
    private final ImageTable images;
    private final Warnings warnings;

    /** Sets where a texture is read. */
    @FunctionalInterface
    interface Mapping {
        void apply(SurfaceTexture.Builder texture) throws AssetException;
    }

    TextureReader(GltfFile file, ImageTable images, Warnings warnings) {
        this.file = file;
        this.images = images;
        this.warnings = warnings;
    }

    /** Fills a slot from the texture info under {@code key}, if there is one. */
    void fill(SurfaceMaterial.Builder surface, SurfaceMaterial.Slot slot, @Nullable JsonTree owner, String key)
            throws AssetException {
        JsonTree info = GltfFile.find(owner, key);
        if (info != null) {
            fill(surface, slot, GltfFile.reference(info, "index"), texture -> map(info, texture));
        }
    }

    /** Fills a slot with the texture that an index names, if there is one. */
    void fill(SurfaceMaterial.Builder surface, SurfaceMaterial.Slot slot, @Nullable JsonTree index, Mapping mapping) {
        if (index != null) {
            warnings.attempt("bad-texture", "a texture could not be read; drawn without it", () -> {
                SurfaceTexture.Builder texture = start(file.entry(index, "textures"));
                mapping.apply(texture);
                surface.texture(slot, texture.build());
            });
        }
    }

    private SurfaceTexture.Builder start(JsonTree texture) throws AssetException {
        // A PNG or JPEG beside a WebP is the same picture, in a form that every platform decodes.
        JsonTree source = GltfFile.reference(texture, "source");
        if (source == null) {
            JsonTree webp = GltfFile.extension(texture, "EXT_texture_webp");
            if (webp == null && GltfFile.extension(texture, "KHR_texture_basisu") != null) {
                throw texture.error(Extensions.refusal("KHR_texture_basisu"));
            }
            source = (webp == null ? texture : webp).get("source");
        }
        SurfaceTexture.Builder result = SurfaceTexture.builder(images.use(source));
        JsonTree index = GltfFile.reference(texture, "sampler");
        if (index == null) {
            return result;
        }
        JsonTree sampler = file.entry(index, "samplers");
        int min = sampler.intOr("minFilter", 0);
        return result.wrapU(wrap(sampler.intOr("wrapS", 0)))
                .wrapV(wrap(sampler.intOr("wrapT", 0)))
                .magFilter(filter(sampler.intOr("magFilter", LINEAR) == NEAREST))
                .minFilter(filter(min == NEAREST || min == NEAREST_MIPMAP_NEAREST || min == NEAREST_MIPMAP_LINEAR))
                .mipmapFilter(
                        min == NEAREST || min == LINEAR
                                ? null
                                : filter(min == NEAREST_MIPMAP_NEAREST || min == LINEAR_MIPMAP_NEAREST));
    }

    private void map(JsonTree info, SurfaceTexture.Builder texture) throws AssetException {
        int set = info.intOr("texCoord", 0);
        JsonTree transform = GltfFile.extension(info, "KHR_texture_transform");
        if (transform != null) {
            set = transform.intOr("texCoord", set);
            float[] offset = GltfFile.floatsOr(transform, "offset", 0, 0);
            float[] scale = GltfFile.floatsOr(transform, "scale", 1, 1);
            texture.offset(offset[0], offset[1]).scale(scale[0], scale[1]).rotation(transform.floatOr("rotation", 0));
        }
        if (set > 1) {
            warnings.note("unsupported", info, "only two UV sets are read; used the first in place of a later one");
        }
        texture.uvSet(set == 1 ? 1 : 0);
    }

    private static SurfaceTexture.Wrap wrap(int code) {
        return switch (code) {
            case CLAMP_TO_EDGE -> SurfaceTexture.Wrap.CLAMP;
            case MIRRORED_REPEAT -> SurfaceTexture.Wrap.MIRROR;
            default -> SurfaceTexture.Wrap.REPEAT;
        };
    }

    private static SurfaceTexture.Filter filter(boolean nearest) {
        return nearest ? SurfaceTexture.Filter.NEAREST : SurfaceTexture.Filter.LINEAR;
    }
}
