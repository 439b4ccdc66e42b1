package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Curves.sin;

/** A greeting with the right paw. It keys only that arm, the head and the face, so it can be laid over a walk. */
final class Wave implements Routine {
    private static final int LENGTH = 60;

    private final Track arm = new Track(LENGTH)
            .key(0, Stance.reach(-60, 2, -8, 24, 0, 10))
            .hold(2)
            .key(12, Stance.reach(5, 30, 85, 48, -15, -8))
            .hold(43)
            .key(58, Stance.reach(-60, 2, -8, 24, 0, 10));

    @Override
    public int length() {
        return LENGTH;
    }

    @Override
    public void pose(int frame, Stance dest) {
        double raised = Curves.step(2, 13, frame) * Curves.step(56, 42, frame);
        double waving = Curves.step(8, 14, frame) * Curves.step(48, 40, frame);
        double[] reach = arm.at(frame);
        reach[0] += 6 * waving * sin(frame / 11.0);
        reach[3] += 22 * waving * sin(frame / 11.0 - 0.1);
        dest.arm(Side.RIGHT, reach);
        dest.head(-3 * raised, -5 * raised, raised * (11 + 1.5 * sin(frame / 11.0 - 0.2)));
        dest.show(Expression.SMILE, Curves.step(13, 17, frame) * Curves.step(45, 41, frame));
        dest.show(Expression.LAUGH, 0.8 * raised);
    }
}
