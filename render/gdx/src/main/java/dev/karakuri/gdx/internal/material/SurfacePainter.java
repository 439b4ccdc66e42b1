package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.Srgb;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SceneLights;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws one material at a time between {@link #begin} and {@link #end}. It picks the shader variant, and changes only the
 * GL state that differs from the draw before.
 */
public final class SurfacePainter {
    private enum Pass {
        SURFACE,
        OUTLINE,
        DEPTH,
        GROUND_SHADOW
    }

    private static final int SOURCES = Geometry.Source.values().length;
    private static final int VARIANTS = Pass.values().length * SOURCES * 4;

    public final DrawContext context;
    private final GlState state = new GlState();
    private final HookCode.Slots hookSlots;
    private final SceneLights unlit = new SceneLights();
    private @Nullable LitProgram inUse;
    private @Nullable Program program;
    private boolean inUseShadowed;
    private int culledFace;
    private boolean blending;
    private boolean writingDepth;
    private boolean depthOnly;
    private int drawCalls;

    public SurfacePainter(MaterialLibrary library) {
        context = new DrawContext(library);
        hookSlots = new HookCode.Slots(context.units);
    }

    /**
     * Saves GL's state.
     *
     * @param lights null for a pass that draws depth alone
     * @param textureUnits how many the materials, the geometry and any hook use
     */
    public void begin(Camera camera, @Nullable SceneLights lights, int textureUnits) {
        context.camera = camera;
        context.lights = lights == null ? unlit : lights;
        context.units.forget();
        Srgb.toLinear(context.lights.tint, context.linearTint);
        state.begin(textureUnits).glFrontFace(frontFace(camera));
        inUse = null;
        culledFace = GL20.GL_NONE;
        blending = true;
        writingDepth = true;
        depthOnly = false;
        drawCalls = 0;
    }

    /** Front faces are clockwise, unless the camera mirrors the picture, as one for a reflection or with Y down does. */
    private static int frontFace(Camera camera) {
        float[] projection = camera.projection.val;
        boolean mirrored = projection[Matrix4.M00] * projection[Matrix4.M11] * camera.view.det3x3() < 0;
        return mirrored ? GL20.GL_CCW : GL20.GL_CW;
    }

    /** Puts GL's state back, and returns the number of draw calls. */
    public int end() {
        state.end();
        context.swapped = null;
        return drawCalls;
    }

    /** While set, {@link #paint} writes the depth of all that it would draw, and no colour. */
    public void setDepthOnly(boolean depthOnly) {
        if (this.depthOnly != depthOnly) {
            this.depthOnly = depthOnly;
            Gl.require()
                    .glBlendFunc(
                            depthOnly ? GL20.GL_ZERO : GL20.GL_ONE,
                            depthOnly ? GL20.GL_ONE : GL20.GL_ONE_MINUS_SRC_ALPHA);
        }
    }

    /** Draws the fragments of a part that {@code coverage} asks for, and its outline. */
    public void paint(SurfaceShading part, MaterialState material, Geometry geometry, Coverage coverage) {
        boolean translucent = part.isTranslucent(material);
        boolean solid = part.hasSolidFragments(material);
        if (coverage == Coverage.OPAQUE ? !solid : coverage == Coverage.TRANSLUCENT && !translucent) {
            return;
        }
        setDepthWrite(depthOnly || part.writesDepth());
        setBlending(
                depthOnly || translucent || context.faded || context.swapped != null || context.hook != HookCode.NONE);
        if (coverage == Coverage.ALL || !translucent || !solid) {
            paint(part, material, geometry, part.triangles, Coverage.ALL);
            return;
        }
        GlassSplit split = context.swapped == null ? part.split() : null;
        if (split != null && coverage == Coverage.OPAQUE) {
            paint(part, material, geometry, split.solid(), Coverage.ALL);
        }
        paint(part, material, geometry, split == null ? part.triangles : split.glass(), coverage);
    }

    private void paint(
            SurfaceShading part, MaterialState material, Geometry geometry, IndexRange triangles, Coverage range) {
        if (triangles.count() == 0) {
            return;
        }
        setCulling(part.material.twoSided() ? GL20.GL_NONE : GL20.GL_BACK);
        draw(prepare(Pass.SURFACE, part, material, geometry, range), triangles, geometry);
        // An outline comes after the last of its surface, which hides the rest of the hull.
        boolean finished = range == Coverage.ALL || (range == Coverage.TRANSLUCENT && !depthOnly);
        if (finished && context.edgeScale > 0 && part.hasOutline(material)) {
            setBlending(blending || material.edgeColor().w() < 1);
            setCulling(GL20.GL_FRONT);
            draw(prepare(Pass.OUTLINE, part, material, geometry, range), triangles, geometry);
        }
    }

    private Program prepare(Pass pass, SurfaceShading part, MaterialState material, Geometry geometry, Coverage range) {
        boolean lit = pass == Pass.SURFACE || part instanceof MToonShading;
        Program used = use(pass, part, geometry, lit && part.material.toon().receivesShadow());
        used.set("u_alphaRange", range.above, range.most);
        part.apply(used, material, context, pass == Pass.OUTLINE);
        return used;
    }

    /** Draws a part's depth, if it casts a shadow. */
    public void paintDepth(SurfaceShading part, MaterialState material, Geometry geometry) {
        float leastAlpha = part.leastCastingAlpha(material);
        if (part.material.toon().castsShadow() && leastAlpha <= 1) {
            Program used = use(Pass.DEPTH, part, geometry, false);
            if (isCutOut(part)) {
                part.maps.bindBase(used, material, context);
            }
            used.set("u_leastAlpha", leastAlpha);
            draw(used, part.triangles, geometry);
        }
    }

    private boolean isCutOut(SurfaceShading part) {
        return part.isCutOut() || (context.swapped != null && part.queue() != SurfaceShading.Queue.OPAQUE);
    }

    /** Draws a part's flat shadow, if it has one. GL's depth function must be {@code GL_LESS}. */
    public void paintGroundShadow(SurfaceShading part, Geometry geometry, GroundShadow shadow) {
        if (part.material.toon().groundShadow()) {
            Program used = use(Pass.GROUND_SHADOW, part, geometry, false);
            shadow.applyTo(used);
            draw(used, part.triangles, geometry);
        }
    }

    private void draw(Program used, IndexRange triangles, Geometry geometry) {
        geometry.draw(used, triangles.first(), triangles.count());
        drawCalls++;
    }

    private Program use(Pass pass, SurfaceShading part, Geometry geometry, boolean shadowed) {
        LitProgram wanted = variant(pass, part, geometry);
        if (wanted != inUse || shadowed != inUseShadowed || program == null) {
            program = wanted.use(context.camera, context.lights, shadowed);
            context.hook.applyTo(program, hookSlots);
            inUse = wanted;
            inUseShadowed = shadowed;
        }
        return program;
    }

    @SuppressWarnings("EnumOrdinal") // They number the slots of an array, which is never stored.
    private LitProgram variant(Pass pass, SurfaceShading part, Geometry geometry) {
        @Nullable LitProgram[] known = part.programs.get(context.hook);
        if (known == null) {
            known = new LitProgram[VARIANTS];
            part.programs.put(context.hook, known);
        }
        int number = 4 * (pass.ordinal() * SOURCES + geometry.source().ordinal())
                + (context.swapped != null ? 2 : 0)
                + (context.faded ? 1 : 0);
        LitProgram variant = known[number];
        if (variant == null) {
            variant = find(pass, part, geometry);
            known[number] = variant;
        }
        return variant;
    }

    private LitProgram find(Pass pass, SurfaceShading part, Geometry geometry) {
        List<String> defines = new ArrayList<>(geometry.defines());
        defines.add(pass.name());
        boolean colored = pass == Pass.SURFACE || pass == Pass.OUTLINE;
        if (context.hook != HookCode.NONE) {
            defines.add("HOOKED");
        }
        if ((colored || isCutOut(part)) && (context.swapped != null || part.maps.hasBase())) {
            defines.add("BASE_COLOR_MAP");
        }
        if (colored) {
            part.define(context.swapped != null, defines);
            return context.library.program(part.fragmentShader(pass == Pass.OUTLINE), defines, context.hook);
        }
        if (isCutOut(part)) {
            defines.add("CUT_OUT");
        }
        if (context.faded) {
            defines.add("FADED");
        }
        return context.library.program(
                pass == Pass.DEPTH ? "character-depth.frag" : "ground-shadow.frag", defines, context.hook);
    }

    private void setBlending(boolean on) {
        if (blending != on) {
            blending = on;
            GlState.setEnabled(Gl.require(), GL20.GL_BLEND, on);
        }
    }

    private void setDepthWrite(boolean on) {
        if (writingDepth != on) {
            writingDepth = on;
            Gl.require().glDepthMask(on);
        }
    }

    private void setCulling(int face) {
        if (culledFace == face) {
            return;
        }
        GL30 gl = Gl.require();
        if (culledFace == GL20.GL_NONE || face == GL20.GL_NONE) {
            GlState.setEnabled(gl, GL20.GL_CULL_FACE, face != GL20.GL_NONE);
        }
        if (face != GL20.GL_NONE) {
            gl.glCullFace(face);
        }
        culledFace = face;
    }
}
