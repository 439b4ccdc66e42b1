package dev.karakuri.gdx.internal;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.Lighting;
import dev.karakuri.gdx.ShadowPass;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A program that includes {@code lighting.glsl}, compiled on first use with and without {@code SHADOWS}: a software
 * driver runs both sides of a branch, so what is switched off must not be in the shader at all.
 */
public final class LitProgram implements Disposable {
    /** The texture unit of the shadow map. Those below it are free for the program. */
    public static final int SHADOW_UNIT = GlState.TEXTURE_UNITS - 1;

    private final String name;
    private final String[] defines;
    private final Vector3 scratch = new Vector3();
    private @Nullable Program plain;
    private @Nullable Program shadowed;

    /** The arguments are those of {@link Program#load}. */
    public LitProgram(String name, String... defines) {
        this.name = name;
        this.defines = defines.clone();
    }

    /** Uses the variant that {@code lighting} calls for, with every uniform of {@code lighting.glsl} set. */
    public Program use(Camera camera, Lighting lighting) {
        return use(camera, lighting, true);
    }

    /** The same, for a surface that may opt out of the shadow map. */
    public Program use(Camera camera, Lighting lighting, boolean receivesShadows) {
        ShadowPass shadows = receivesShadows ? lighting.shadows() : null;
        Program program = (shadows == null ? plain() : shadowed()).use();
        program.set("u_viewProjection", camera.combined);
        program.set("u_eye", camera.position);
        program.set("u_toLight", lighting.direction(scratch).scl(-1));
        program.setRgb("u_lightColor", lighting.color());
        program.setRgb("u_tint", lighting.tint());
        program.setRgb("u_fogColor", lighting.fogColor());
        float perMetre = 1 / (lighting.fogEnd() - lighting.fogStart());
        program.set("u_fogRange", lighting.fogStart(), perMetre);
        if (shadows != null) {
            GL30 gl = Gl.require();
            gl.glActiveTexture(GL20.GL_TEXTURE0 + SHADOW_UNIT);
            gl.glBindTexture(GL20.GL_TEXTURE_2D, shadows.depthTextureHandle());
            Camera sun = shadows.camera();
            program.setInt("u_shadowMap", SHADOW_UNIT);
            program.set("u_shadowMatrix", sun.combined);
            float texelMetres = 2 / (sun.projection.val[Matrix4.M00] * shadows.size());
            program.set("u_shadowTexel", 1f / shadows.size(), texelMetres);
        }
        return program;
    }

    private Program plain() {
        if (plain == null) {
            plain = Program.load(name, defines);
        }
        return plain;
    }

    private Program shadowed() {
        if (shadowed == null) {
            String[] more = Arrays.copyOf(defines, defines.length + 1);
            more[defines.length] = "SHADOWS";
            shadowed = Program.load(name, more);
        }
        return shadowed;
    }

    @Override
    public void dispose() {
        if (plain != null) {
            plain.dispose();
            plain = null;
        }
        if (shadowed != null) {
            shadowed.dispose();
            shadowed = null;
        }
    }
}
