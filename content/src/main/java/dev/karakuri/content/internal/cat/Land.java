package dev.karakuri.content.internal.cat;

/** Touching down: the knees take the weight, the head, the paws and the ears follow it down, and it bobs up again. */
final class Land implements Routine {
    private static final int LENGTH = 18;

    /** From 0 standing to 1 at the deepest. */
    private final Track crouch = new Track(Track.ONCE)
            .key(0, 0.1)
            .key(1, 0.58)
            .key(3, 1)
            .key(5, 0.92)
            .key(11, -0.04)
            .key(15, 0.04)
            .key(LENGTH, 0)
            .once();

    private final Track arm = new Track(Track.ONCE)
            .key(0, Stance.reach(12, 14, 45, 24, -25, -10))
            .key(4, Stance.reach(-34, 38, 20, 26, 0, -25))
            .key(7, Stance.reach(-42, 26, 12, 40, 0, 12))
            .key(13, Stance.reach(-60, -8, -14, 20, 0, 14))
            .key(LENGTH, Idle.ARM)
            .once();

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double down = crouch.at(frame)[0];
        double settling = Curves.step(LENGTH, 13, frame);
        double late = settling * crouch.at(frame - 1)[0];
        double later = settling * crouch.at(frame - 2.5)[0];
        dest.centre(new Vec(0, Idle.STANDING - 1.75 * down, 0.25 * down), 0);
        dest.hips(20 * down, 0, 0);
        dest.chest(25 * late, 0, 0);
        dest.head(16 * later - 14 * late, 0, 0);
        for (Side side : Side.values()) {
            Idle.stand(side, 0, 0, frame == 0 ? 14 : 0, dest);
            dest.arm(side, arm.at(frame));
            dest.ear(side, 12 * later, 34 * later);
        }
        dest.bendLegs();
        dest.tail(frame / 36.0 - 0.5, 7, Fall.TAIL_RAISED * Curves.step(4, 0, frame) - 20 * later, 8 * later);
        dest.show(Expression.BLINK, Curves.step(0, 2, frame) * Curves.step(9, 5, frame));
    }
}
