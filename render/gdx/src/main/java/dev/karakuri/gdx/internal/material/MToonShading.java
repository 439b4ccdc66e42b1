package dev.karakuri.gdx.internal.material;

import dev.karakuri.animation.MToon;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.SurfaceMaterial.Slot;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.gdx.internal.gl.Program;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** VRM's toon look, with its rim, matcap and outline. */
final class MToonShading extends GltfShading {
    private final MToon mtoon;

    /** Most avatars shade with the base colour's own image. One lookup then serves both, and so does a swapped texture. */
    private final boolean shadeIsBase;

    MToonShading(Part part) {
        super(part);
        mtoon = material.mtoon();
        shadeIsBase = readAlike(material.texture(Slot.SHADE), material.texture(Slot.BASE_COLOR));
        if (!shadeIsBase) {
            maps.add(material, Slot.SHADE, "shade");
        }
        maps.add(material, Slot.NORMAL, "normal");
        maps.add(material, Slot.EMISSIVE, "emissive");
        maps.add(material, Slot.SHADING_SHIFT, "shadingShift");
        maps.add(material, Slot.MATCAP, "matcap");
        maps.add(material, Slot.RIM, "rim");
        maps.add(material, Slot.OUTLINE_WIDTH, "outlineWidth");
        maps.add(material, Slot.UV_ANIMATION_MASK, "uvAnimationMask");
    }

    private static boolean readAlike(@Nullable SurfaceTexture one, @Nullable SurfaceTexture other) {
        return one != null
                && other != null
                && one.image().equals(other.image())
                && one.uvSet() == other.uvSet()
                && one.offset().equals(other.offset(), 0)
                && one.scale().equals(other.scale(), 0)
                && one.rotation() == other.rotation();
    }

    @Override
    public boolean moves() {
        return mtoon.uvSpin() != 0 || mtoon.uvScroll().lengthSquared() != 0;
    }

    @Override
    boolean writesDepth() {
        return !blends() || mtoon.transparentWithZWrite();
    }

    @Override
    boolean hasOutline(MaterialState state) {
        return mtoon.outline() != MToon.Outline.NONE && mtoon.outlineWidth() > 0;
    }

    @Override
    String fragmentShader(boolean outline) {
        return "mtoon.frag";
    }

    @Override
    void define(boolean swapped, List<String> dest) {
        super.define(swapped, dest);
        if (shadeIsBase) {
            dest.add("SHADE_IS_BASE");
        }
        if (moves()) {
            dest.add("UV_MOTION");
        }
    }

    @Override
    void apply(Program program, MaterialState state, DrawContext context, boolean outline) {
        super.apply(program, state, context, outline);
        program.set("u_view", context.camera.view);
        program.set("u_shadeColor", state.shadeColor());
        program.set(
                "u_shading",
                mtoon.shadingShift(),
                mtoon.shadingShiftScale(),
                mtoon.shadingToony(),
                mtoon.giEqualization());
        program.set("u_matcapColor", state.matcapColor());
        program.set("u_rimColor", state.rimColor());
        program.set("u_rim", mtoon.rimLightingMix(), mtoon.rimFresnelPower(), mtoon.rimLift());
        program.set(
                "u_uvMotion",
                (float) (mtoon.uvScroll().x() * context.seconds),
                (float) (mtoon.uvScroll().y() * context.seconds),
                (float) (mtoon.uvSpin() * context.seconds));
        if (outline) {
            Vector3fc color = state.outlineColor();
            program.set("u_outlineColor", color.x(), color.y(), color.z(), mtoon.outlineLightingMix());
            float width = context.edgeScale * mtoon.outlineWidth();
            boolean onScreen = mtoon.outline() == MToon.Outline.SCREEN;
            program.set("u_outlineWidth", onScreen ? width * context.halfHeight() : 0, onScreen ? 0 : width);
        }
    }
}
