package dev.karakuri.animation.internal.math;

import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Converts, in place, between model space and right-handed metres. */
public final class ModelSpace {
    public static final float METRES_PER_UNIT = 0.08f;

    private ModelSpace() {}

    public static Vector3f fromMetres(Vector3f vector) {
        return vector.div(METRES_PER_UNIT, METRES_PER_UNIT, -METRES_PER_UNIT);
    }

    public static Vector3f toMetres(Vector3f vector) {
        return vector.mul(METRES_PER_UNIT, METRES_PER_UNIT, -METRES_PER_UNIT);
    }

    /** Turns a rotation from either handedness into the other. */
    public static Quaternionf mirror(Quaternionf rotation) {
        return rotation.set(-rotation.x, -rotation.y, rotation.z, rotation.w);
    }

    /** Turns a linear map from either handedness into the other. */
    public static Matrix3f mirror(Matrix3f m) {
        return m.set(m.m00, m.m01, -m.m02, m.m10, m.m11, -m.m12, -m.m20, -m.m21, m.m22);
    }
}
