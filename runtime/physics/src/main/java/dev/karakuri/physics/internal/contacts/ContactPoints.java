package dev.karakuri.physics.internal.contacts;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where two shapes A and B touch: a normal from B towards A, and up to four points on B. */
public final class ContactPoints {
    /** Shapes this near count as touching, so that a resting contact does not come and go. In model units. */
    static final float MARGIN = 0.03f;

    private static final int MOST = 4;

    final Vector3f normal = new Vector3f();
    private final Vector3f[] points = {new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()};
    private final float[] distances = new float[MOST];
    private int count;

    /** The number of points; 0 if the shapes are apart. */
    public int count() {
        return count;
    }

    /** The direction in which A is pushed. */
    public Vector3fc normal() {
        return normal;
    }

    /** A point on B. */
    public Vector3fc point(int index) {
        return points[index];
    }

    /** From a point to A along the normal; negative where they overlap. */
    public float distance(int index) {
        return distances[index];
    }

    void clear() {
        count = 0;
    }

    /** Adds a point if it is within the margin. Of more than four it keeps the deepest. */
    void add(Vector3f onB, float distance) {
        if (!(distance < MARGIN)) {
            return;
        }
        int slot = count;
        if (count < MOST) {
            count++;
        } else {
            slot = 0;
            for (int i = 1; i < MOST; i++) {
                slot = distances[i] > distances[slot] ? i : slot;
            }
            if (distances[slot] <= distance) {
                return;
            }
        }
        points[slot].set(onB);
        distances[slot] = distance;
    }

    /** Makes A of B and B of A. */
    void swap() {
        for (int i = 0; i < count; i++) {
            points[i].fma(distances[i], normal);
        }
        normal.negate();
    }
}
