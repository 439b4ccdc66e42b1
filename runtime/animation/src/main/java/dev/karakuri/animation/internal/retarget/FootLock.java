package dev.karakuri.animation.internal.retarget;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Keeps one foot from sliding. Copied rotations put the target's ankle at some offset from the source's, since hips and
 * shins differ, and the foot slides as that offset changes. Forcing it to zero would cross the legs of a wide body. So
 * the offset is kept, but held still while the foot is down: it is the least-squares fit to the free offset, with a
 * penalty on its speed that is high on the ground and zero in the air. Lengths are in legs.
 */
final class FootLock {
    /** An ankle is down below the first height, and in the air above the second. */
    private static final float DOWN = 0.05f;

    private static final float UP = 0.15f;

    /** Below these speeds, in legs and in radians a second, a foot is standing rather than sliding or pivoting. */
    private static final float STILL = 0.25f;

    private static final float UNTURNING = 1.5f;

    /** The seconds over which the offset is held: under a foot that is down, and under one that also stands. */
    private static final float DOWN_SECONDS = 0.3f;

    private static final float STANDING_SECONDS = 4;

    /** The furthest that a foot is drawn from where the rotations put it. */
    private static final float FURTHEST = 0.2f;

    private final float[] times;
    private final float[] down;

    /** The penalty between each sample and the one before. */
    private final double[] stiffness;

    private final float[][] offsets;
    private final Vector3f lastAnkle = new Vector3f();
    private final Quaternionf lastRotation = new Quaternionf();

    FootLock(float[] times) {
        this.times = times;
        down = new float[times.length];
        stiffness = new double[times.length + 1];
        offsets = new float[2][times.length];
    }

    /** Notes each sample in turn: the source's ankle and foot, and the target's ankle under the copied rotations. */
    void observe(int sample, Vector3fc source, Quaternionfc foot, Vector3fc target) {
        float lift = Math.max(0, Math.min(1, (source.y() - DOWN) / (UP - DOWN)));
        down[sample] = 1 - lift * lift * (3 - 2 * lift);
        offsets[0][sample] = target.x() - source.x();
        offsets[1][sample] = target.z() - source.z();
        if (sample > 0) {
            float step = times[sample] - times[sample - 1];
            float speed = source.distance(lastAnkle) / step / STILL;
            float cosine = lastRotation.x * foot.x()
                    + lastRotation.y * foot.y()
                    + lastRotation.z * foot.z()
                    + lastRotation.w * foot.w();
            float turning = 4 * Math.max(0, 1 - cosine * cosine) / (step * step * UNTURNING * UNTURNING);
            double seconds = Math.min(down[sample], down[sample - 1])
                    * (DOWN_SECONDS + STANDING_SECONDS / (1 + speed * speed + turning));
            stiffness[sample] = seconds * seconds / (step * step);
        }
        lastAnkle.set(source);
        lastRotation.set(foot);
    }

    /** Fits the offsets, once all are observed. A clip that ends as it starts still does. */
    void solve() {
        int last = times.length - 1;
        boolean loops = last > 1
                && Math.abs(offsets[0][0] - offsets[0][last]) + Math.abs(offsets[1][0] - offsets[1][last]) < 0.002f;
        for (float[] offset : offsets) {
            if (loops) {
                fitLoop(offset, last);
            } else {
                fit(offset, stiffness);
            }
        }
    }

    /** How much the foot is on the ground, from 0 to 1. */
    float down(int sample) {
        return down[sample];
    }

    /** Moves the target's ankle to where it should be. */
    void place(int sample, Vector3fc source, Vector3f ankle) {
        float x = source.x() + offsets[0][sample] - ankle.x;
        float z = source.z() + offsets[1][sample] - ankle.z;
        float share = FURTHEST / Math.max(FURTHEST, (float) Math.sqrt(x * x + z * z));
        ankle.add(share * x, down[sample] * (source.y() - ankle.y), share * z);
    }

    /** Fits three laps, and keeps the middle one. */
    private void fitLoop(float[] offset, int period) {
        float[] laps = new float[3 * period + 1];
        double[] penalties = new double[laps.length + 1];
        for (int i = 0; i < laps.length; i++) {
            laps[i] = offset[i % period];
            penalties[i] = i == 0 ? 0 : stiffness[(i - 1) % period + 1];
        }
        fit(laps, penalties);
        float drift = laps[2 * period] - laps[period];
        for (int i = 0; i <= period; i++) {
            offset[i] = laps[period + i] - drift * i / period;
        }
    }

    /** The normal equations are tridiagonal, so this is the Thomas algorithm. */
    private static void fit(float[] values, double[] penalties) {
        double[] ratios = new double[values.length];
        double[] partial = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            double pivot = 1 + penalties[i + 1] + (i == 0 ? 0 : penalties[i] * (1 - ratios[i - 1]));
            ratios[i] = penalties[i + 1] / pivot;
            partial[i] = (values[i] + (i == 0 ? 0 : penalties[i] * partial[i - 1])) / pivot;
        }
        double next = 0;
        for (int i = values.length - 1; i >= 0; i--) {
            next = partial[i] + ratios[i] * next;
            values[i] = (float) next;
        }
    }
}
