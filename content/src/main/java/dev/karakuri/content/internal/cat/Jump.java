package dev.karakuri.content.internal.cat;

/** A leap with one paw and the other knee flung up. The crouch is brief, since a player's jump must not wait. */
final class Jump implements Routine {
    private static final int LENGTH = 15;

    private final Track body = new Track(Track.ONCE)
            .key(0, Idle.STANDING, 0, 0, 0)
            .key(2, -1.05, 16, 22, -6)
            .key(5, 0.6, -2, -10, -12)
            .key(9, 0.6, -8, -5, -8)
            .key(LENGTH, Fall.body(0))
            .once();

    private final Track leftFoot = new Track(Track.ONCE)
            .key(0, 0, 0, 0)
            .hold(3)
            .key(5, 0.3, 0.5, 42)
            .key(9, 1.6, 2.5, 14)
            .key(LENGTH, Fall.foot(Side.LEFT, 0))
            .once();

    private final Track rightFoot = new Track(Track.ONCE)
            .key(0, 0, 0, 0)
            .hold(3)
            .key(5, 0, 0, 48)
            .key(9, -2.9, 0.6, 78)
            .key(LENGTH, Fall.foot(Side.RIGHT, 0))
            .once();

    private final Track leftArm = new Track(Track.ONCE)
            .key(0, Idle.ARM)
            .key(2, Stance.reach(-42, -48, -40, 24, 0, 15))
            .key(6, Stance.reach(-32, -20, -20, 34, 0, 20))
            .key(10, Stance.reach(-16, -30, -10, 42, 0, 20))
            .key(LENGTH, Fall.arm(Side.LEFT, 0))
            .once();

    private final Track rightArm = new Track(Track.ONCE)
            .key(0, Idle.ARM)
            .key(2, Stance.reach(-42, -48, -40, 24, 0, 15))
            .key(4, Stance.reach(-26, 44, 40, 62, 0, 20))
            .key(7, Stance.reach(38, 16, 85, 12, -10, 10))
            .key(10, Stance.reach(34, 12, 80, 18, -15, 10))
            .key(LENGTH, Fall.arm(Side.RIGHT, 0))
            .once();

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double[] now = body.at(frame);
        double flung = Curves.step(3, 7, frame) * Curves.step(LENGTH, 9, frame);
        double dragged = Curves.step(2, 5, frame) * Curves.step(13, 6, frame);
        double falling = Curves.step(9, LENGTH, frame);
        dest.centre(new Vec(0, now[0], 0), 0);
        dest.hips(now[1], -10 * flung, 0);
        dest.chest(now[2], 13 * flung, 7 * flung);
        dest.head(now[3], -9 * flung, 4 * flung);
        for (Side side : Side.values()) {
            double[] foot = (side == Side.LEFT ? leftFoot : rightFoot).at(frame);
            Idle.stand(side, foot[0], foot[1], foot[2], dest);
            dest.arm(side, (side == Side.LEFT ? leftArm : rightArm).at(frame));
            dest.ear(side, -18 * dragged, 24 * dragged - 8 * falling);
        }
        dest.bendLegs();
        dest.tail(0, 8, Fall.TAIL_RAISED * falling - 24 * dragged, 6 * falling + 14 * dragged);
        dest.show(Expression.LAUGH, 0.9 * flung);
        Fall.face(falling, dest);
    }
}
