package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.attributes.BlendingAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.FloatAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.IntAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.gdx.internal.gl.Srgb;
import dev.karakuri.gdx.internal.light.SceneLights;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** A surface as the nearest material of libGDX's: a diffuse colour and texture, emission, blending and culling. */
final class GdxMaterials {
    /** libGDX discards what is at most this clear, so that it writes no depth. */
    private static final float CLEAR = 1 / 255f;

    private GdxMaterials() {}

    /** The textures, and those with clear texels, go by the names of their images. */
    static Material of(SurfaceMaterial surface, Map<String, Texture> textures, Set<String> withClearTexels) {
        Material material = new Material(
                surface.name(), ColorAttribute.createDiffuse(Color.WHITE), ColorAttribute.createEmissive(Color.BLACK));
        material.set(IntAttribute.createCullFace(surface.twoSided() ? GL20.GL_NONE : GL20.GL_BACK));
        SurfaceTexture how = surface.texture(SurfaceMaterial.Slot.BASE_COLOR);
        Texture texture = how == null ? null : textures.get(how.image());
        if (how != null && texture != null) {
            TextureAttribute diffuse = TextureAttribute.createDiffuse(texture);
            diffuse.textureDescription.uWrap = wrap(how.wrapU());
            diffuse.textureDescription.vWrap = wrap(how.wrapV());
            diffuse.offsetU = how.offset().x();
            diffuse.offsetV = how.offset().y();
            diffuse.scaleU = how.scale().x();
            diffuse.scaleV = how.scale().y();
            material.set(diffuse);
        }
        boolean clearTexels = how != null && withClearTexels.contains(how.image());
        if (surface.alphaMode() == SurfaceMaterial.AlphaMode.MASK) {
            blend(material, surface.alphaCutoff());
        } else if (surface.alphaMode() == SurfaceMaterial.AlphaMode.BLEND && clearTexels) {
            blend(material, CLEAR);
        }
        return material;
    }

    private static Texture.TextureWrap wrap(SurfaceTexture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> Texture.TextureWrap.Repeat;
            case MIRROR -> Texture.TextureWrap.MirroredRepeat;
            case CLAMP -> Texture.TextureWrap.ClampToEdge;
        };
    }

    private static void blend(Material material, float cutoff) {
        material.set(new BlendingAttribute(), FloatAttribute.createAlphaTest(cutoff));
    }

    /** Gives the material the colours that morphs have made, and returns whether any of it shows. */
    static boolean update(SurfaceMaterial surface, MaterialState state, Material dest) {
        ColorAttribute diffuse = dest.get(ColorAttribute.class, ColorAttribute.Diffuse);
        ColorAttribute emissive = dest.get(ColorAttribute.class, ColorAttribute.Emissive);
        boolean toon = surface.shading() == SurfaceMaterial.Shading.TOON;
        float alpha = surface.alphaMode() == SurfaceMaterial.AlphaMode.OPAQUE
                ? 1
                : (toon ? state.diffuse() : state.baseColor()).w();
        if (diffuse != null && toon) {
            Vector4fc lit = state.diffuse();
            Vector3fc ambient = state.ambient();
            float light = SceneLights.MMD_GREY;
            diffuse.color.set(
                    lit.x() * light + ambient.x(), lit.y() * light + ambient.y(), lit.z() * light + ambient.z(), alpha);
        } else if (diffuse != null) {
            encode(
                            state.baseColor().x(),
                            state.baseColor().y(),
                            state.baseColor().z(),
                            diffuse.color)
                    .a = alpha;
        }
        // With an image, the factor alone would make the whole surface glow.
        if (emissive != null && surface.texture(SurfaceMaterial.Slot.EMISSIVE) == null) {
            encode(state.emissive().x(), state.emissive().y(), state.emissive().z(), emissive.color);
        }
        if (alpha < 1 && !dest.has(BlendingAttribute.Type)) {
            blend(dest, CLEAR);
        }
        return alpha > 0;
    }

    private static Color encode(float red, float green, float blue, Color dest) {
        return dest.set(Srgb.toEncoded(red), Srgb.toEncoded(green), Srgb.toEncoded(blue), 1);
    }
}
