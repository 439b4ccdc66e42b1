package dev.karakuri.animation.internal.math;

import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Vector3f;

/** Affine matrices that lie in float arrays, each as three rows of four, given by its array and its first float. */
public final class Affines {
    public static final int WIDTH = 12;

    private Affines() {}

    /** Sets the linear part to a unit quaternion's rotation. */
    public static void setRotation(float x, float y, float z, float w, float[] m, int at) {
        float twiceX = x + x;
        float twiceY = y + y;
        float twiceZ = z + z;
        m[at] = 1 - (y * twiceY + z * twiceZ);
        m[at + 1] = x * twiceY - w * twiceZ;
        m[at + 2] = x * twiceZ + w * twiceY;
        m[at + 4] = x * twiceY + w * twiceZ;
        m[at + 5] = 1 - (x * twiceX + z * twiceZ);
        m[at + 6] = y * twiceZ - w * twiceX;
        m[at + 8] = x * twiceZ - w * twiceY;
        m[at + 9] = y * twiceZ + w * twiceX;
        m[at + 10] = 1 - (x * twiceX + y * twiceY);
    }

    public static void setTranslation(float x, float y, float z, float[] m, int at) {
        m[at + 3] = x;
        m[at + 7] = y;
        m[at + 11] = z;
    }

    /** Sets a matrix from one of {@link Transforms}. */
    public static void setRigid(float[] transforms, int from, float[] m, int at) {
        setRotation(transforms[from + 3], transforms[from + 4], transforms[from + 5], transforms[from + 6], m, at);
        setTranslation(transforms[from], transforms[from + 1], transforms[from + 2], m, at);
    }

    /** Sets a matrix that moves a point by (x, y, z) and then applies one of {@link Transforms}. */
    public static void setRigid(float[] t, int from, float x, float y, float z, float[] m, int at) {
        float qw = t[from + 6];
        float qx = t[from + 3];
        float qy = t[from + 4];
        float qz = t[from + 5];
        float crossX = 2 * (qy * z - qz * y);
        float crossY = 2 * (qz * x - qx * z);
        float crossZ = 2 * (qx * y - qy * x);
        setTranslation(
                (t[from] + x + qw * crossX) + (qy * crossZ - qz * crossY),
                (t[from + 1] + y + qw * crossY) + (qz * crossX - qx * crossZ),
                (t[from + 2] + z + qw * crossZ) + (qx * crossY - qy * crossX),
                m,
                at);
        setRotation(qx, qy, qz, qw, m, at);
    }

    public static void setLinear(Matrix3fc linear, float[] m, int at) {
        m[at] = linear.m00();
        m[at + 1] = linear.m10();
        m[at + 2] = linear.m20();
        m[at + 4] = linear.m01();
        m[at + 5] = linear.m11();
        m[at + 6] = linear.m21();
        m[at + 8] = linear.m02();
        m[at + 9] = linear.m12();
        m[at + 10] = linear.m22();
    }

    public static Matrix3f linear(float[] m, int at, Matrix3f dest) {
        return dest.set(m[at], m[at + 4], m[at + 8], m[at + 1], m[at + 5], m[at + 9], m[at + 2], m[at + 6], m[at + 10]);
    }

    /** Sets {@code dest} to a * b, which applies b first. It may be a, but not b. */
    public static void multiply(float[] a, int aAt, float[] b, int bAt, float[] dest, int at) {
        for (int row = 0; row < WIDTH; row += 4) {
            float x = a[aAt + row];
            float y = a[aAt + row + 1];
            float z = a[aAt + row + 2];
            dest[at + row] = x * b[bAt] + y * b[bAt + 4] + z * b[bAt + 8];
            dest[at + row + 1] = x * b[bAt + 1] + y * b[bAt + 5] + z * b[bAt + 9];
            dest[at + row + 2] = x * b[bAt + 2] + y * b[bAt + 6] + z * b[bAt + 10];
            dest[at + row + 3] = x * b[bAt + 3] + y * b[bAt + 7] + z * b[bAt + 11] + a[aAt + row + 3];
        }
    }

    /** One coordinate of a transformed vector; {@code row} is where that row starts. */
    public static float dot(float[] m, int row, float x, float y, float z) {
        return m[row] * x + m[row + 1] * y + m[row + 2] * z;
    }

    /** Transforms a point in place. */
    public static Vector3f transformPoint(float[] m, int at, Vector3f point) {
        return point.set(
                dot(m, at, point.x, point.y, point.z) + m[at + 3],
                dot(m, at + 4, point.x, point.y, point.z) + m[at + 7],
                dot(m, at + 8, point.x, point.y, point.z) + m[at + 11]);
    }
}
