package dev.karakuri.particles.internal.math;

/** Sine and cosine of whole turns, within 3e-7. Plain arithmetic gives the same bits on every machine. */
public final class Trig {
    private Trig() {}

    public static float sin(float turns) {
        return cos(turns - 0.25f);
    }

    public static float cos(float turns) {
        float x = (0.25f - Math.abs(turns - (float) Math.rint(turns))) * (float) (2 * Math.PI);
        float squared = x * x;
        float tail = -1f / 5040 + squared * (1f / 362_880 - squared * (1f / 39_916_800));
        return x * (1 + squared * (-1f / 6 + squared * (1f / 120 + squared * tail)));
    }
}
