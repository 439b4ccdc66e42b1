package dev.karakuri.animation.internal.hit;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Fits a capsule to a cloud of points, along their principal axis. */
public final class CapsuleFitter {
    /** This share of the points at each side is left out, so that a spike or a stray vertex does not count. */
    private static final float OUTLIERS = 0.02f;

    /** The ends lie this share of the radius inside the cloud, so that neighbouring capsules leave no notch. */
    private static final float INSET = 0.75f;

    private static final int POWER_STEPS = 24;

    private CapsuleFitter() {}

    /** There is at least one point. */
    public static BoneCapsule fit(int bone, List<Vector3f> points) {
        Matrix3f spread = covariance(points);
        Vector3f first = principalAxis(spread, new Vector3f());
        Vector3f second = principalAxis(spread, first);
        Vector3f[] axes = {first, second, first.cross(second, new Vector3f())};
        Vector3f centre = new Vector3f();
        Vector3f halves = new Vector3f();
        float[] along = new float[points.size()];
        int outliers = (int) (OUTLIERS * along.length);
        for (int axis = 0; axis < 3; axis++) {
            for (int i = 0; i < along.length; i++) {
                along[i] = points.get(i).dot(axes[axis]);
            }
            Arrays.sort(along);
            float low = along[outliers];
            float high = along[along.length - 1 - outliers];
            centre.fma((low + high) / 2, axes[axis]);
            halves.setComponent(axis, (high - low) / 2);
        }
        int longest = halves.maxComponent();
        float radius = (halves.get((longest + 1) % 3) + halves.get((longest + 2) % 3)) / 2;
        float half = halves.get(longest);
        // A ball has no neighbour along its axis, and is not lengthened.
        float reach = Math.min(half - INSET * radius, 2 * (half - radius));
        return new BoneCapsule(
                bone, new Vector3f(centre).fma(-reach, axes[longest]), centre.fma(reach, axes[longest]), radius);
    }

    private static Matrix3f covariance(List<Vector3f> points) {
        Vector3f mean = new Vector3f();
        points.forEach(mean::add);
        mean.div(points.size());
        Matrix3f sum = new Matrix3f().zero();
        Vector3f offset = new Vector3f();
        for (Vector3f point : points) {
            point.sub(mean, offset);
            for (int i = 0; i < 9; i++) {
                sum.set(i / 3, i % 3, sum.get(i / 3, i % 3) + offset.get(i / 3) * offset.get(i % 3));
            }
        }
        return sum;
    }

    /** By power iteration, the unit direction of most spread at right angles to {@code apart}, which is a unit or 0. */
    private static Vector3f principalAxis(Matrix3fc spread, Vector3fc apart) {
        Vector3f axis = Math.abs(apart.y()) < 0.5f ? new Vector3f(0.3f, 1, 0.2f) : new Vector3f(1, 0, 0.3f);
        axis.fma(-axis.dot(apart), apart).normalize();
        Vector3f next = new Vector3f();
        for (int step = 0; step < POWER_STEPS; step++) {
            float whole = spread.transform(axis, next).length();
            if (next.fma(-next.dot(apart), apart).length() > 1e-3f * whole) {
                next.normalize(axis);
            }
        }
        return axis;
    }
}
