package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Stance.reach;

/**
 * Sixteen beats at 160 a minute, four to a move. Times are in beats. The head and the paws
 * follow their keys on springs, and late.
 */
final class Dance implements Routine {
    private static final int LENGTH = 180;
    private static final int BEATS = 16;
    private static final double TAKE_OFF = 12.75;
    private static final double LANDING = 14;
    private static final double JUMP_HEIGHT = 3.1;

    private static final double[] READY = reach(-48, 20, 25, 62, -20, 15);
    private static final double[] SPREAD = reach(12, 8, 75, 22, 0, -18);
    private static final double[] CLAP = reach(-24, 72, 38, 58, 25, -15);
    private static final double[] PAW_HIGH = reach(2, 42, 88, 68, -40, 5);
    private static final double[] PAW_CURLED = reach(-22, 52, 82, 78, -50, 72);
    private static final double[] PAW_LOW = reach(-46, 58, 66, 98, -65, 62);
    private static final double[] SKYWARD = reach(36, 22, 80, 8, -10, -10);
    private static final double[] AKIMBO = reach(-36, -12, -72, 88, 0, -15);
    private static final double[] SWUNG_BACK = reach(-48, -45, -35, 18, 0, -20);
    private static final double[] WINGS = reach(8, 5, 20, 12, 0, -25);

    /** Offset to the left, up and back. */
    private final Track centre = new Track(BEATS);

    /** These three are bow, face and lean. */
    private final Track hips = new Track(BEATS);

    private final Track chest = new Track(BEATS);

    private final Track head = new Track(BEATS);

    private final Track leftArm = new Track(BEATS);

    private final Track rightArm = new Track(BEATS);

    /** These two are the offset to the left, up and back, and the roll on to the toes. */
    private final Track leftFoot = new Track(BEATS);

    private final Track rightFoot = new Track(BEATS);

    /** The weights of a laugh and of the vowels i, a and o: it sings "nya" with each paw. */
    private final Track mouth = new Track(BEATS);

    Dance() {
        sideStep();
        beckon();
        kick();
        jump();
    }

    /** Two steps to the left and two back, arms wide and then a clap. */
    private void sideStep() {
        centre.key(0, -0.2, -0.55, 0)
                .key(0.5, 0.3, -0.18, 0)
                .key(1, 1.3, -0.7, 0)
                .key(1.5, 1.9, -0.18, 0);
        centre.key(2, 2.1, -0.55, 0)
                .key(2.5, 1.7, -0.18, 0)
                .key(3, 0.7, -0.7, 0)
                .key(3.5, 0.1, -0.18, 0);
        centre.key(4, -0.1, -0.55, 0);
        hips.key(0, 0, 0, 4)
                .key(1, 0, 12, -6)
                .key(2, 0, 0, -8)
                .key(3, 0, -12, 6)
                .key(4, 0, 0, 6);
        chest.key(0, 5, 0, -3)
                .key(1, -7, 12, -9)
                .key(2, 9, 14, 10)
                .key(3, -7, -12, 9)
                .key(4, 9, -14, -10);
        head.key(0, -2, 0, -4)
                .key(1, -4, -2, -3)
                .key(2, -2, -10, 8)
                .key(3, -4, 2, 3)
                .key(4, -2, 10, -8);
        leftArm.key(0.1, READY).key(1, SPREAD).key(1.3, SPREAD).key(2, CLAP).key(3, SPREAD);
        leftArm.key(3.3, SPREAD).key(4, CLAP);
        rightArm.key(0.1, READY).key(1, SPREAD).key(1.3, SPREAD).key(2, CLAP).key(3, SPREAD);
        rightArm.key(3.3, SPREAD).key(4, CLAP);
        leftFoot.key(0, 0, 0, 0, 0)
                .key(0.2, 0, 0, 0, 12)
                .key(0.55, 1, 0.7, -0.1, 15)
                .key(0.95, 2, 0, 0, 0)
                .hold(2.9);
        leftFoot.key(3.2, 2, 0, 0, 25).key(3.55, 1, 0.6, 0, 25).key(3.95, 0, 0, 0, 0);
        rightFoot
                .key(0, 0, 0, 0, 0)
                .hold(0.9)
                .key(1.2, 0, 0, 0, 25)
                .key(1.55, 1, 0.6, 0, 25)
                .key(1.95, 2, 0, 0, 0);
        rightFoot.key(2.2, 2, 0, 0, 12).key(2.55, 1, 0.7, -0.1, 15).key(2.95, 0, 0, 0, 0);
        mouth.key(0, 0.3, 0, 0, 0)
                .key(1, 0.8, 0, 0, 0)
                .key(2, 0, 0, 0, 0)
                .key(3, 0.8, 0, 0, 0)
                .key(4, 0, 0, 0, 0);
    }

    /** Paws at the cheeks, beckoning in turn, while the hips swing against the head. */
    private void beckon() {
        centre.key(4.5, 0, -0.2, 0).key(5, -0.6, -0.6, 0.1).key(5.5, 0, -0.2, 0).key(6, 0.6, -0.6, 0.1);
        centre.key(6.5, 0, -0.2, 0).key(7, -0.6, -0.6, 0.1).key(7.5, -0.1, -0.2, 0);
        hips.key(4.5, 0, 0, 0).key(5, 6, 12, 14).key(6, 6, -12, -14).key(7, 6, 12, 14);
        chest.key(5, 6, 12, 12).key(6, 6, -12, -12).key(7, 6, 12, 12);
        head.key(5, -5, -10, 10).key(6, -5, 10, -10).key(7, -5, -10, 10);
        leftArm.key(4.65, PAW_HIGH)
                .key(5.1, PAW_LOW)
                .key(5.6, PAW_HIGH)
                .key(6.1, PAW_CURLED)
                .key(6.6, PAW_HIGH);
        leftArm.key(7.1, PAW_LOW);
        rightArm.key(4.65, PAW_HIGH)
                .key(5.1, PAW_CURLED)
                .key(5.6, PAW_HIGH)
                .key(6.1, PAW_LOW)
                .key(6.6, PAW_HIGH);
        rightArm.key(7.1, PAW_CURLED);
        leftFoot.hold(4.5).key(5, 0, 0, 0, 26).key(5.5, 0, 0, 0, 0).hold(6.5).key(7, 0, 0, 0, 26);
        leftFoot.key(7.5, 0, 0, 0, 0);
        rightFoot.hold(5.5).key(6, 0, 0, 0, 26).key(6.5, 0, 0, 0, 0);
        mouth.key(4.7, 0, 0.6, 0, 0).key(5.1, 0, 0, 1, 0).key(5.7, 0, 0.6, 0, 0).key(6.1, 0, 0, 1, 0);
        mouth.key(6.7, 0, 0.6, 0, 0).key(7.1, 0, 0, 1, 0);
    }

    /** A kick with each leg, the opposite paw to the sky. */
    private void kick() {
        centre.key(8.1, -0.3, -0.85, 0)
                .key(8.9, -0.8, 0.2, 0.1)
                .key(9.3, -0.7, -0.1, 0.1)
                .key(10, 0.1, -0.9, 0);
        centre.key(10.9, 0.8, 0.2, 0.1).key(11.3, 0.7, -0.1, 0.1);
        hips.key(8.1, 8, 0, 0).key(9, -12, 4, -8).key(10, 8, 0, 0).key(11, -12, -4, 8);
        chest.key(8.1, 14, 0, 0).key(9, -8, 12, 6).key(10, 15, 0, 0).key(11, -8, -12, -6);
        head.key(8.1, -4, 0, 0).key(9, -6, -22, 6).key(10, -4, 0, 0).key(11, -6, 22, -6);
        leftArm.key(8.1, READY).key(8.85, AKIMBO).hold(9.3).key(10, READY).key(10.85, SKYWARD);
        leftArm.hold(11.3);
        rightArm.key(8.1, READY).key(8.85, SKYWARD).hold(9.3).key(10, READY).key(10.85, AKIMBO);
        rightArm.hold(11.3);
        leftFoot.hold(8.15)
                .key(8.5, 0.1, 1.3, -0.5, 25)
                .key(8.95, 1.3, 3.2, -4.05, -62)
                .key(9.4, 0.5, 1.6, -1.7, 0);
        leftFoot.key(9.85, 0, 0, 0, 0).hold(10.4).key(10.9, 0, 0, 0, 22).key(11.4, 0, 0, 0, 0);
        rightFoot
                .hold(8.4)
                .key(8.9, 0, 0, 0, 22)
                .key(9.4, 0, 0, 0, 0)
                .hold(10.15)
                .key(10.5, -0.1, 1.3, -0.5, 25);
        rightFoot
                .key(10.95, -1.3, 3.2, -4.05, -62)
                .key(11.4, -0.5, 1.6, -1.7, 0)
                .key(11.85, 0, 0, 0, 0);
        mouth.key(8, 0, 0, 0, 0).key(9, 0, 0, 0, 1).key(10, 0, 0, 0, 0).key(11, 0.9, 0, 0, 0);
    }

    /** A wind-up, a full turn in the air, a squash, and a wink with one heel out. */
    private void jump() {
        centre.key(12.3, 0, -1.5, 0.45)
                .key(TAKE_OFF, 0, 0.3, 0)
                .key(LANDING, 0, 0.1, 0)
                .key(14.3, -0.1, -1.3, 0.35);
        centre.key(14.9, -0.5, -0.36, 0).key(15.5, -0.5, -0.42, 0);
        hips.key(12.3, 22, -12, 0)
                .key(13, -4, 0, 0)
                .key(13.8, 0, 0, 0)
                .key(14.3, 18, 0, 0)
                .key(15, 0, 10, 9);
        chest.key(12.3, 28, -30, 0)
                .key(12.9, -10, 15, 0)
                .key(13.7, -3, 0, 0)
                .key(14.3, 20, 8, 0)
                .key(14.9, -6, -6, 9);
        chest.key(15.5, -4, -6, 8);
        head.key(12.3, -10, 16, 0)
                .key(12.9, -8, 14, 0)
                .key(13.7, -2, 0, 0)
                .key(14.3, -4, -4, 0)
                .key(14.9, 1, 4, 9);
        head.key(15.5, 1, 4, 10);
        leftArm.key(12.3, SWUNG_BACK)
                .key(13, SPREAD)
                .key(13.7, WINGS)
                .key(14.3, READY)
                .key(14.85, AKIMBO);
        leftArm.hold(15.5);
        rightArm.key(12.3, SWUNG_BACK)
                .key(13, SPREAD)
                .key(13.7, WINGS)
                .key(14.3, READY)
                .key(14.85, SKYWARD);
        rightArm.hold(15.5);
        leftFoot.hold(12.45)
                .key(TAKE_OFF, 0, 0, 0, 30)
                .key(13.35, -0.2, 1.5, 1, 50)
                .key(LANDING, 0, 0, 0, 20);
        leftFoot.key(14.15, 0, 0, 0, 0)
                .hold(14.4)
                .key(14.65, 0.5, 0.5, -0.4, -5)
                .key(14.9, 1, 0, -0.9, -32);
        leftFoot.hold(15.45).key(15.72, 0.5, 0.4, -0.4, -5);
        rightFoot
                .hold(12.45)
                .key(TAKE_OFF, 0, 0, 0, 30)
                .key(13.35, 0.2, 0.5, 0.2, 45)
                .key(LANDING, 0, 0, 0, 20);
        rightFoot.key(14.15, 0, 0, 0, 0);
        mouth.key(12.3, 0, 0, 0, 0)
                .key(13, 1, 0, 0, 0)
                .hold(13.8)
                .key(14.3, 0.1, 0, 0, 0)
                .key(14.9, 1, 0, 0, 0);
        mouth.hold(15.5);
    }

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double beat = (double) frame * BEATS / LENGTH;
        double flight = JUMP_HEIGHT * Curves.arch(TAKE_OFF, LANDING, beat);
        double[] body = centre.at(beat);
        dest.centre(new Vec(body[0], body[1] + flight, body[2]), 0);
        dest.hips(hips.at(beat));
        dest.chest(chest.sprung(beat - 0.04, 0.7));
        double[] look = head.sprung(beat - 0.12, 0.8);
        look[0] += 3 * Curves.cos(beat - 0.2);
        dest.head(look);
        for (Side side : Side.values()) {
            Track arm = side == Side.LEFT ? leftArm : rightArm;
            double[] reach = arm.sprung(beat, 0.55);
            reach[3] = Math.max(0, arm.sprung(beat - 0.05, 0.55)[3]);
            reach[5] = arm.sprung(beat - 0.12, 0.55)[5];
            dest.arm(side, reach);
            double[] foot = (side == Side.LEFT ? leftFoot : rightFoot).at(beat);
            dest.foot(side, new Vec(foot[0], foot[1] + flight, foot[2]), foot[3], 10);
            dest.ear(side, 4 * Curves.cos(beat - 0.3), 5 * Curves.cos(beat - 0.3) + 4 * flight);
        }
        dest.spin(360 * Curves.step(TAKE_OFF, LANDING, beat));
        dest.bendLegs();
        dest.tail(beat / 2, 11);
        face(frame, beat, dest);
    }

    private void face(int frame, double beat, Stance dest) {
        double[] lips = mouth.at(beat);
        dest.show(Expression.LAUGH, lips[0]);
        dest.show(Expression.I, lips[1]);
        dest.show(Expression.A, lips[2]);
        dest.show(Expression.O, lips[3]);
        dest.show(Expression.BLINK, Stance.blink(frame, 92));
        dest.show(
                Expression.SMILE,
                during(1.7, 2.5, beat) + during(5.6, 7.6, beat) + during(9.7, 10.4, beat) + during(12.8, 14.45, beat));
        dest.show(Expression.WINK, during(14.8, 15.7, beat));
        dest.show(Expression.BROWS_UP, during(8.5, 9.6, beat) + during(10.5, 11.6, beat));
        dest.gaze(0, -0.6 * (chest.at(beat)[1] + head.at(beat)[1]));
    }

    private static double during(double from, double to, double beat) {
        return Curves.step(from, from + 0.22, beat) * Curves.step(to, to - 0.22, beat);
    }
}
