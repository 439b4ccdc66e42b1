package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.cos;
import static dev.karakuri.content.internal.cat.Curves.sin;

/** Four seconds of standing: it breathes, shifts its weight, glances aside, blinks and flicks an ear. */
final class Idle implements Routine {
    /** How it stands, for the motions that start or end so: the height of its centre, and its arms. */
    static final double STANDING = -0.1;

    static final double[] ARM = Stance.reach(-59, 2, -8, 26, 0, 10);

    private static final int LENGTH = 120;

    private final Track glance =
            new Track(LENGTH).key(0, 0).hold(34).key(44, 1).hold(70).key(82, 0);

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double t = (double) frame / LENGTH;
        double aside = glance.sprung(frame, 14)[0];
        dest.centre(new Vec(0.2 * sin(t), -0.13 + 0.05 * cos(2 * t), 0), 0);
        dest.hips(0, 2 * sin(t), -3 * sin(t));
        dest.chest(-1 - 1.8 * cos(2 * t - 0.08), 5 * aside, -2.5 * sin(t - 0.05));
        dest.head(-2 + 1.8 * cos(2 * t - 0.18) - 3 * aside, 17 * aside, 3 * sin(t - 0.12) - 7 * aside);
        // The eyes get there before the head does.
        dest.gaze(0, 22 * glance.at(frame + 5)[0] - 8 * aside);
        for (Side side : Side.values()) {
            double breath = cos(2 * t - 0.15);
            dest.arm(side, Stance.reach(-60 + 2 * breath, 2, -8, 24 + 3 * breath, 0, 10));
            stand(side, 0, 0, 0, dest);
        }
        dest.ear(Side.LEFT, 0, 8 * aside);
        dest.ear(Side.RIGHT, 0, 20 * Curves.arch(92, 97, frame) + 13 * Curves.arch(97, 102, frame));
        dest.bendLegs();
        dest.tail(2 * t, 7);
        dest.show(Expression.BLINK, Stance.blink(frame, 20) + Stance.blink(frame, 75));
    }

    /** Places a foot by how far it is from where it stands. */
    static void stand(Side side, double ahead, double height, double tiptoe, Stance dest) {
        dest.foot(side, new Vec(0.08 * side.sign, height, 0 - ahead), tiptoe, 9);
    }
}
