package dev.karakuri.physics.internal.contacts;

import static dev.karakuri.physics.internal.contacts.Segments.clamp;

import org.joml.Vector3f;

/** A capsule A against a box B, worked in the box's axes: a leg against a panel of a skirt. */
final class CapsuleBoxDetector {
    /** A normal this near to a face's is taken as the face's, on which a capsule then rests with two points. */
    private static final float FACE_COSINE = 0.999f;

    private final Vector3f middle = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f vector = new Vector3f();

    void collide(Collider capsule, Collider box, ContactPoints dest) {
        box.directionToLocal(capsule.centre.sub(box.centre, middle), middle);
        box.directionToLocal(capsule.axes[1], along);
        float half = capsule.half[1];
        float gap = Float.NEGATIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            gap = widerGap(vector.zero().setComponent(axis, 1), box.half, half, gap);
        }
        if (gap >= capsule.radius + ContactPoints.MARGIN) {
            return;
        }
        middle.fma(nearest(box.half, half), along, point);
        float outside = overhang(point, box.half, vector).length();
        if (outside > 1e-5f) {
            gap = outside;
            vector.div(outside, normal);
        } else {
            for (int axis = 0; axis < 3; axis++) {
                if (vector.zero().setComponent(axis, 1).cross(along).lengthSquared() > 1e-6f) {
                    gap = widerGap(vector.normalize(), box.half, half, gap);
                }
            }
        }
        int face = normal.maxComponent();
        if (!(Math.abs(normal.get(face)) > FACE_COSINE && restOnFace(capsule, box, face, dest))) {
            dest.add(box.toWorld(point.fma(-gap, normal), point), gap - capsule.radius);
        }
        box.directionToWorld(normal, dest.normal);
    }

    /** The gap between the box and the capsule's line along an axis, if it beats {@code best}; it sets the normal then. */
    private float widerGap(Vector3f axis, float[] extents, float half, float best) {
        float offset = axis.dot(middle);
        float gap = Math.abs(offset)
                - half * Math.abs(axis.dot(along))
                - (extents[0] * Math.abs(axis.x) + extents[1] * Math.abs(axis.y) + extents[2] * Math.abs(axis.z));
        if (gap > best) {
            axis.mul(offset < 0 ? -1 : 1, normal);
            return gap;
        }
        return best;
    }

    /**
     * How far along the capsule's line it is nearest to the box. The slope of the squared distance rises, and is linear
     * between the places where the line crosses the plane of a face, so those places bracket its root exactly.
     */
    private float nearest(float[] extents, float half) {
        float low = -half;
        float high = half;
        float lowSlope = slope(low, extents);
        float highSlope = slope(high, extents);
        if (lowSlope >= 0 || highSlope <= 0) {
            return lowSlope >= 0 ? low : high;
        }
        for (int plane = 0; plane < 6; plane++) {
            int axis = plane / 2;
            float at = ((plane % 2 == 0 ? extents[axis] : -extents[axis]) - middle.get(axis)) / along.get(axis);
            if (at > low && at < high) {
                float slope = slope(at, extents);
                if (slope < 0) {
                    low = at;
                    lowSlope = slope;
                } else {
                    high = at;
                    highSlope = slope;
                }
            }
        }
        return low + (high - low) * lowSlope / (lowSlope - highSlope);
    }

    private float slope(float at, float[] extents) {
        return overhang(middle.fma(at, along, vector), extents, vector).dot(along);
    }

    /** Adds the ends of the part of the line that lies over a face; returns false if none does. */
    private boolean restOnFace(Collider capsule, Collider box, int face, ContactPoints dest) {
        float from = -capsule.half[1];
        float to = capsule.half[1];
        for (int side = 1; side <= 2; side++) {
            int axis = (face + side) % 3;
            float first = (-box.half[axis] - middle.get(axis)) / along.get(axis);
            float second = (box.half[axis] - middle.get(axis)) / along.get(axis);
            from = Math.max(from, Math.min(first, second));
            to = Math.min(to, Math.max(first, second));
        }
        if (!(from < to)) {
            return false;
        }
        float sign = normal.get(face) < 0 ? -1 : 1;
        normal.zero().setComponent(face, sign);
        for (int end = 0; end < 2; end++) {
            float above = sign * middle.fma(end == 0 ? from : to, along, point).get(face) - box.half[face];
            dest.add(box.toWorld(point.fma(-above, normal), point), above - capsule.radius);
        }
        return true;
    }

    /** Sets {@code dest} to the way from the box's nearest point to a point. */
    private static Vector3f overhang(Vector3f point, float[] extents, Vector3f dest) {
        return point.sub(clamp(point.x, extents[0]), clamp(point.y, extents[1]), clamp(point.z, extents[2]), dest);
    }
}
