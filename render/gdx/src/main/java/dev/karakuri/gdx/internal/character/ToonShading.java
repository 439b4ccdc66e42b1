package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.ToonMaterial.SphereMode;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SceneLights;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** The programs of MMD's look, and how a material's values reach them. A material pays only for the images it has. */
final class ToonShading implements Disposable {
    /** Half-heights of the picture that an edge of size 1 is wide. */
    private static final float EDGE_WIDTH = 0.00373f;

    private static final int TEXTURE_UNIT = 0;
    private static final int SPHERE_UNIT = 1;
    private static final int RAMP_UNIT = 2;

    /** By sphere map (none, by normal, by extra UV), each without and with a texture. */
    private final LitProgram[] surfaces = {
        new LitProgram("character"),
        new LitProgram("character", "TEXTURE"),
        new LitProgram("character", "SPHERE_MAP"),
        new LitProgram("character", "SPHERE_MAP", "TEXTURE"),
        new LitProgram("character", "SUB_TEXTURE"),
        new LitProgram("character", "SUB_TEXTURE", "TEXTURE")
    };

    private final LitProgram edges = new LitProgram("character-edge");

    Program useSurface(Camera camera, SceneLights lights, ModelOnGpu.Part part, MaterialState state) {
        GpuTexture texture = part.texture();
        GpuTexture sphere = part.sphere();
        SphereMode mode = part.material().sphereMode();
        int variant = (sphere == null ? 0 : mode == SphereMode.SUB_TEXTURE ? 4 : 2) + (texture == null ? 0 : 1);
        Program program = surfaces[variant].use(camera, lights, part.material().receivesShadow());
        setColors(program, lights.color, state);
        if (texture != null) {
            texture.bind(TEXTURE_UNIT);
            program.setInt("u_texture", TEXTURE_UNIT);
            program.set("u_textureFactor", state.textureMultiply());
            program.set("u_textureTerm", state.textureAdd());
        }
        if (sphere != null) {
            sphere.bind(SPHERE_UNIT);
            program.setInt("u_sphere", SPHERE_UNIT);
            program.set("u_sphereFactor", state.sphereMultiply());
            program.set("u_sphereTerm", state.sphereAdd());
            program.set("u_sphereAdds", mode == SphereMode.ADD ? 1f : 0f);
            program.set("u_view", camera.view);
        }
        part.ramp().bind(RAMP_UNIT);
        program.setInt("u_ramp", RAMP_UNIT);
        program.set("u_rampFactor", state.toonMultiply());
        program.set("u_rampTerm", state.toonAdd());
        return program;
    }

    private static void setColors(Program program, Color light, MaterialState state) {
        Vector4fc diffuse = state.diffuse();
        Vector3fc ambient = state.ambient();
        program.set(
                "u_base",
                clamp(diffuse.x() * light.r + ambient.x()),
                clamp(diffuse.y() * light.g + ambient.y()),
                clamp(diffuse.z() * light.b + ambient.z()),
                clamp(diffuse.w()));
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

    Program useEdge(Camera camera, SceneLights lights, MaterialState state, float scale) {
        Program program = edges.use(camera, lights, false);
        program.set("u_edgeColor", state.edgeColor());
        float halfHeightAtUnitW = 1 / Math.abs(camera.projection.val[Matrix4.M11]);
        program.set("u_edgeWidth", scale * state.edgeSize() * EDGE_WIDTH * halfHeightAtUnitW);
        return program;
    }

    @Override
    public void dispose() {
        for (LitProgram surface : surfaces) {
            surface.dispose();
        }
        edges.dispose();
    }
}
