package dev.karakuri.jme.internal.material;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.SurfaceMaterial.AlphaMode;
import dev.karakuri.animation.SurfaceMaterial.Shading;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** The linear colours of one surface of one puppet, which material morphs change. */
public final class SurfaceColors {
    /** A toon surface takes less of direct light and more of ambient light, which flattens its shading. */
    private static final float TOON_DIRECT = 0.6f;

    private static final float TOON_AMBIENT = 1.6f;
    private static final float MMD_LIGHT = 0.6f;

    private final ColorRGBA base = new ColorRGBA(-1, -1, -1, -1);
    /** A toon's shade, or what a physical surface gives off. */
    private final ColorRGBA second = new ColorRGBA();

    private final ColorRGBA edge = new ColorRGBA();
    private final ColorRGBA scratch = new ColorRGBA();

    /** Colours for a clone, whose material shows these already. */
    public SurfaceColors copy() {
        SurfaceColors copy = new SurfaceColors();
        copy.base.set(base);
        copy.second.set(second);
        copy.edge.set(edge);
        return copy;
    }

    /** Takes a material's present values, and returns whether any differs from before. */
    public boolean read(MaterialState state) {
        if (state.surface().shading() == Shading.TOON) {
            Vector4fc outline = state.edgeColor();
            boolean changed = take(
                    scratch.set(
                            lit(state, 0),
                            lit(state, 1),
                            lit(state, 2),
                            state.diffuse().w()),
                    base);
            second.set(base);
            scratch.set(
                    Textures.linear(outline.x()),
                    Textures.linear(outline.y()),
                    Textures.linear(outline.z()),
                    outline.w());
            return take(scratch, edge) || changed;
        }
        Vector4fc color = state.baseColor();
        float alpha = state.surface().alphaMode() == AlphaMode.OPAQUE ? 1 : color.w();
        boolean changed = take(scratch.set(color.x(), color.y(), color.z(), alpha), base);
        changed |= take(opaque(state.outlineColor()), edge);
        if (state.surface().shading() == Shading.MTOON) {
            return take(opaque(state.shadeColor()).interpolateLocal(base, 0.5f), second) || changed;
        }
        return take(opaque(state.emissive()), second) || changed;
    }

    /** Colours a surface's geometry. A parameter that a game's own material lacks is passed over. */
    public void paint(Shading shading, Geometry dest) {
        Material material = dest.getMaterial();
        switch (shading) {
            case UNLIT -> set("Color", base.clone(), material);
            case PBR -> {
                set("BaseColor", base.clone(), material);
                // The stock shader scales by a power of alpha, which is 1 here.
                set("Emissive", second.clone(), material);
            }
            case TOON, MTOON -> {
                set("Diffuse", base.mult(TOON_DIRECT).setAlpha(base.a), material);
                set("Ambient", second.mult(TOON_AMBIENT), material);
            }
        }
        RenderState state = material.getAdditionalRenderState();
        if (shading == Shading.TOON && base.a < 1) {
            state.setBlendMode(RenderState.BlendMode.Alpha);
        }
        boolean blended = state.getBlendMode() != RenderState.BlendMode.Off;
        dest.setQueueBucket(blended ? RenderQueue.Bucket.Transparent : RenderQueue.Bucket.Inherit);
        dest.setCullHint(base.a > 0 ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
    }

    /** Colours the surface's outline, which would show through a surface that is mostly clear. */
    public void paintOutline(Geometry dest) {
        set("Color", edge.clone().setAlpha(1), dest.getMaterial());
        dest.setCullHint(base.a > 0.9f && edge.a > 0 ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
    }

    private static float lit(MaterialState state, int channel) {
        return Textures.linear(Math.min(
                1, MMD_LIGHT * state.diffuse().get(channel) + state.ambient().get(channel)));
    }

    private ColorRGBA opaque(Vector3fc color) {
        return scratch.set(color.x(), color.y(), color.z(), 1);
    }

    private static boolean take(ColorRGBA color, ColorRGBA dest) {
        boolean changed = !color.equals(dest);
        dest.set(color);
        return changed;
    }

    private static void set(String parameter, ColorRGBA color, Material dest) {
        if (dest.getMaterialDef().getMaterialParam(parameter) != null) {
            dest.setColor(parameter, color);
        }
    }
}
