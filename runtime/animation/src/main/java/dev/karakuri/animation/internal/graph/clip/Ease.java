package dev.karakuri.animation.internal.graph.clip;

/** The curve of every fade. */
public final class Ease {
    private Ease() {}

    /** Rises from 0 at 0 to 1 at 1, and is level at both and beyond. */
    public static double smooth(double t) {
        return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
    }
}
