package dev.karakuri.physics.internal.contacts;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Finds the contact points of two shapes. Bullet's own narrow phase cannot serve: it reports every contact to the
 * process's one {@code ContactListener}, which is the game's, and gdx-bullet has no way to exempt a world.
 *
 * <p>Each result is valid until the next call.
 */
public final class NarrowPhase {
    private final ContactPoints found = new ContactPoints();
    private final CapsuleBoxDetector capsuleBox = new CapsuleBoxDetector();
    private final BoxBoxDetector boxBox = new BoxBoxDetector();
    private final Vector3f onA = new Vector3f();
    private final Vector3f onB = new Vector3f();

    /** Where two shapes touch. */
    public ContactPoints between(Collider a, Collider b) {
        found.clear();
        if (a.isBox() && b.isBox()) {
            boxBox.collide(a, b, found);
        } else if (b.isBox()) {
            capsuleBox.collide(a, b, found);
        } else if (a.isBox()) {
            capsuleBox.collide(b, a, found);
            found.swap();
        } else {
            capsules(a, b);
        }
        return found;
    }

    /** Where a shape, as A, touches the solid below the plane of the points p with p · normal = height. */
    public ContactPoints withPlane(Collider shape, Vector3fc normal, float height) {
        found.clear();
        Vector3f up = found.normal.set(normal);
        float clearance = shape.centre.dot(up) - height - shape.radius;
        if (clearance - shape.extent(up) < ContactPoints.MARGIN) {
            for (int corner = 0; corner < 8; corner++) {
                if (corner(shape, corner, onA)) {
                    float above = shape.toWorld(onA, onA).dot(up) - height;
                    found.add(onA.fma(-above, up), above - shape.radius);
                }
            }
        }
        return found;
    }

    /** Sets {@code dest} to a corner in the shape's axes, unless that is the same as an earlier one. */
    private static boolean corner(Collider shape, int corner, Vector3f dest) {
        for (int axis = 0; axis < 3; axis++) {
            boolean far = (corner >> axis & 1) != 0;
            if (far && shape.half[axis] == 0) {
                return false;
            }
            dest.setComponent(axis, far ? shape.half[axis] : -shape.half[axis]);
        }
        return true;
    }

    private void capsules(Collider a, Collider b) {
        Segments.closest(onA.set(a.centre), a.axes[1], a.half[1], onB.set(b.centre), b.axes[1], b.half[1]);
        float apart = onA.sub(onB, found.normal).length();
        if (apart > 1e-6f) {
            found.normal.div(apart);
        } else {
            found.normal.set(a.axes[0]);
        }
        found.add(onB.fma(b.radius, found.normal), apart - a.radius - b.radius);
    }
}
