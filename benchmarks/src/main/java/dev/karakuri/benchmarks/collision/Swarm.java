package dev.karakuri.benchmarks.collision;

import java.util.Random;

/** Boxes that cover a quarter of a square, each flying at up to 2 px a step and bouncing off its sides. */
final class Swarm {
    static final int COUNT = 100_000;
    static final int SETTLING_STEPS = 20;

    private final Random random = new Random(1);
    private final boolean erratic;
    private final double side;

    final double[] width = random.doubles(COUNT, 16, 48).toArray();
    final double[] height = random.doubles(COUNT, 16, 48).toArray();
    final double[] x;
    final double[] y;

    private final double[] speedX;
    private final double[] speedY;
    private final double[] spare = new double[COUNT];

    /** Takes the name of a case: {@code world}, {@code erratic} or {@code mixed}. */
    Swarm(String kind) {
        erratic = !kind.equals("world");
        side = kind.equals("mixed") ? mixSizes() : 20_000;
        x = random.doubles(COUNT, 0, side).toArray();
        y = random.doubles(COUNT, 0, side).toArray();
        speedX = random.doubles(COUNT, -2, 2).toArray();
        speedY = random.doubles(COUNT, -2, 2).toArray();
    }

    /**
     * Gives the boxes sizes from 2 to 2,000 px, with half as many for each doubling, and makes every tenth a beam of 200
     * to 2,000 px by 2 to 8, lying or standing. Returns the side of the square.
     */
    private double mixSizes() {
        double area = 0;
        for (int i = 0; i < COUNT; i++) {
            boolean isBeam = i % 10 == 0;
            double longer = isBeam ? random.nextDouble(200, 2000) : 2 / random.nextDouble(0.001, 1);
            double shorter = isBeam ? random.nextDouble(2, 8) : Math.max(2, longer * random.nextDouble(0.5, 1));
            boolean lies = random.nextBoolean();
            width[i] = lies ? longer : shorter;
            height[i] = lies ? shorter : longer;
            area += longer * shorter;
        }
        return Math.sqrt(4 * area);
    }

    /** An erratic swarm's boxes each take another's speed first, so that no course can be foreseen. */
    void move() {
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

    private void move(double[] positions, double[] speeds) {
        for (int i = 0; i < COUNT; i++) {
            positions[i] += speeds[i];
            if (positions[i] < 0 || positions[i] > side) {
                speeds[i] = -speeds[i];
            }
        }
    }
}
