package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.Camera;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** What a camera sees, for culling. It reads the combined matrix, which a game may have set by hand. */
public final class ViewVolume {
    private final Matrix4f matrix = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();

    public ViewVolume set(Camera camera) {
        frustum.set(matrix.set(camera.combined.val));
        return this;
    }

    /** Whether any of a box may show. A caster counts however far it is towards the light. */
    public boolean sees(Vector3fc min, Vector3fc max, boolean caster) {
        int planes = caster ? ~FrustumIntersection.PLANE_MASK_NZ : -1;
        return frustum.intersectAab(min, max, planes) < 0;
    }

    /** The matrix to clip space. */
    public Matrix4f toClip() {
        return matrix;
    }

    /** Whether any of a sphere may show. */
    public boolean sees(float x, float y, float z, float radius) {
        return frustum.testSphere(x, y, z, radius);
    }
}
