package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SceneLights;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The programs with which a character casts shadows: into a shadow map, or flat onto the ground. */
final class ShadowShading implements Disposable {
    /** A light lower than this, about 3 degrees, would stretch a flat shadow without end. */
    private static final float LOWEST_LIGHT = 0.05f;
    /** Some steps of a 24-bit depth buffer. A coarser one needs more than one step of its own. */
    private static final float DEPTH_BIAS = 4e-6f;

    private final LitProgram flat = new LitProgram("ground-shadow");
    private final Matrix4f toWorld = new Matrix4f();
    private final Vector4f plane = new Vector4f();
    private @Nullable Program solid;
    private @Nullable Program cutOut;

    Program useDepth(Camera camera, ModelOnGpu.Part part) {
        GpuTexture texture = part.texture();
        Program program;
        if (texture != null && part.cutOut()) {
            if (cutOut == null) {
                cutOut = Program.load("character-depth", "CUT_OUT");
            }
            program = cutOut.use();
            texture.bind(0);
        } else {
            if (solid == null) {
                solid = Program.load("character-depth");
            }
            program = solid.use();
        }
        program.set("u_viewProjection", camera.combined);
        return program;
    }

    /** Null where no shadow would show: the light is too low, or the ground is seen edge on. */
    @Nullable
    Program useFlat(Camera camera, SceneLights lights, float height, Color color, CallersTarget target) {
        // In clip space the ground is plane.x * x + plane.y * y + plane.z * z + plane.w = 0.
        plane.set(0, 1, 0, -height)
                .mulTranspose(toWorld.set(camera.combined.val).invert());
        float perX = -plane.x / plane.z / target.width();
        float perY = -plane.y / plane.z / target.height();
        float atCorner = 0.5f + 0.5f * (plane.x + plane.y - plane.w) / plane.z;
        float atZero = atCorner - perX * target.x() - perY * target.y();
        if (lights.direction.y > -LOWEST_LIGHT || !Float.isFinite(atZero)) {
            return null;
        }
        Program program = flat.use(camera, lights, false);
        float bias = Math.max(DEPTH_BIAS, 1.5f / (1L << Math.max(16, target.depthBits())));
        // A pixel's slope nearer, so that it lies before the floor at every sample of the pixel.
        program.set("u_depthPlane", perX, perY, atZero - Math.abs(perX) - Math.abs(perY) - bias);
        program.set("u_height", height);
        program.set("u_color", color.r, color.g, color.b, color.a);
        return program;
    }

    @Override
    public void dispose() {
        flat.dispose();
        if (solid != null) {
            solid.dispose();
        }
        if (cutOut != null) {
            cutOut.dispose();
        }
    }
}
