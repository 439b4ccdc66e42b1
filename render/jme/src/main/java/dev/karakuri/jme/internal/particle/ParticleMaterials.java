package dev.karakuri.jme.internal.particle;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.jme.internal.material.StockMaterials;
import dev.karakuri.jme.internal.material.Textures;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleShading;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives one effect's emitters the stock unshaded material. */
final class ParticleMaterials {
    private static final int DOT_SIDE = 32;

    private final AssetManager assets;
    private final Map<String, ArgbImage> images;
    private final Textures textures = new Textures();
    private final ArgbImage dot = softDot(true);
    private final ArgbImage line = softDot(false);

    ParticleMaterials(AssetManager assets, Map<String, ArgbImage> images) {
        this.assets = assets;
        this.images = images;
    }

    Material of(EffectEmitter emitter, @Nullable String texture) {
        Material material = new Material(assets, StockMaterials.UNSHADED);
        material.setBoolean("VertexColor", true);
        boolean additive = emitter.blend() == Blend.ADDITIVE;
        ParticleGeometry.Kind kind = emitter.geometry().kind();
        ArgbImage own = texture == null ? null : images.get(texture);
        if (own != null || kind != ParticleGeometry.Kind.MESH) {
            boolean round = kind == ParticleGeometry.Kind.QUAD || kind == ParticleGeometry.Kind.DECAL;
            boolean premultiply = own == null && emitter.blend() == Blend.PREMULTIPLIED;
            Texture2D map = textures.of(own != null ? own : round ? dot : line, ColorSpace.sRGB, premultiply);
            if (emitter.geometry().mesh() != null || repeats(emitter.shading())) {
                map.setWrap(Texture.WrapMode.Repeat);
            }
            material.setTexture("ColorMap", map);
        }
        String maskName = emitter.shading().mask();
        ArgbImage mask = maskName == null ? null : images.get(maskName);
        // A light map multiplies the colour and not the alpha, which is all the same to light that is added.
        if (mask != null && additive) {
            Texture2D map = textures.of(mask, ColorSpace.sRGB, true);
            material.setTexture("LightMap", map);
            material.setBoolean("SeparateTexCoord", true);
        }

        RenderState state = material.getAdditionalRenderState();
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        state.setBlendMode(
                switch (emitter.blend()) {
                    // Not Additive: a new renderer believes that it is set already, and draws opaque black quads.
                    case ADDITIVE -> RenderState.BlendMode.AlphaAdditive;
                    case ALPHA -> RenderState.BlendMode.Alpha;
                    case PREMULTIPLIED -> RenderState.BlendMode.PremultAlpha;
                });
        boolean solid = kind == ParticleGeometry.Kind.MESH && !additive;
        state.setDepthWrite(solid);
        if (solid) {
            material.setFloat("AlphaDiscardThreshold", 0.1f);
        }
        if (kind == ParticleGeometry.Kind.DECAL) {
            state.setPolyOffset(-2, -2);
        }
        return material;
    }

    private static boolean repeats(ParticleShading shading) {
        return !shading.scroll().equals(0, 0) || !shading.tiles().equals(1, 1);
    }

    /** White that fades toward the rim, or for a strip toward its two edges. */
    private static ArgbImage softDot(boolean round) {
        int[] pixels = new int[DOT_SIDE * DOT_SIDE];
        for (int row = 0; row < DOT_SIDE; row++) {
            for (int column = 0; column < DOT_SIDE; column++) {
                float x = round ? (2f * column + 1) / DOT_SIDE - 1 : 0;
                float y = (2f * row + 1) / DOT_SIDE - 1;
                float inside = Math.max(0, 1 - x * x - y * y);
                pixels[row * DOT_SIDE + column] = (Math.round(255 * inside * inside) << 24) | 0xFFFFFF;
            }
        }
        return ArgbImage.wrap(DOT_SIDE, DOT_SIDE, pixels);
    }
}
