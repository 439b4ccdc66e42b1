package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.arch;
import static dev.karakuri.content.internal.cat.Curves.step;

/** A turn to the left on the spot. The eyes lead, then the head, the left foot, the body and the right foot. */
final class QuarterTurn implements Routine {
    static final int LEFT_DOWN = 9;
    static final int RIGHT_DOWN = 17;

    private static final int LENGTH = 21;
    private static final int LEFT_UP = 2;
    private static final int RIGHT_UP = 10;

    /** The weight goes over the foot that stands: to the model's left, up, and back. */
    private final Track centre = new Track(Track.ONCE)
            .key(0, 0, Idle.STANDING, 0)
            .key(4, -0.42, -0.28, 0)
            .key(LEFT_DOWN + 1, -0.1, -0.5, 0.3)
            .key(14, 0, -0.22, 0.45)
            .key(RIGHT_DOWN + 1, 0, -0.3, 0.1)
            .key(LENGTH, 0, Idle.STANDING, 0)
            .once();

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double body = 90 * step(1, RIGHT_DOWN + 1, frame);
        double chest = 90 * step(0, 15, frame) - body;
        double head = 90 * step(0, 10, frame) - body - chest;
        double swung = Curves.sin(step(0, LENGTH, frame) / 2);
        double[] at = centre.at(frame);
        dest.centre(new Vec(at[0], at[1], at[2]), body);
        dest.hips(0, 0, 4 * Curves.sin((double) frame / LENGTH));
        dest.chest(3 * swung, chest, 3 * swung);
        dest.head(-3 * swung, head, 6 * swung);
        dest.gaze(0, 20 * step(0, 2, frame) * step(10, 4, frame));
        for (Side side : Side.values()) {
            double up = side == Side.LEFT ? LEFT_UP : RIGHT_UP;
            double down = side == Side.LEFT ? LEFT_DOWN : RIGHT_DOWN;
            double lifted = arch(up, down, frame);
            Idle.stand(side, 0, 0.6 * lifted, 14 * lifted, dest);
            dest.stepRound(side, 90 * step(up, down, frame), body);
            double[] reach = Idle.ARM.clone();
            reach[0] += 17 * swung;
            reach[1] += 20 * side.sign * Curves.sin((double) frame / LENGTH) * swung;
            reach[3] += 12 * swung;
            dest.arm(side, reach);
            dest.ear(side, 0, -10 * side.sign * swung);
        }
        dest.bendLegs();
        dest.tail((double) frame / LENGTH, 7 + 6 * swung);
        dest.show(Expression.BLINK, Stance.blink(frame, 5));
    }
}
