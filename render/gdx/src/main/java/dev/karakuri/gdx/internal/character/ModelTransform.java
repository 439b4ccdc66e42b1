package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gdx.internal.gl.Program;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** The way from one puppet's model space to the camera's space, as {@code character-inputs.glsl} takes it. */
public final class ModelTransform {
    final Matrix4 world = new Matrix4();
    private final Matrix4 normals = new Matrix4();
    private final Matrix4f scratch = new Matrix4f();
    private final Vector3d origin = new Vector3d();

    public void setOrigin(double x, double y, double z) {
        if (!Double.isFinite(x + y + z)) {
            throw new IllegalArgumentException("origin is (" + x + ", " + y + ", " + z + "); need finite values");
        }
        origin.set(x, y, z);
    }

    void set(Puppet puppet) {
        puppet.root().modelToWorld(origin.x, origin.y, origin.z, scratch).get(world.val);
        scratch.normal().get(normals.val);
    }

    void applyTo(Program program) {
        program.set("u_world", world);
        program.set("u_normalToWorld", normals);
    }

    /** Front faces are clockwise, unless the camera mirrors the picture, as one for a reflection or with Y down does. */
    static int frontFace(Camera camera) {
        float[] projection = camera.projection.val;
        boolean mirrored = projection[Matrix4.M00] * projection[Matrix4.M11] * camera.view.det3x3() < 0;
        return mirrored ? GL20.GL_CCW : GL20.GL_CW;
    }
}
