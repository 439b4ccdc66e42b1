package dev.karakuri.content.internal.cat;

/** A blow with the right paw: it coils, hangs for a moment, whips across and down, and recovers. */
final class Swipe implements Routine {
    /** The frame at which the paw is furthest ahead. */
    static final int HIT = 8;

    private static final int LENGTH = 21;

    /** From -1 coiled to 1 at the end of the follow-through. */
    private final Track twist = new Track(Track.ONCE)
            .key(0, 0)
            .key(4, -0.92)
            .key(6, -1)
            .key(HIT, 0.55)
            .key(10, 1)
            .key(13, 0.88)
            .key(LENGTH - 1, 0)
            .once();

    private final Track striking = new Track(Track.ONCE)
            .key(0, Idle.ARM)
            .key(4, Stance.reach(16, -4, 80, 52, -20, -20))
            .key(6.5, Stance.reach(22, -12, 85, 54, -20, -30))
            .key(HIT, Stance.reach(6, 58, 45, 10, 10, -18))
            .key(10, Stance.reach(-24, 98, 15, 30, 20, 38))
            .key(13, Stance.reach(-30, 90, 12, 42, 15, 32))
            .key(LENGTH, Idle.ARM)
            .once();

    private final Track guarding = new Track(Track.ONCE)
            .key(0, Idle.ARM)
            .key(4, Stance.reach(-18, 58, 35, 44, 0, 25))
            .hold(6)
            .key(10, Stance.reach(-30, -42, -25, 70, 0, 25))
            .key(13, Stance.reach(-34, -38, -25, 66, 0, 25))
            .key(LENGTH, Idle.ARM)
            .once();

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double turned = twist.at(frame)[0];
        // The blow starts in the hips.
        double early = Curves.step(0, 2, frame) * twist.at(frame + 0.7)[0];
        double lunge = Math.max(0, early);
        double fierce = Curves.step(0, 4, frame) * Curves.step(LENGTH - 1, 13, frame);
        dest.centre(new Vec(0.3 * early, Idle.STANDING - 0.3 * fierce - 0.4 * lunge, -0.55 * early), 0);
        dest.hips(6 * lunge, 20 * early, 0);
        dest.chest(5 * fierce + 14 * turned, 42 * turned, -6 * turned);
        dest.head(4 * fierce - 9 * turned, -31 * turned, 3 * turned);
        dest.arm(Side.RIGHT, striking.at(frame));
        dest.arm(Side.LEFT, guarding.at(frame));
        for (Side side : Side.values()) {
            Idle.stand(side, 0, 0, side == Side.RIGHT ? 24 * lunge : 0, dest);
            dest.ear(side, -26 * fierce, 24 * fierce);
        }
        dest.bendLegs();
        dest.tail((double) frame / LENGTH, 7 + 7 * fierce, 18 * fierce, 0);
        dest.show(Expression.ANGRY, fierce);
        dest.show(Expression.UNIMPRESSED, 0.45 * fierce);
        dest.show(Expression.A, Curves.step(5, HIT, frame) * Curves.step(17, 12, frame));
    }
}
