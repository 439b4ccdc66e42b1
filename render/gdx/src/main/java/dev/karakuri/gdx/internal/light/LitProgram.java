package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program that includes {@code lighting.glsl}. It is compiled, on first use, for each kind of lighting: a software
 * driver runs both sides of a branch, so what is switched off must not be in the shader at all.
 */
public final class LitProgram implements Disposable {
    /** The texture unit of the shadow map. Those below it are free for the program. */
    public static final int SHADOW_UNIT = 4;

    private static final int SHADOWS = 1;
    private static final int CASCADES = 2;
    private static final int LOCAL_LIGHTS = 4;

    private final String vertex;
    private final String fragment;
    private final List<String> defines;
    private final Map<String, String> supplied;
    private final @Nullable Program[] variants = new Program[2 * LOCAL_LIGHTS];

    /** The arguments are those of {@link Program#load(String, String...)}. */
    public LitProgram(String name, String... defines) {
        this(name + ".vert", name + ".frag", List.of(defines), Map.of());
    }

    /** The arguments are those of {@link Program#load(String, String, List, Map)}. */
    public LitProgram(String vertex, String fragment, List<String> defines, Map<String, String> supplied) {
        this.vertex = vertex;
        this.fragment = fragment;
        this.defines = List.copyOf(defines);
        this.supplied = supplied;
    }

    /** Uses the variant that the lights call for, with every uniform of {@code lighting.glsl} set. */
    public Program use(Camera camera, SceneLights lights) {
        return use(camera, lights, true);
    }

    /** The same, for a surface that may opt out of the shadow map. */
    public Program use(Camera camera, SceneLights lights, boolean receivesShadows) {
        ShadowCascades shadows = receivesShadows ? lights.shadows : null;
        int kind = (shadows == null ? 0 : shadows.isTiled() ? SHADOWS | CASCADES : SHADOWS)
                | (lights.local.count() > 0 ? LOCAL_LIGHTS : 0);
        Program program = variant(kind).use();
        program.set("u_viewProjection", camera.combined);
        program.set("u_eye", camera.position);
        program.set("u_toLight", -lights.direction.x, -lights.direction.y, -lights.direction.z);
        program.setRgb("u_lightColor", lights.color);
        program.setRgb("u_tint", lights.tint);
        program.setRgb("u_fogColor", lights.fogColor);
        program.set("u_fogRange", lights.fogStart, 1 / (lights.fogEnd - lights.fogStart));
        program.set("u_fogSquared", lights.fogSquared ? 1f : 0f);
        program.setVectors("u_sky", lights.sky.harmonics, 9);
        program.set("u_skyIntensity", lights.skyIntensity);
        if (lights.local.count() > 0) {
            program.setInt("u_localCount", lights.local.count());
            program.setVectors("u_local", lights.local.packed, lights.local.count() * LocalLightSet.FLOATS / 4);
        }
        if (shadows != null) {
            setShadows(program, shadows);
        }
        return program;
    }

    private static void setShadows(Program program, ShadowCascades shadows) {
        shadows.atlas.bind(SHADOW_UNIT);
        Camera sun = shadows.camera(0);
        program.setInt("u_shadowMap", SHADOW_UNIT);
        program.set("u_shadowMatrix", sun.combined);
        program.set("u_shadowTexel", 1f / shadows.size, 2 / (sun.projection.val[Matrix4.M00] * shadows.size));
        program.setInt("u_cascadeCount", shadows.count());
        float[] fits = shadows.fromFirst;
        int last = 4 * (shadows.count() - 1);
        program.setVectors("u_cascades", fits, shadows.count());
        program.set("u_lastCascade", fits[last], fits[last + 1], fits[last + 2], fits[last + 3]);
        program.set(
                "u_shadowTile",
                (float) shadows.size / shadows.atlas.width,
                (float) shadows.size / shadows.atlas.height);
    }

    private Program variant(int kind) {
        Program program = variants[kind];
        if (program == null) {
            List<String> all = new ArrayList<>(defines);
            if ((kind & SHADOWS) != 0) {
                all.add("SHADOWS");
            }
            if ((kind & CASCADES) != 0) {
                all.add("CASCADES " + ShadowCascades.MOST);
            }
            if ((kind & LOCAL_LIGHTS) != 0) {
                all.add("LOCAL_LIGHTS " + LocalLightSet.MOST);
            }
            program = Program.load(vertex, fragment, all, supplied);
            variants[kind] = program;
        }
        return program;
    }

    @Override
    public void dispose() {
        Gl.disposeAll(variants);
        Arrays.fill(variants, null);
    }
}
