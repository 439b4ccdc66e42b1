package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.SceneLights;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A shadow that is flattened along the light onto level ground. */
public final class GroundShadow {
    /** A light lower than this, about 3 degrees, would stretch it without end. */
    private static final float LOWEST_LIGHT = 0.05f;

    /** Some steps of a 24-bit depth buffer. A coarser one needs more than one step of its own. */
    private static final float DEPTH_BIAS = 4e-6f;

    private final CallersTarget target = new CallersTarget();
    private final Matrix4f toWorld = new Matrix4f();
    private final Vector4f plane = new Vector4f();
    private final Vector3 depthPlane = new Vector3();
    private final Vector3 direction = new Vector3();
    private final Color color = new Color();
    private float height;

    /** Returns false where none would show: the light is too low, or the ground is seen edge on. */
    public boolean set(Camera camera, SceneLights lights, float height, Color color) {
        this.height = height;
        this.color.set(color);
        direction.set(lights.direction);
        target.save();
        // In clip space the ground is plane.x * x + plane.y * y + plane.z * z + plane.w = 0.
        plane.set(0, 1, 0, -height)
                .mulTranspose(toWorld.set(camera.combined.val).invert());
        float perX = -plane.x / plane.z / target.width();
        float perY = -plane.y / plane.z / target.height();
        float atCorner = 0.5f + 0.5f * (plane.x + plane.y - plane.w) / plane.z;
        float atZero = atCorner - perX * target.x() - perY * target.y();
        float bias = Math.max(DEPTH_BIAS, 1.5f / (1L << Math.max(16, target.depthBits())));
        // A pixel's slope nearer, so that it lies before the floor at every sample of the pixel.
        depthPlane.set(perX, perY, atZero - Math.abs(perX) - Math.abs(perY) - bias);
        return direction.y <= -LOWEST_LIGHT && Float.isFinite(atZero);
    }

    /** Turns a box into one that holds its shadow. */
    public void flatten(Vector3f min, Vector3f max) {
        float low = (height - min.y) / direction.y;
        float high = (height - max.y) / direction.y;
        min.set(
                min.x + Math.min(low * direction.x, high * direction.x),
                height,
                min.z + Math.min(low * direction.z, high * direction.z));
        max.set(
                max.x + Math.max(low * direction.x, high * direction.x),
                height,
                max.z + Math.max(low * direction.z, high * direction.z));
    }

    void applyTo(Program program) {
        program.set("u_depthPlane", depthPlane);
        program.set("u_groundHeight", height);
        program.setRgba("u_color", color);
    }
}
