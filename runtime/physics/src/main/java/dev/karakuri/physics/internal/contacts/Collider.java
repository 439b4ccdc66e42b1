package dev.karakuri.physics.internal.contacts;

import dev.karakuri.animation.RigidBody;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A shape and where it lies: a box, or a capsule along its own Y, of which a sphere is the shortest. */
public final class Collider {
    /** Thinner shapes have no side to be pushed out of. */
    private static final float SMALLEST_SIZE = 0.001f;

    final Vector3f centre = new Vector3f();
    final Vector3f[] axes = {new Vector3f(1, 0, 0), new Vector3f(0, 1, 0), new Vector3f(0, 0, 1)};

    /** The half extents of the box, or of the line between a capsule's caps. */
    final float[] half = new float[3];

    /** 0 for a box. */
    float radius;

    /** The bounding box, widened so that those of two shapes meet when they are within the contact margin. */
    final Vector3f min = new Vector3f();

    final Vector3f max = new Vector3f();

    private final Vector3f ownMin = new Vector3f();
    private final Vector3f ownMax = new Vector3f();
    private final Vector3f wasMin = new Vector3f();
    private final Vector3f wasMax = new Vector3f();

    /** Gives it a shape, with a size as {@link RigidBody.Form} reads it. */
    public Collider shape(RigidBody.Form form, Vector3fc size) {
        for (int axis = 0; axis < 3; axis++) {
            half[axis] = form == RigidBody.Form.BOX ? Math.max(SMALLEST_SIZE, size.get(axis)) : 0;
        }
        if (form == RigidBody.Form.CAPSULE) {
            half[1] = Math.max(0, size.y() / 2);
        }
        radius = form == RigidBody.Form.BOX ? 0 : Math.max(SMALLEST_SIZE, size.x());
        return this;
    }

    /** Moves it to a position and a unit quaternion, which lie at an offset in an array. */
    public void place(float[] transforms, int at) {
        float x = transforms[at + 3];
        float y = transforms[at + 4];
        float z = transforms[at + 5];
        float w = transforms[at + 6];
        centre.set(transforms[at], transforms[at + 1], transforms[at + 2]);
        Vector3f u = axes[0].set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
        Vector3f v = axes[1].set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
        Vector3f n = axes[2].set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
        float skin = radius + ContactPoints.MARGIN / 2;
        max.set(
                skin + half[0] * Math.abs(u.x) + half[1] * Math.abs(v.x) + half[2] * Math.abs(n.x),
                skin + half[0] * Math.abs(u.y) + half[1] * Math.abs(v.y) + half[2] * Math.abs(n.y),
                skin + half[0] * Math.abs(u.z) + half[1] * Math.abs(v.z) + half[2] * Math.abs(n.z));
        centre.sub(max, min);
        ownMax.set(max.add(centre));
        ownMin.set(min);
    }

    /** As {@link #place}, with a bounding box that also holds where it was, so that what it leaves is still near. */
    public void sweepTo(float[] transforms, int at) {
        wasMin.set(ownMin);
        wasMax.set(ownMax);
        place(transforms, at);
        min.min(wasMin);
        max.max(wasMax);
    }

    /** Whether the bounding boxes meet. */
    public boolean isNear(Collider other) {
        return min.x <= other.max.x
                && other.min.x <= max.x
                && min.z <= other.max.z
                && other.min.z <= max.z
                && min.y <= other.max.y
                && other.min.y <= max.y;
    }

    /** Sets {@code dest} to where a point in its own axes lies. */
    public Vector3f toWorld(Vector3fc local, Vector3f dest) {
        return directionToWorld(local, dest).add(centre);
    }

    boolean isBox() {
        return radius == 0;
    }

    /** How far it reaches from its centre along a direction, without its radius. */
    float extent(Vector3f direction) {
        return half[0] * Math.abs(axes[0].dot(direction))
                + half[1] * Math.abs(axes[1].dot(direction))
                + half[2] * Math.abs(axes[2].dot(direction));
    }

    Vector3f directionToWorld(Vector3fc local, Vector3f dest) {
        float x = local.x();
        float y = local.y();
        float z = local.z();
        return axes[0].mul(x, dest).fma(y, axes[1]).fma(z, axes[2]);
    }

    Vector3f directionToLocal(Vector3f world, Vector3f dest) {
        return dest.set(axes[0].dot(world), axes[1].dot(world), axes[2].dot(world));
    }
}
