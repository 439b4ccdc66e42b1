package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;

/**
 * How a value travels from one key to the next: a cubic Bézier curve from (0, 0) to (1, 1), with time along X.
 * Immutable.
 */
public final class Easing {
    /** Constant speed. */
    public static final Easing LINEAR = new Easing(0);

    /** Starts and ends at rest. */
    public static final Easing SMOOTH = of(54, 0, 73, 127);

    /** The four coordinates, a byte each with x1 lowest; 0 for every straight line. */
    final int packed;

    private Easing(int packed) {
        this.packed = packed;
    }

    /** The curve with control points (x1, y1) and (x2, y2), each coordinate from 0 to 127 as motion files store it. */
    public static Easing of(int x1, int y1, int x2, int y2) {
        if (((x1 | y1 | x2 | y2) & ~127) != 0) {
            throw Require.broken("easing", "(" + x1 + ", " + y1 + ", " + x2 + ", " + y2 + ")", "0 to 127 in each");
        }
        return x1 == y1 && x2 == y2 ? LINEAR : new Easing(x1 | y1 << 8 | x2 << 16 | y2 << 24);
    }
}
