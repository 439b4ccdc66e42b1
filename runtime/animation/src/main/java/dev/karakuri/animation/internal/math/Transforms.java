package dev.karakuri.animation.internal.math;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Rigid transforms that lie in float arrays: a position x, y, z, then a unit quaternion x, y, z, w. Each is given as
 * its array and the offset of its first float. A destination may be one of the sources.
 */
public final class Transforms {
    public static final int SIZE = 7;

    /** Floats from the start of a transform to its rotation. A bare quaternion at i is the rotation of i - ROTATION. */
    public static final int ROTATION = 3;

    /** Never written. */
    public static final float[] IDENTITY = identities(1);

    /** Beyond this share the slerp's series loses precision. */
    private static final float SERIES_REACH = 3;

    private static final float SERIES_TOLERANCE = 2e-7f;

    /** 1 / (i (2i + 1)) for the series' terms. */
    private static final float[] SERIES_FACTORS = seriesFactors(32);

    private Transforms() {}

    public static float[] identities(int count) {
        float[] transforms = new float[count * SIZE];
        for (int i = 0; i < count; i++) {
            transforms[i * SIZE + 6] = 1;
        }
        return transforms;
    }

    public static void copy(float[] source, int from, float[] dest, int to) {
        dest[to] = source[from];
        dest[to + 1] = source[from + 1];
        dest[to + 2] = source[from + 2];
        dest[to + 3] = source[from + 3];
        dest[to + 4] = source[from + 4];
        dest[to + 5] = source[from + 5];
        dest[to + 6] = source[from + 6];
    }

    public static Vector3f position(float[] transforms, int at, Vector3f dest) {
        return dest.set(transforms[at], transforms[at + 1], transforms[at + 2]);
    }

    public static Quaternionf rotation(float[] transforms, int at, Quaternionf dest) {
        return dest.set(transforms[at + 3], transforms[at + 4], transforms[at + 5], transforms[at + 6]);
    }

    public static void setPosition(Vector3fc position, float[] dest, int at) {
        dest[at] = position.x();
        dest[at + 1] = position.y();
        dest[at + 2] = position.z();
    }

    public static void setRotation(Quaternionfc rotation, float[] dest, int at) {
        setRotation(rotation.x(), rotation.y(), rotation.z(), rotation.w(), dest, at);
    }

    public static void setRotation(float x, float y, float z, float w, float[] dest, int at) {
        dest[at + 3] = x;
        dest[at + 4] = y;
        dest[at + 5] = z;
        dest[at + 6] = w;
    }

    public static Matrix4f matrix(float[] transforms, int at, Matrix4f dest) {
        float[] t = transforms;
        return dest.translationRotate(t[at], t[at + 1], t[at + 2], t[at + 3], t[at + 4], t[at + 5], t[at + 6]);
    }

    /** Sets the rotation of {@code dest} to a * b, which applies b first. */
    public static void multiplyRotations(float[] a, int aAt, float[] b, int bAt, float[] dest, int at) {
        float ax = a[aAt + 3];
        float ay = a[aAt + 4];
        float az = a[aAt + 5];
        float aw = a[aAt + 6];
        float bx = b[bAt + 3];
        float by = b[bAt + 4];
        float bz = b[bAt + 5];
        float bw = b[bAt + 6];
        dest[at + 3] = (aw * bx + ax * bw) + (ay * bz - az * by);
        dest[at + 4] = (aw * by + ay * bw) + (az * bx - ax * bz);
        dest[at + 5] = (aw * bz + az * bw) + (ax * by - ay * bx);
        dest[at + 6] = (aw * bw - ax * bx) - (ay * by + az * bz);
    }

    /** Sets the position of {@code dest} to the point (x, y, z) transformed by {@code a}. */
    public static void transformPoint(float[] a, int aAt, float x, float y, float z, float[] dest, int at) {
        float qx = a[aAt + 3];
        float qy = a[aAt + 4];
        float qz = a[aAt + 5];
        float qw = a[aAt + 6];
        float crossX = 2 * (qy * z - qz * y);
        float crossY = 2 * (qz * x - qx * z);
        float crossZ = 2 * (qx * y - qy * x);
        dest[at] = (a[aAt] + x + qw * crossX) + (qy * crossZ - qz * crossY);
        dest[at + 1] = (a[aAt + 1] + y + qw * crossY) + (qz * crossX - qx * crossZ);
        dest[at + 2] = (a[aAt + 2] + z + qw * crossZ) + (qx * crossY - qy * crossX);
    }

    /** Transforms a point in place. */
    public static Vector3f transformPoint(float[] a, int at, Vector3f point) {
        float crossX = 2 * (a[at + 4] * point.z - a[at + 5] * point.y);
        float crossY = 2 * (a[at + 5] * point.x - a[at + 3] * point.z);
        float crossZ = 2 * (a[at + 3] * point.y - a[at + 4] * point.x);
        return point.add(
                (a[at] + a[at + 6] * crossX) + (a[at + 4] * crossZ - a[at + 5] * crossY),
                (a[at + 1] + a[at + 6] * crossY) + (a[at + 5] * crossX - a[at + 3] * crossZ),
                (a[at + 2] + a[at + 6] * crossZ) + (a[at + 3] * crossY - a[at + 4] * crossX));
    }

    /** Rotates a vector by a transform's rotation, or with a direction of -1 by its inverse. */
    public static void rotate(
            float[] transforms, int at, float direction, float x, float y, float z, float[] dest, int to) {
        float qx = transforms[at + 3];
        float qy = transforms[at + 4];
        float qz = transforms[at + 5];
        float qw = transforms[at + 6] * direction;
        float crossX = 2 * (qy * z - qz * y);
        float crossY = 2 * (qz * x - qx * z);
        float crossZ = 2 * (qx * y - qy * x);
        dest[to] = (x + qw * crossX) + (qy * crossZ - qz * crossY);
        dest[to + 1] = (y + qw * crossY) + (qz * crossX - qx * crossZ);
        dest[to + 2] = (z + qw * crossZ) + (qx * crossY - qy * crossX);
    }

    /** Sets {@code dest} to a * b, which applies b first. */
    public static void multiply(float[] a, int aAt, float[] b, int bAt, float[] dest, int at) {
        transformPoint(a, aAt, b[bAt], b[bAt + 1], b[bAt + 2], dest, at);
        multiplyRotations(a, aAt, b, bAt, dest, at);
    }

    /**
     * Sets {@code dest} to a times the transform of the position (x, y, z) and the rotation that {@code b} has at the
     * same offset. It gives the bits of {@link #multiply}, and reads each value once.
     */
    public static void multiply(float[] a, int aAt, float x, float y, float z, float[] b, float[] dest, int at) {
        float aw = a[aAt + 6];
        float px = a[aAt];
        float py = a[aAt + 1];
        float pz = a[aAt + 2];
        float ax = a[aAt + 3];
        float ay = a[aAt + 4];
        float az = a[aAt + 5];
        float bx = b[at + 3];
        float by = b[at + 4];
        float bz = b[at + 5];
        float bw = b[at + 6];
        float crossX = 2 * (ay * z - az * y);
        float crossY = 2 * (az * x - ax * z);
        float crossZ = 2 * (ax * y - ay * x);
        dest[at + 6] = (aw * bw - ax * bx) - (ay * by + az * bz);
        dest[at] = (px + x + aw * crossX) + (ay * crossZ - az * crossY);
        dest[at + 1] = (py + y + aw * crossY) + (az * crossX - ax * crossZ);
        dest[at + 2] = (pz + z + aw * crossZ) + (ax * crossY - ay * crossX);
        dest[at + 3] = (aw * bx + ax * bw) + (ay * bz - az * by);
        dest[at + 4] = (aw * by + ay * bw) + (az * bx - ax * bz);
        dest[at + 5] = (aw * bz + az * bw) + (ax * by - ay * bx);
    }

    public static void invert(float[] a, int aAt, float[] dest, int at) {
        float x = a[aAt];
        float y = a[aAt + 1];
        float z = a[aAt + 2];
        setRotation(-a[aAt + 3], -a[aAt + 4], -a[aAt + 5], a[aAt + 6], dest, at);
        dest[at] = dest[at + 1] = dest[at + 2] = 0;
        transformPoint(dest, at, -x, -y, -z, dest, at);
    }

    /** Moves {@code share} of the way from a to b, along a straight line and the shorter arc. */
    public static void mix(float[] a, int aAt, float[] b, int bAt, float share, float[] dest, int at) {
        dest[at] = a[aAt] + share * (b[bAt] - a[aAt]);
        dest[at + 1] = a[aAt + 1] + share * (b[bAt + 1] - a[aAt + 1]);
        dest[at + 2] = a[aAt + 2] + share * (b[bAt + 2] - a[aAt + 2]);
        slerp(a, aAt, b, bAt, share, dest, at);
    }

    /** Sets {@code dest} to {@code share} of a's translation and rotation. The share may be any number. */
    public static void scale(float[] a, int aAt, float share, float[] dest, int at) {
        if (share == 1) {
            copy(a, aAt, dest, at);
            return;
        }
        dest[at] = dest[at + 1] = dest[at + 2] = 0;
        setRotation(0, 0, 0, 1, dest, at);
        mix(dest, at, a, aAt, share, dest, at);
    }

    /**
     * Sets the rotation of {@code dest} to the slerp from a to b by the shorter way. It sums the series of sin(tθ) /
     * sin θ in cos θ - 1 (Eberly, "A Fast and Accurate Algorithm for Computing SLERP"), which needs no trigonometry,
     * gives the same bits everywhere, and ends after two or three terms for neighbouring keys.
     */
    public static void slerp(float[] a, int aAt, float[] b, int bAt, float share, float[] dest, int at) {
        float ax = a[aAt + 3];
        float ay = a[aAt + 4];
        float az = a[aAt + 5];
        float aw = a[aAt + 6];
        float bx = b[bAt + 3];
        float by = b[bAt + 4];
        float bz = b[bAt + 5];
        float bw = b[bAt + 6];
        float dot = (ax * bx + ay * by) + (az * bz + aw * bw);
        float gap = Math.abs(dot) - 1;
        float rest = 1 - share;
        float weightA = rest;
        float weightB = share;
        if (Math.abs(share) > SERIES_REACH) {
            weightA = sineRatio(rest, gap + 1);
            weightB = sineRatio(share, gap + 1);
        } else {
            float termA = rest;
            float termB = share;
            float restSquared = rest * rest;
            float shareSquared = share * share;
            int i = 1;
            do {
                float factor = SERIES_FACTORS[i] * gap;
                float square = i * i;
                termA *= (restSquared - square) * factor;
                termB *= (shareSquared - square) * factor;
                weightA += termA;
                weightB += termB;
            } while (++i < SERIES_FACTORS.length && Math.abs(termA) + Math.abs(termB) > SERIES_TOLERANCE);
        }
        weightB = dot < 0 ? -weightB : weightB;
        dest[at + 3] = weightA * ax + weightB * bx;
        dest[at + 4] = weightA * ay + weightB * by;
        dest[at + 5] = weightA * az + weightB * bz;
        dest[at + 6] = weightA * aw + weightB * bw;
    }

    /** Brings a rotation back to unit length; one that has no direction becomes the identity. */
    public static void normalize(float[] t, int at) {
        float squared = t[at + 3] * t[at + 3] + t[at + 4] * t[at + 4] + t[at + 5] * t[at + 5] + t[at + 6] * t[at + 6];
        if (squared > 1e-20f && squared < Float.POSITIVE_INFINITY) {
            float scale = 1 / (float) Math.sqrt(squared);
            setRotation(t[at + 3] * scale, t[at + 4] * scale, t[at + 5] * scale, t[at + 6] * scale, t, at);
        } else {
            setRotation(0, 0, 0, 1, t, at);
        }
    }

    /** Sets {@code dest} from a position and the rotation Ry * Rx * Rz. */
    public static void fromAngles(Vector3fc position, Vector3fc angles, float[] dest, int at) {
        double sinX = StrictMath.sin(angles.x() / 2.0);
        double cosX = StrictMath.cos(angles.x() / 2.0);
        double sinY = StrictMath.sin(angles.y() / 2.0);
        double cosY = StrictMath.cos(angles.y() / 2.0);
        double sinZ = StrictMath.sin(angles.z() / 2.0);
        double cosZ = StrictMath.cos(angles.z() / 2.0);
        setPosition(position, dest, at);
        dest[at + 3] = (float) (cosY * sinX * cosZ + sinY * cosX * sinZ);
        dest[at + 4] = (float) (sinY * cosX * cosZ - cosY * sinX * sinZ);
        dest[at + 5] = (float) (cosY * cosX * sinZ - sinY * sinX * cosZ);
        dest[at + 6] = (float) (cosY * cosX * cosZ + sinY * sinX * sinZ);
    }

    private static float sineRatio(float share, float cosine) {
        double angle = StrictMath.acos(Math.min(cosine, 1));
        return angle == 0 ? share : (float) (StrictMath.sin(share * angle) / StrictMath.sin(angle));
    }

    private static float[] seriesFactors(int count) {
        float[] factors = new float[count];
        for (int i = 1; i < count; i++) {
            factors[i] = 1f / (i * (2 * i + 1));
        }
        return factors;
    }
}
