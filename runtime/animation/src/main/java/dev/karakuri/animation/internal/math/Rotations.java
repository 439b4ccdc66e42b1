package dev.karakuri.animation.internal.math;

import org.joml.Quaternionf;
import org.joml.Vector3fc;

/** Rotations that JOML makes only with trigonometry, whose bits differ between platforms. */
public final class Rotations {
    private Rotations() {}

    /** The shortest turn from one direction to another, of any lengths; none if either is 0. */
    public static Quaternionf arc(Vector3fc from, Vector3fc to, Quaternionf dest) {
        float lengths = from.length() * to.length();
        if (!(lengths > 0 && lengths < Float.POSITIVE_INFINITY)) {
            return dest.identity();
        }
        float w = 1 + from.dot(to) / lengths;
        if (w < 1e-6f) {
            boolean alongX = Math.abs(from.x()) > Math.abs(from.z());
            return normalize(alongX ? dest.set(-from.y(), from.x(), 0, 0) : dest.set(0, -from.z(), from.y(), 0));
        }
        return normalize(dest.set(
                (from.y() * to.z() - from.z() * to.y()) / lengths,
                (from.z() * to.x() - from.x() * to.z()) / lengths,
                (from.x() * to.y() - from.y() * to.x()) / lengths,
                w));
    }

    /** The turn about a unit axis by the angle whose cosine and sine are in this proportion. */
    public static Quaternionf about(Vector3fc axis, float cosine, float sine, Quaternionf dest) {
        float radius = (float) Math.sqrt((double) cosine * cosine + (double) sine * sine);
        float halfSine = cosine >= 0 ? sine : Math.copySign(radius - cosine, sine);
        float halfCosine = cosine >= 0 ? radius + cosine : Math.abs(sine);
        return normalize(dest.set(axis.x() * halfSine, axis.y() * halfSine, axis.z() * halfSine, halfCosine));
    }

    /** Keeps, in place, only the part of a rotation that twists about a unit axis. */
    public static Quaternionf twist(Quaternionf rotation, Vector3fc axis) {
        float along = axis.dot(rotation.x, rotation.y, rotation.z);
        return normalize(rotation.set(axis.x() * along, axis.y() * along, axis.z() * along, rotation.w));
    }

    /** Brings a rotation, in place, to unit length; one that has no direction becomes the identity. */
    public static Quaternionf normalize(Quaternionf q) {
        double length = Math.sqrt((double) q.x * q.x + (double) q.y * q.y + (double) q.z * q.z + (double) q.w * q.w);
        if (!(length > 0 && length < Double.POSITIVE_INFINITY)) {
            return q.identity();
        }
        return q.set((float) (q.x / length), (float) (q.y / length), (float) (q.z / length), (float) (q.w / length));
    }
}
