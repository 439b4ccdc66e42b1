package dev.karakuri.benchmarks.collision;

import java.util.Random;

/** Boxes of 16 to 48 px that cover a quarter of a square, each flying at up to 2 px a step and bouncing off its sides. */
final class Swarm {
    static final int COUNT = 100_000;
    static final int SETTLING_STEPS = 20;

    private static final double SIDE = 20_000;

    private final Random random = new Random(1);

    final double[] width = random.doubles(COUNT, 16, 48).toArray();
    final double[] height = random.doubles(COUNT, 16, 48).toArray();
    final double[] x = random.doubles(COUNT, 0, SIDE).toArray();
    final double[] y = random.doubles(COUNT, 0, SIDE).toArray();

    private final double[] speedX = random.doubles(COUNT, -2, 2).toArray();
    private final double[] speedY = random.doubles(COUNT, -2, 2).toArray();
    private final double[] spare = new double[COUNT];

    /** An erratic swarm's boxes each take another's speed first, so that no course can be foreseen. */
    void move(boolean erratic) {
        if (erratic) {
            int places = random.nextInt(1, COUNT);
            rotate(speedX, places);
            rotate(speedY, places);
        }
        move(x, speedX);
        move(y, speedY);
    }

    private void rotate(double[] speeds, int places) {
        System.arraycopy(speeds, 0, spare, 0, COUNT);
        System.arraycopy(spare, places, speeds, 0, COUNT - places);
        System.arraycopy(spare, 0, speeds, COUNT - places, places);
    }

    private static void move(double[] positions, double[] speeds) {
        for (int i = 0; i < COUNT; i++) {
            positions[i] += speeds[i];
            if (positions[i] < 0 || positions[i] > SIDE) {
                speeds[i] = -speeds[i];
            }
        }
    }
}
