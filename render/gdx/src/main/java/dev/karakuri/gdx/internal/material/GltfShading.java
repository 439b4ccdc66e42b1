package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Queue;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.SurfaceMaterial.AlphaMode;
import dev.karakuri.gdx.internal.gl.Program;
import java.util.List;

/** glTF's unlit look, and all that its lit ones share with it: the base colour and the alpha mode. */
class GltfShading extends SurfaceShading {
    private final boolean hasClearTexels;

    GltfShading(Part part) {
        super(part);
        hasClearTexels = maps.leastAlpha() < 255 || part.hasVertexAlpha();
    }

    final boolean blends() {
        return material.alphaMode() == AlphaMode.BLEND;
    }

    @Override
    public final boolean shows(MaterialState state) {
        return !blends() || state.baseColor().w() > 0;
    }

    @Override
    public final boolean isTranslucent(MaterialState state) {
        return blends();
    }

    @Override
    final Queue queue() {
        return switch (material.alphaMode()) {
            case OPAQUE -> Queue.OPAQUE;
            case MASK -> Queue.MASKED;
            case BLEND -> Queue.BLENDED;
        };
    }

    @Override
    final boolean mayBlend(boolean morphed) {
        return blends();
    }

    @Override
    final boolean hasSolidFragments(MaterialState state) {
        return !blends();
    }

    @Override
    boolean writesDepth() {
        return !blends();
    }

    @Override
    boolean hasOutline(MaterialState state) {
        return false;
    }

    @Override
    String fragmentShader(boolean outline) {
        return "unlit.frag";
    }

    @Override
    void define(boolean swapped, List<String> dest) {
        dest.add(material.alphaMode().name());
        if (blends()) {
            dest.add("ALPHA_RANGE");
        }
        if (swapped) {
            dest.add("SWAPPED");
        }
        maps.define(dest);
    }

    @Override
    final boolean isCutOut() {
        return hasClearTexels && material.alphaMode() != AlphaMode.OPAQUE;
    }

    @Override
    final float leastCastingAlpha(MaterialState state) {
        return switch (material.alphaMode()) {
            case OPAQUE -> 0.5f;
            case MASK ->
                material.alphaCutoff() / Math.max(1e-6f, state.baseColor().w());
            case BLEND -> 0.5f / Math.max(1e-6f, state.baseColor().w());
        };
    }

    @Override
    void apply(Program program, MaterialState state, DrawContext context, boolean outline) {
        maps.bindAll(program, state, context);
        program.set("u_baseColor", state.baseColor());
        program.set("u_alphaCutoff", material.alphaCutoff());
        program.set("u_emissive", state.emissive());
        program.set("u_normalScale", material.normalScale());
        program.set("u_linearTint", context.linearTint);
        Vector3 forward = context.camera.direction;
        boolean parallel = context.camera.projection.val[Matrix4.M32] == 0;
        program.set("u_parallelView", -forward.x, -forward.y, -forward.z, parallel ? 1 : 0);
    }
}
