package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.spi.JsonObject;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Writes physically based and unlit materials as they are, and MToon as unlit, which is VRM's own fallback. */
final class SurfaceWriter {
    private static final int NEAREST = 9728;
    private static final int NEAREST_MIPMAP_NEAREST = 9984;

    private final GlbFile file;
    private final Map<String, ArgbImage> images;
    private final Map<String, Integer> written = new HashMap<>();

    SurfaceWriter(GlbFile file, Map<String, ArgbImage> images) {
        this.file = file;
        this.images = images;
    }

    /** Whether any of a material's textures reads the second coordinates. */
    static boolean needsExtraUv(SurfaceMaterial surface) {
        return Arrays.stream(Slot.values())
                .map(surface::texture)
                .anyMatch(texture -> texture != null && texture.uvSet() == 1);
    }

    /** Returns the material's index. */
    int write(SurfaceMaterial surface) {
        JsonObject material = file.add("materials").put("name", surface.name());
        material.put("alphaMode", surface.alphaMode().name()).put("doubleSided", surface.twoSided());
        if (surface.alphaMode() == SurfaceMaterial.AlphaMode.MASK) {
            material.put("alphaCutoff", Math.max(0, surface.alphaCutoff()));
        }
        JsonObject pbr = material.object("pbrMetallicRoughness");
        Vector4fc color = surface.baseColor();
        GlbFile.put(pbr, "baseColorFactor", unit(color.x()), unit(color.y()), unit(color.z()), unit(color.w()));
        Vector4fc glossy = surface.specularGlossiness();
        pbr.put("metallicFactor", glossy != null ? 0 : unit(surface.metallic()));
        pbr.put("roughnessFactor", unit(glossy != null ? 1 - glossy.w() : surface.roughness()));
        texture(surface, Slot.BASE_COLOR, pbr, "baseColorTexture");
        if (surface.shading() != Shading.PBR) {
            file.extend(material, "KHR_materials_unlit");
            return file.last("materials");
        }
        texture(surface, Slot.METALLIC_ROUGHNESS, pbr, "metallicRoughnessTexture");
        if (texture(surface, Slot.NORMAL, material, "normalTexture")) {
            material.object("normalTexture").put("scale", surface.normalScale());
        }
        if (texture(surface, Slot.OCCLUSION, material, "occlusionTexture")) {
            material.object("occlusionTexture").put("strength", unit(surface.occlusionStrength()));
        }
        texture(surface, Slot.EMISSIVE, material, "emissiveTexture");
        Vector3fc glow = surface.emissive();
        float strength = Math.max(1, glow.get(glow.maxComponent()));
        GlbFile.put(
                material,
                "emissiveFactor",
                unit(glow.x() / strength),
                unit(glow.y() / strength),
                unit(glow.z() / strength));
        if (strength > 1) {
            file.extend(material, "KHR_materials_emissive_strength").put("emissiveStrength", strength);
        }
        return file.last("materials");
    }

    /** Says whether the slot has an image. */
    private boolean texture(SurfaceMaterial surface, Slot slot, JsonObject owner, String key) {
        SurfaceTexture texture = surface.texture(slot);
        ArgbImage image = texture == null ? null : images.get(texture.image());
        if (texture == null || image == null) {
            return false;
        }
        int source = written.computeIfAbsent(texture.image(), unused -> addImage(image));
        file.add("textures").put("sampler", addSampler(texture)).put("source", source);
        JsonObject use = owner.object(key).put("index", file.last("textures")).put("texCoord", texture.uvSet());
        if (texture.rotation() != 0
                || !texture.offset().equals(0, 0)
                || !texture.scale().equals(1, 1)) {
            JsonObject transform = file.extend(use, "KHR_texture_transform").put("rotation", texture.rotation());
            GlbFile.put(
                    transform, "offset", texture.offset().x(), texture.offset().y());
            GlbFile.put(transform, "scale", texture.scale().x(), texture.scale().y());
        }
        return true;
    }

    private int addImage(ArgbImage image) {
        int view = file.view(Images.encodePng(image), GlbFile.Use.OTHER);
        file.add("images").put("mimeType", "image/png").put("bufferView", view);
        return file.last("images");
    }

    private int addSampler(SurfaceTexture texture) {
        if (file.last("samplers") < 0) {
            // Toon materials take the first sampler for one that repeats.
            file.add("samplers");
        }
        SurfaceTexture.Filter mipmaps = texture.mipmapFilter();
        file.add("samplers")
                .put("wrapS", code(texture.wrapU()))
                .put("wrapT", code(texture.wrapV()))
                .put("magFilter", NEAREST + smooth(texture.magFilter()))
                .put(
                        "minFilter",
                        smooth(texture.minFilter())
                                + (mipmaps == null ? NEAREST : NEAREST_MIPMAP_NEAREST + 2 * smooth(mipmaps)));
        return file.last("samplers");
    }

    private static int smooth(SurfaceTexture.Filter filter) {
        return filter == SurfaceTexture.Filter.NEAREST ? 0 : 1;
    }

    private static int code(SurfaceTexture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> 10497;
            case MIRROR -> 33648;
            case CLAMP -> 33071;
        };
    }

    private static float unit(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
