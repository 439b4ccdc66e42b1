package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.internal.math.Aabb;
import dev.karakuri.particles.internal.math.Clock;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where the effect's line has lately been, at the end of each update, and a smooth curve through those places: a
 * Catmull-Rom spline for its start, and another for its direction.
 */
public final class LineHistory {
    /** Updates closer together than this share a key. */
    private static final int CLOSEST_MOMENTS = Clock.TICK / 4;

    private static final int MOST_KEYS = 4096;
    private static final int START = 0;
    private static final int SPAN = 3;

    private final long[] moments;
    private final float[] values;
    private final Vector3f before = new Vector3f();
    private final Vector3f after = new Vector3f();
    private final Vector3f tangent = new Vector3f();
    private int first;
    private int size;
    private long unbrokenSince;

    public LineHistory(float seconds) {
        moments = new long[(int) Math.min(MOST_KEYS, Clock.moments(seconds) / CLOSEST_MOMENTS + 8)];
        values = new float[6 * moments.length];
    }

    /** Forgets all; the line was not anywhere before {@code moment}. */
    void cut(long moment) {
        size = 0;
        unbrokenSince = moment;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public long unbrokenSince() {
        return unbrokenSince;
    }

    public void add(long moment, Vector3fc start, Vector3fc span) {
        if (size > 1 && moment(size - 1) - moment(size - 2) < CLOSEST_MOMENTS) {
            size--;
        } else if (size == moments.length) {
            first = slot(1);
            size--;
        }
        int slot = slot(size++);
        moments[slot] = moment;
        for (int axis = 0; axis < 3; axis++) {
            values[6 * slot + START + axis] = start.get(axis);
            values[6 * slot + SPAN + axis] = span.get(axis);
        }
    }

    /** The line's start, and the way from there to its end, in world metres. It must not be empty. */
    public void at(double moment, Vector3f destStart, Vector3f destSpan) {
        int low = 0;
        for (int high = size - 1; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (moment(middle) <= moment) {
                low = middle;
            } else {
                high = middle;
            }
        }
        if (size == 1) {
            value(0, START, destStart);
            value(0, SPAN, destSpan);
            return;
        }
        float share = (float) Math.max(0, Math.min(1, (moment - moment(low)) / (moment(low + 1) - moment(low))));
        hermite(low, share, START, destStart);
        hermite(low, share, SPAN, destSpan);
        // A blade keeps its length through the curve, which by itself would cut the corner.
        float length = value(low, SPAN, before).length() * (1 - share)
                + value(low + 1, SPAN, after).length() * share;
        if (destSpan.lengthSquared() > 1e-20f) {
            destSpan.normalize(length);
        }
    }

    /** Widens a box to hold all that the line has swept, times {@code stretch}, however it was swung. */
    public void addTo(float stretch, Aabb dest) {
        for (int key = 0; key < size; key++) {
            float bulge = value(key, START, before).distance(value(Math.max(0, key - 1), START, after)) / 2;
            dest.include(
                    before.x,
                    before.y,
                    before.z,
                    bulge + stretch * value(key, SPAN, after).length());
        }
    }

    private void hermite(int key, float t, int field, Vector3f dest) {
        float length = (float) (moment(key + 1) - moment(key));
        value(key, field, dest).lerp(value(key + 1, field, after), t * t * (3 - 2 * t));
        dest.add(tangent(key, field).mul(length * t * (1 - t) * (1 - t)));
        dest.add(tangent(key + 1, field).mul(length * t * t * (t - 1)));
    }

    /** That of the parabola through three keys, held back where the motion stops so that the curve does not overshoot. */
    private Vector3f tangent(int key, int field) {
        if (size == 2) {
            return velocity(0, field, tangent);
        }
        int middle = Math.max(1, Math.min(size - 2, key));
        velocity(middle - 1, field, before);
        velocity(middle, field, after);
        float share = (float) (2 * moment(key) - moment(middle - 1) - moment(middle))
                / (moment(middle + 1) - moment(middle - 1));
        before.lerp(after, share, tangent);
        float limit = 3 * Math.min((key > middle ? after : before).length(), (key < middle ? before : after).length());
        return tangent.length() > limit ? tangent.normalize(limit) : tangent;
    }

    private Vector3f velocity(int key, int field, Vector3f dest) {
        int at = 6 * slot(key) + field;
        return value(key + 1, field, dest)
                .sub(values[at], values[at + 1], values[at + 2])
                .div((float) (moment(key + 1) - moment(key)));
    }

    private Vector3f value(int key, int field, Vector3f dest) {
        int at = 6 * slot(key) + field;
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    private long moment(int key) {
        return moments[slot(key)];
    }

    private int slot(int key) {
        return (first + key) % moments.length;
    }
}
