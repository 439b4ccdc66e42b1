package dev.karakuri.animation.internal.hit;

import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One capsule in a pose, and what meets it. All is in model space. For one thread. */
public final class PosedCapsule {
    public final Vector3f from = new Vector3f();
    public final Vector3f to = new Vector3f();
    public float radius;

    private final Vector3f axis = new Vector3f();
    private final Vector3f offset = new Vector3f();
    private final Vector3f across = new Vector3f();

    /** Puts a capsule where a finished skeleton carries it. */
    public void place(BoneCapsule capsule, PackedSkeleton rig, PosedSkeleton skeleton) {
        radius = capsule.place(rig, skeleton, from, to);
    }

    /** How far a ray of unit direction goes before it enters; 0 from inside, and infinity if it never does. */
    public float cast(Vector3fc origin, Vector3fc direction) {
        if (nearestOnAxis(origin, offset).distanceSquared(origin) < radius * radius) {
            return 0;
        }
        float nearest =
                Math.min(enterBall(origin.sub(from, offset), direction), enterBall(origin.sub(to, offset), direction));
        float length = to.sub(from, axis).length();
        if (length > 0) {
            // Seen along the axis, the side is a ball too.
            float start = origin.sub(from, offset).dot(axis.div(length));
            float rate = direction.dot(axis);
            float speed = across.set(direction).fma(-rate, axis).length();
            float reach = enterBall(offset.fma(-start, axis), across.div(speed)) / speed;
            if (reach < nearest && start + reach * rate >= 0 && start + reach * rate <= length) {
                nearest = reach;
            }
        }
        return nearest;
    }

    /** How deep a line between two points lies in it, negative if outside. Sets {@code dest} to the deepest point. */
    public float depth(Vector3fc a, Vector3fc b, Vector3f dest) {
        return radius
                - (float) Math.sqrt(Intersectionf.findClosestPointsLineSegments(
                        a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), from.x, from.y, from.z, to.x, to.y, to.z, dest,
                        offset));
    }

    /** The point of the line between its ends that is nearest to another. */
    public Vector3f nearestOnAxis(Vector3fc point, Vector3f dest) {
        float squared = to.sub(from, axis).lengthSquared();
        float share = squared > 0 ? point.sub(from, across).dot(axis) / squared : 0;
        return dest.set(from).fma(Math.max(0, Math.min(1, share)), axis);
    }

    /** Measures from the ray's nearest point to the centre, which stays precise from far away. */
    private float enterBall(Vector3f origin, Vector3fc direction) {
        float closest = -origin.dot(direction);
        float inside = radius * radius - origin.fma(closest, direction).lengthSquared();
        return inside > 0 && closest >= 0 ? Math.max(0, closest - (float) Math.sqrt(inside)) : Float.POSITIVE_INFINITY;
    }
}
