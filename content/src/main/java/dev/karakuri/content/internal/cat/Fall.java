package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.sin;

/** Falling: it eyes the ground, paddles with its paws and treads the air. {@link Jump} ends on the curves given here. */
final class Fall implements Routine {
    static final double TAIL_RAISED = 34;

    private static final int LENGTH = 18;

    @Override
    public int length() {
        return LENGTH;
    }

    /** The height of the centre, and the bow of the hips, the chest and the head. */
    static double[] body(double t) {
        return new double[] {0.35, -5, 3 + 1.5 * sin(2 * t), 9 + 1.5 * sin(2 * t - 0.15)};
    }

    static double[] arm(Side side, double t) {
        double own = side == Side.LEFT ? t : t + 0.35;
        return Stance.reach(14 + 15 * sin(own), 12 + 18 * cos(own), 50, 26 + 14 * sin(own - 0.15), -30, 18 * cos(own));
    }

    /** How far ahead, how high, and how far on tiptoe. */
    static double[] foot(Side side, double t) {
        double own = side == Side.LEFT ? t : t + 0.5;
        return new double[] {0.1 + 1.05 * cos(own), 0.75 - 0.4 * sin(own), 28 - 16 * cos(own - 0.1)};
    }

    /** Shows a share of its alarm. */
    static void face(double share, Stance dest) {
        dest.gaze(9 * share, 0);
        dest.show(Expression.SURPRISED, 0.7 * share);
        dest.show(Expression.O, 0.7 * share);
    }

    @Override
    public void pose(int frame, Stance dest) {
        double t = (double) frame / LENGTH;
        double[] body = body(t);
        dest.centre(new Vec(0, body[0], 0), 0);
        dest.hips(body[1], 5 * sin(t), 2 * sin(t));
        dest.chest(body[2], -4 * sin(t), -3 * sin(t));
        dest.head(body[3], 3 * sin(t), 2 * sin(t));
        for (Side side : Side.values()) {
            double[] foot = foot(side, t);
            Idle.stand(side, foot[0], foot[1], foot[2], dest);
            dest.arm(side, arm(side, t));
            dest.ear(side, 5 * side.sign * sin(3 * t), -8 + 4 * sin(3 * t));
        }
        dest.bendLegs();
        dest.tail(t, 8, TAIL_RAISED, 6);
        face(1, dest);
    }
}
