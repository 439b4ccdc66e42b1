package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.sin;
import static dev.karakuri.content.internal.cat.Curves.step;

/** Two jaunty steps. The centre and the feet travel forward, and end one stride from where they began. */
final class Walk implements Routine {
    private static final int LENGTH = 20;
    private static final double STRIDE = 7.5;

    /** The share of the cycle for which a foot is on the ground. */
    private static final double PLANTED = 0.55;

    /** When in the cycle the left heel comes down. */
    static final double LEFT_STRIKE = 1 - PLANTED / 2;

    private final Track roll = new Track(1)
            .key(0, -22)
            .key(0.1, 0)
            .hold(0.33)
            .key(PLANTED, 24)
            .key(0.68, 32)
            .key(0.92, -22);

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double t = (double) frame / LENGTH;
        // The left foot is under the body at the start, so that standing fades into walking without a skid.
        dest.centre(new Vec(0.16 * cos(t), -0.24 + 0.14 * cos(2 * t - 0.02), -STRIDE * t), 0);
        dest.hips(0, 8 * sin(t), -4 * cos(t));
        dest.chest(4 + 1.5 * cos(2 * t - 0.6), -9 * sin(t - 0.03), 2 * cos(t - 0.05));
        dest.head(-5 + 2 * cos(2 * t - 0.75), 7 * sin(t - 0.05), 2 * cos(t - 0.15));
        for (Side side : Side.values()) {
            double own = side == Side.LEFT ? t : t + 0.5;
            double sinceStrike = own + 1 - LEFT_STRIKE;
            double steps = Math.floor(sinceStrike);
            double phase = sinceStrike - steps;
            double ahead = STRIDE * (steps + step(PLANTED, 1, phase) - (own - t));
            dest.foot(
                    side,
                    new Vec(-0.05 * side.sign, 0.35 * Curves.arch(PLANTED, 1, phase), -ahead),
                    roll.at(phase)[0],
                    5);
            double swing = sin(own - 0.03);
            double trailing = sin(own - 0.12);
            dest.arm(
                    side,
                    Stance.reach(
                            -55 + 8 * swing * swing, 48 * swing, 36 * swing, 30 + 18 * trailing, 0, 10 - 8 * trailing));
            dest.ear(side, 4 * cos(2 * t - 0.8), 3 * cos(2 * t - 0.8));
        }
        dest.bendLegs();
        dest.tail(t, 8);
    }
}
