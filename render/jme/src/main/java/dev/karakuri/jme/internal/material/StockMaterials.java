package dev.karakuri.jme.internal.material;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.image.ColorSpace;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceMaterial.AlphaMode;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Gives one model's surfaces the nearest of jMonkeyEngine's stock materials. */
public final class StockMaterials {
    public static final String UNSHADED = "Common/MatDefs/Misc/Unshaded.j3md";
    private static final String PHONG = "Common/MatDefs/Light/Lighting.j3md";
    private static final String PBR = "Common/MatDefs/Light/PBRLighting.j3md";

    /** Clear texels of a blended surface must write no depth and cast no shadow. */
    private static final float LEAST_ALPHA = 0.02f;

    private final AssetManager assets;
    private final Loaded<CharacterModel> model;
    private final Textures textures;

    public StockMaterials(AssetManager assets, Loaded<CharacterModel> model, Textures textures) {
        this.assets = assets;
        this.model = model;
        this.textures = textures;
    }

    /** A surface's material, but for the colours that {@link SurfaceColors} sets. */
    public Material surface(SurfaceMaterial surface, boolean hasTangents) {
        Material material = switch (surface.shading()) {
            case PBR -> physical(surface, hasTangents);
            case UNLIT -> unlit(surface);
            case TOON, MTOON -> toon(surface);
        };
        material.setName(surface.name());
        if (model.asset().mesh().hasColors()) {
            useVertexColors(material);
        }
        RenderState state = material.getAdditionalRenderState();
        if (surface.twoSided()) {
            state.setFaceCullMode(RenderState.FaceCullMode.Off);
        }
        if (surface.shading() == Shading.TOON || surface.alphaMode() == AlphaMode.BLEND) {
            material.setFloat("AlphaDiscardThreshold", LEAST_ALPHA);
        } else if (surface.alphaMode() == AlphaMode.MASK) {
            material.setFloat("AlphaDiscardThreshold", surface.alphaCutoff());
        }
        if (isBlended(surface)) {
            state.setBlendMode(RenderState.BlendMode.Alpha);
        }
        return material;
    }

    /** The material of a surface's inverted hull. It takes the texture for its holes, or as MToon's tint. */
    public Material outline(SurfaceMaterial surface) {
        Material material = new Material(assets, UNSHADED);
        boolean tinted = surface.shading() == Shading.MTOON && surface.mtoon().outlineLightingMix() > 0.5f;
        if (tinted || isBlended(surface) || surface.alphaMode() == AlphaMode.MASK) {
            map(surface, Slot.BASE_COLOR, ColorSpace.sRGB, "ColorMap", material);
        }
        material.setFloat("AlphaDiscardThreshold", 0.5f);
        material.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Front);
        return material;
    }

    public static void useVertexColors(Material material) {
        boolean unshaded = UNSHADED.equals(material.getMaterialDef().getAssetName());
        material.setBoolean(unshaded ? "VertexColor" : "UseVertexColor", true);
    }

    /** MMD blends everything; here only what can be seen through leaves the opaque bucket. */
    private boolean isBlended(SurfaceMaterial surface) {
        if (surface.shading() != Shading.TOON) {
            return surface.alphaMode() == AlphaMode.BLEND;
        }
        SurfaceTexture texture = surface.texture(Slot.BASE_COLOR);
        ArgbImage image = texture == null ? null : model.images().get(texture.image());
        return image != null && textures.isTranslucent(image);
    }

    private Material unlit(SurfaceMaterial surface) {
        Material material = new Material(assets, UNSHADED);
        map(surface, Slot.BASE_COLOR, ColorSpace.sRGB, "ColorMap", material);
        return material;
    }

    /** The stock colour ramp is not used: it lets a lamp light what lies beyond its radius. */
    private Material toon(SurfaceMaterial surface) {
        Material material = new Material(assets, PHONG);
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Specular", ColorRGBA.Black.clone());
        map(surface, Slot.BASE_COLOR, ColorSpace.sRGB, "DiffuseMap", material);
        return material;
    }

    private Material physical(SurfaceMaterial surface, boolean hasTangents) {
        Material material = new Material(assets, PBR);
        map(surface, Slot.BASE_COLOR, ColorSpace.sRGB, "BaseColorMap", material);
        Vector4fc gloss = surface.specularGlossiness();
        if (gloss == null) {
            material.setFloat("Metallic", surface.metallic());
            material.setFloat("Roughness", surface.roughness());
            map(surface, Slot.METALLIC_ROUGHNESS, ColorSpace.Linear, "MetallicRoughnessMap", material);
        } else {
            material.setBoolean("UseSpecGloss", true);
            material.setColor("Specular", new ColorRGBA(gloss.x(), gloss.y(), gloss.z(), 1));
            material.setFloat("Glossiness", gloss.w());
            map(surface, Slot.SPECULAR_GLOSSINESS, ColorSpace.sRGB, "SpecularGlossinessMap", material);
        }
        if (hasTangents && map(surface, Slot.NORMAL, ColorSpace.Linear, "NormalMap", material)) {
            material.setFloat("NormalType", 1);
            material.setFloat("NormalScale", surface.normalScale());
        }
        if (map(surface, Slot.OCCLUSION, ColorSpace.Linear, "LightMap", material)) {
            material.setBoolean("LightMapAsAOMap", true);
            material.setFloat("AoStrength", surface.occlusionStrength());
        }
        map(surface, Slot.EMISSIVE, ColorSpace.sRGB, "EmissiveMap", material);
        material.setFloat("EmissiveIntensity", 1);
        return material;
    }

    /** Returns whether there was such an image. The mesh has one set of coordinates, so one on another is left out. */
    private boolean map(SurfaceMaterial surface, Slot slot, ColorSpace space, String parameter, Material dest) {
        SurfaceTexture texture = surface.texture(slot);
        SurfaceTexture leading = leadingTexture(surface);
        ArgbImage image = texture == null ? null : model.images().get(texture.image());
        if (texture == null || image == null || leading == null || texture.uvSet() != leading.uvSet()) {
            return false;
        }
        dest.setTexture(parameter, textures.of(image, space, texture));
        return true;
    }

    /** The texture whose coordinates serve all of a surface's, since a stock material has no transform for each. */
    public static @Nullable SurfaceTexture leadingTexture(SurfaceMaterial surface) {
        for (Slot slot : Slot.values()) {
            if (surface.texture(slot) != null) {
                return surface.texture(slot);
            }
        }
        return null;
    }
}
