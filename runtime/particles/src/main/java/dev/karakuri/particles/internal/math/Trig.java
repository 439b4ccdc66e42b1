package dev.karakuri.particles.internal.math;

/** Sine and cosine of whole turns, within 3e-7. Plain arithmetic gives the same bits on every machine. */
public final class Trig {
    private static final float FULL_TURN = (float) (2 * Math.PI);

    /** Adding this to a small float and taking it off again rounds it to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    private Trig() {}

    public static float sin(float turns) {
        return cos(turns - 0.25f);
    }

    public static float cos(float turns) {
        return sinNear((0.25f - Math.abs(turns - (float) Math.rint(turns))) * FULL_TURN);
    }

    /** The cosines of angles within a few turns, less {@code shift}, times their radii; in a form that C2 vectorises. */
    public static void cosines(float[] turns, float shift, float[] radii, int count, float[] dest) {
        for (int i = 0; i < count; i++) {
            float angle = turns[i] - shift;
            dest[i] = (0.25f - Math.abs(angle - (angle + ROUNDER - ROUNDER))) * FULL_TURN;
        }
        for (int i = 0; i < count; i++) {
            dest[i] = radii[i] * sinNear(dest[i]);
        }
    }

    private static float sinNear(float x) {
        float squared = x * x;
        float tail = -1f / 5040 + squared * (1f / 362_880 - squared * (1f / 39_916_800));
        return x * (1 + squared * (-1f / 6 + squared * (1f / 120 + squared * tail)));
    }
}
