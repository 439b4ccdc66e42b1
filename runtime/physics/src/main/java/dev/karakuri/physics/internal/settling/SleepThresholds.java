package dev.karakuri.physics.internal.settling;

import static dev.karakuri.animation.PhysicsStep.STRIDE;

/** What counts as standing still. */
public final class SleepThresholds {
    /** Less change than this in a transform or in gravity disturbs nothing. It adds up until it does. */
    public static final float TOLERANCE = 1e-4f;

    private SleepThresholds() {}

    /** Copies a transform to {@code last} if it has moved from there, and returns whether it has. */
    public static boolean update(float[] now, int at, float[] last, int lastAt) {
        for (int i = 0; i < STRIDE; i++) {
            if (Math.abs(now[at + i] - last[lastAt + i]) > TOLERANCE) {
                System.arraycopy(now, at, last, lastAt, STRIDE);
                return true;
            }
        }
        return false;
    }
}
