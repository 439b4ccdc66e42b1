package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Queue;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.animation.ToonMaterial.SphereMode;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.SceneLights;
import java.util.List;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** MMD's look. A material pays only for the images that it has. */
final class ToonShading extends SurfaceShading {
    /** Half-heights of the picture that an edge of size 1 is wide. */
    private static final float EDGE_WIDTH = 0.00373f;

    private final ToonMaterial toon;
    private final TextureCache.@Nullable Stored sphere;
    private final TextureCache.Stored ramp;
    private final int sphereUnit;
    private final int rampUnit;
    private final boolean hasClearTexels;
    private final @Nullable GlassSplit split;

    ToonShading(Part part, MaterialLibrary library) {
        super(part);
        toon = material.toon();
        ArgbImage sphereImage = maps.image(toon.sphereTexture());
        sphere = sphereImage == null ? null : maps.acquire(TextureCache.Use.repeating(sphereImage));
        ArgbImage rampImage = maps.image(toon.toonTexture());
        ramp = maps.acquire(
                TextureCache.Use.clamped(rampImage != null ? rampImage : library.stockRamp(toon.stockToon())));
        sphereUnit = maps.nextUnit();
        rampUnit = maps.nextUnit();
        boolean otherwiseClear = part.hasVertexAlpha()
                || (sphere != null && toon.sphereMode() != SphereMode.ADD && sphere.leastAlpha < 255);
        ClearTexels clear = maps.clearTexels();
        hasClearTexels = clear != null || otherwiseClear;
        split = clear == null || otherwiseClear
                ? null
                : GlassSplit.append(part.mesh(), triangles, clear, part.indices());
    }

    @Override
    public boolean shows(MaterialState state) {
        return state.diffuse().w() > 0;
    }

    @Override
    public boolean isTranslucent(MaterialState state) {
        return hasClearTexels || state.diffuse().w() <= Coverage.SOLID;
    }

    @Override
    @Nullable
    GlassSplit split() {
        return split;
    }

    /** They all share a queue, since MMD's models are made for the order of their files. */
    @Override
    Queue queue() {
        return Queue.MASKED;
    }

    @Override
    boolean mayBlend(boolean morphed) {
        return (hasClearTexels && (split == null || split.glass().count() > 0))
                || morphed
                || toon.diffuse().w() <= Coverage.SOLID;
    }

    @Override
    boolean hasSolidFragments(MaterialState state) {
        return state.diffuse().w() > Coverage.SOLID;
    }

    @Override
    boolean writesDepth() {
        return true;
    }

    @Override
    boolean hasOutline(MaterialState state) {
        return toon.edge() && state.edgeSize() > 0 && state.edgeColor().w() > 0;
    }

    @Override
    String fragmentShader(boolean outline) {
        return outline ? "toon-outline.frag" : "toon.frag";
    }

    @Override
    void define(boolean swapped, List<String> dest) {
        if (sphere != null) {
            dest.add(toon.sphereMode() == SphereMode.SUB_TEXTURE ? "SUB_TEXTURE" : "SPHERE_MAP");
        }
        if (hasClearTexels || swapped) {
            dest.add("ALPHA_RANGE");
        }
    }

    @Override
    boolean isCutOut() {
        return maps.leastAlpha() < 128;
    }

    @Override
    float leastCastingAlpha(MaterialState state) {
        return 0.5f;
    }

    @Override
    void apply(Program program, MaterialState state, DrawContext context, boolean outline) {
        if (outline) {
            program.set("u_edgeColor", state.edgeColor());
            program.set("u_outlineWidth", context.edgeScale * state.edgeSize() * EDGE_WIDTH * context.halfHeight(), 0);
            return;
        }
        setColors(program, context.lights, state);
        maps.bindBase(program, state, context);
        program.set("u_textureFactor", state.textureMultiply());
        program.set("u_textureTerm", state.textureAdd());
        if (sphere != null) {
            context.units.bind(program, "u_sphere", sphereUnit, sphere.texture.handle());
            program.set("u_sphereFactor", state.sphereMultiply());
            program.set("u_sphereTerm", state.sphereAdd());
            program.set("u_sphereAdds", toon.sphereMode() == SphereMode.ADD ? 1f : 0f);
            program.set("u_view", context.camera.view);
        }
        context.units.bind(program, "u_ramp", rampUnit, ramp.texture.handle());
        program.set("u_rampFactor", state.toonMultiply());
        program.set("u_rampTerm", state.toonAdd());
    }

    private static void setColors(Program program, SceneLights lights, MaterialState state) {
        Color light = lights.color;
        Vector4fc diffuse = state.diffuse();
        Vector3fc ambient = state.ambient();
        program.set(
                "u_base",
                clamp(diffuse.x() * light.r + ambient.x() * lights.toonAmbient.r),
                clamp(diffuse.y() * light.g + ambient.y() * lights.toonAmbient.g),
                clamp(diffuse.z() * light.b + ambient.z() * lights.toonAmbient.b),
                clamp(diffuse.w()));
        program.set(
                "u_albedo",
                clamp(diffuse.x() * SceneLights.MMD_GREY + ambient.x()),
                clamp(diffuse.y() * SceneLights.MMD_GREY + ambient.y()),
                clamp(diffuse.z() * SceneLights.MMD_GREY + ambient.z()));
        Vector3fc specular = state.specular();
        if (state.shininess() > 0) {
            program.set(
                    "u_specular",
                    specular.x() * light.r,
                    specular.y() * light.g,
                    specular.z() * light.b,
                    state.shininess());
        } else {
            program.set("u_specular", 0, 0, 0, 1);
        }
    }

    private static float clamp(float value) {
        return MathUtils.clamp(value, 0f, 1f);
    }
}
