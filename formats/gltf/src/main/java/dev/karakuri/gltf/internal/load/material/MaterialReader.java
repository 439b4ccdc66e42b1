package dev.karakuri.gltf.internal.load.material;

import dev.karakuri.animation.MToon;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Makes a surface from a material: physically based, unlit or MToon. */
public final class MaterialReader {
    private final GltfFile file;
    private final TextureReader textures;
    private final LegacyMToonReader legacy;
    private final Warnings warnings;
    private final BitSet broken = new BitSet();

    public MaterialReader(GltfFile file, ImageTable images, Warnings warnings) throws AssetException {
        this.file = file;
        this.warnings = warnings;
        textures = new TextureReader(file, images, warnings);
        legacy = new LegacyMToonReader(file, textures);
    }

    /** The surface for some triangles of a part. Material -1, and one that cannot be read, is glTF's default one. */
    public SurfaceMaterial read(int index, int triangles, String part) {
        if (index >= 0 && !broken.get(index)) {
            try {
                JsonTree material = file.list("materials").get(index);
                String name = material.stringOr("name", "material_" + index);
                SurfaceMaterial.Builder surface = legacy.read(index, name, triangles);
                return (surface != null ? surface : read(material, name, triangles))
                        .partName(part)
                        .build();
            } catch (AssetException e) {
                broken.set(index);
                warnings.note("bad-material", e, "a material could not be read; used a plain one");
            }
        }
        return SurfaceMaterial.builder("default", triangles, Shading.PBR)
                .partName(part)
                .build();
    }

    private SurfaceMaterial.Builder read(JsonTree material, String name, int triangles) throws AssetException {
        JsonTree mtoon = GltfFile.extension(material, "VRMC_materials_mtoon");
        boolean unlit = GltfFile.extension(material, "KHR_materials_unlit") != null;
        SurfaceMaterial.Builder surface = SurfaceMaterial.builder(
                        name, triangles, mtoon != null ? Shading.MTOON : unlit ? Shading.UNLIT : Shading.PBR)
                .alphaMode(material.enumOr("alphaMode", SurfaceMaterial.AlphaMode.OPAQUE))
                .alphaCutoff(material.floatOr("alphaCutoff", 0.5f))
                .twoSided(material.booleanOr("doubleSided", false))
                .normalScale(floatAt(material, 1, "normalTexture", "scale"))
                .occlusionStrength(floatAt(material, 1, "occlusionTexture", "strength"));
        JsonTree glossy = GltfFile.extension(material, "KHR_materials_pbrSpecularGlossiness");
        if (glossy != null) {
            specularGlossiness(glossy, surface);
        } else {
            metallicRoughness(material.find("pbrMetallicRoughness"), surface);
        }
        float[] emissive = GltfFile.floatsOr(material, "emissiveFactor", 0, 0, 0);
        float older = floatAt(material, 1, "extensions", "VRMC_materials_hdr_emissiveMultiplier", "emissiveMultiplier");
        float strength = floatAt(material, older, "extensions", "KHR_materials_emissive_strength", "emissiveStrength");
        surface.emissive(strength * emissive[0], strength * emissive[1], strength * emissive[2]);
        textures.fill(surface, Slot.NORMAL, material, "normalTexture");
        textures.fill(surface, Slot.OCCLUSION, material, "occlusionTexture");
        textures.fill(surface, Slot.EMISSIVE, material, "emissiveTexture");
        if (mtoon != null) {
            mtoon(mtoon, surface);
        }
        return surface;
    }

    private void metallicRoughness(@Nullable JsonTree pbr, SurfaceMaterial.Builder surface) throws AssetException {
        float[] color = GltfFile.floatsOr(pbr, "baseColorFactor", 1, 1, 1, 1);
        surface.baseColor(color[0], color[1], color[2], color[3])
                .metallic(floatAt(pbr, 1, "metallicFactor"))
                .roughness(floatAt(pbr, 1, "roughnessFactor"));
        textures.fill(surface, Slot.BASE_COLOR, pbr, "baseColorTexture");
        textures.fill(surface, Slot.METALLIC_ROUGHNESS, pbr, "metallicRoughnessTexture");
    }

    private void specularGlossiness(JsonTree glossy, SurfaceMaterial.Builder surface) throws AssetException {
        float[] color = GltfFile.floatsOr(glossy, "diffuseFactor", 1, 1, 1, 1);
        float[] specular = GltfFile.floatsOr(glossy, "specularFactor", 1, 1, 1);
        float glossiness = glossy.floatOr("glossinessFactor", 1);
        surface.baseColor(color[0], color[1], color[2], color[3])
                .specularGlossiness(specular[0], specular[1], specular[2], glossiness)
                .metallic(0)
                .roughness(1 - glossiness);
        textures.fill(surface, Slot.BASE_COLOR, glossy, "diffuseTexture");
        textures.fill(surface, Slot.SPECULAR_GLOSSINESS, glossy, "specularGlossinessTexture");
    }

    private void mtoon(JsonTree mtoon, SurfaceMaterial.Builder surface) throws AssetException {
        float[] shade = GltfFile.floatsOr(mtoon, "shadeColorFactor", 0, 0, 0);
        float[] matcap = GltfFile.floatsOr(mtoon, "matcapFactor", 1, 1, 1);
        float[] rim = GltfFile.floatsOr(mtoon, "parametricRimColorFactor", 0, 0, 0);
        float[] outline = GltfFile.floatsOr(mtoon, "outlineColorFactor", 0, 0, 0);
        surface.mtoon(MToon.builder()
                .shadeColor(shade[0], shade[1], shade[2])
                .shadingShift(mtoon.floatOr("shadingShiftFactor", 0))
                .shadingShiftScale(floatAt(mtoon, 1, "shadingShiftTexture", "scale"))
                .shadingToony(mtoon.floatOr("shadingToonyFactor", 0.9f))
                .giEqualization(mtoon.floatOr("giEqualizationFactor", 0.9f))
                .matcapColor(matcap[0], matcap[1], matcap[2])
                .rimColor(rim[0], rim[1], rim[2])
                .rimLightingMix(mtoon.floatOr("rimLightingMixFactor", 1))
                .rimFresnelPower(mtoon.floatOr("parametricRimFresnelPowerFactor", 5))
                .rimLift(mtoon.floatOr("parametricRimLiftFactor", 0))
                .outline(
                        switch (mtoon.stringOr("outlineWidthMode", "none")) {
                            case "worldCoordinates" -> MToon.Outline.WORLD;
                            case "screenCoordinates" -> MToon.Outline.SCREEN;
                            default -> MToon.Outline.NONE;
                        })
                .outlineWidth(mtoon.floatOr("outlineWidthFactor", 0))
                .outlineColor(outline[0], outline[1], outline[2])
                .outlineLightingMix(mtoon.floatOr("outlineLightingMixFactor", 1))
                .uvScroll(
                        mtoon.floatOr("uvAnimationScrollXSpeedFactor", 0),
                        mtoon.floatOr("uvAnimationScrollYSpeedFactor", 0))
                .uvSpin(mtoon.floatOr("uvAnimationRotationSpeedFactor", 0))
                .transparentWithZWrite(mtoon.booleanOr("transparentWithZWrite", false))
                .renderQueueOffset(mtoon.intOr("renderQueueOffsetNumber", 0))
                .build());
        textures.fill(surface, Slot.SHADE, mtoon, "shadeMultiplyTexture");
        textures.fill(surface, Slot.SHADING_SHIFT, mtoon, "shadingShiftTexture");
        textures.fill(surface, Slot.MATCAP, mtoon, "matcapTexture");
        textures.fill(surface, Slot.RIM, mtoon, "rimMultiplyTexture");
        textures.fill(surface, Slot.OUTLINE_WIDTH, mtoon, "outlineWidthMultiplyTexture");
        textures.fill(surface, Slot.UV_ANIMATION_MASK, mtoon, "uvAnimationMaskTexture");
    }

    private static float floatAt(@Nullable JsonTree owner, float fallback, String... keys) throws AssetException {
        JsonTree number = GltfFile.find(owner, keys);
        return number == null ? fallback : number.asFloat();
    }
}
