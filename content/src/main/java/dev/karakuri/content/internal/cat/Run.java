package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.sin;

/** Two bounding steps, leaning in, with the ears laid back. It travels as {@link Walk} does, and starts on the same foot. */
final class Run implements Routine {
    private static final int LENGTH = 16;
    private static final double STRIDE = 18;

    /** The share of the cycle for which a foot is on the ground. It lands and leaves on a frame. */
    private static final double PLANTED = 0.25;

    /** When in the cycle the left foot comes down. */
    static final double LEFT_STRIKE = 1 - PLANTED / 2;

    private static final double LANDS_AHEAD = 1.55;

    /** A foot's way from one strike to the next: how far ahead of the body, how high, and how far on tiptoe. */
    private final Track foot = new Track(1)
            .key(0, LANDS_AHEAD, 0, 0)
            .key(PLANTED / 2, LANDS_AHEAD - STRIDE * PLANTED / 2, 0, 4)
            .key(PLANTED, LANDS_AHEAD - STRIDE * PLANTED, 0, 44)
            .key(0.38, -5.1, 1.15, 88)
            .key(0.52, -3.7, 1.7, 92)
            .key(0.68, 0.1, 1.35, 38)
            .key(0.83, 2.75, 1.3, -18)
            .key(0.93, 2.5, 0.5, -16);

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double t = (double) frame / LENGTH;
        dest.centre(new Vec(0.1 * cos(t), -0.36 - 0.42 * cos(2 * t + 0.03), -0.3 - STRIDE * t), 0);
        dest.hips(14, 13 * sin(t), -3 * cos(t));
        dest.chest(24 + 3.5 * cos(2 * t - 0.1), -17 * sin(t - 0.02), 2 * cos(t - 0.05));
        dest.head(-19 + 3 * cos(2 * t - 0.25), 14 * sin(t - 0.03), -1.5 * cos(t - 0.05));
        for (Side side : Side.values()) {
            double own = side == Side.LEFT ? t : t + 0.5;
            double[] at = foot.at(own - LEFT_STRIKE);
            dest.foot(side, new Vec(-0.14 * side.sign, at[1], -at[0] - STRIDE * t), at[2], 3);
            double swing = sin(own - 0.01);
            double trailing = sin(own - 0.08);
            dest.arm(
                    side,
                    Stance.reach(
                            -46 + 20 * swing * swing,
                            -4 + 64 * swing,
                            8 + 62 * swing,
                            72 + 20 * trailing,
                            0,
                            22 - 10 * trailing));
            dest.ear(side, -20 + 9 * cos(2 * t - 0.35), 6 + 5 * cos(2 * t - 0.35));
        }
        dest.bendLegs();
        dest.tail(t, 6, 14 + 8 * cos(2 * t - 0.65), 17);
        dest.show(Expression.LAUGH, 0.45);
    }
}
