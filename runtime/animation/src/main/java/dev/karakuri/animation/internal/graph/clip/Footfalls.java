package dev.karakuri.animation.internal.graph.clip;

import org.joml.Vector3f;

/** When each foot of a loop bears weight, and how far the body would have to move for it not to slide. */
public final class Footfalls {
    /** A point of a foot counts as lifted at this height, in legs, or at this share of the step's own height. */
    private static final double LIFTED = 0.04;

    private static final double LIFTED_SHARE = 0.25;

    /** How far, in legs, a toe may sink into the floor before the floor is taken to be lower. */
    private static final double SINKING = 0.06;

    /** A foot that never comes this near to the floor, in legs, is not walking on it. */
    private static final double FLOATING = 0.2;

    /** For each step of the loop, the metres that the body must move besides what the root does. */
    public final double[] slipX;

    public final double[] slipZ;

    /** For the left foot and the right, how surely it bears weight in each step, from 0 to 1. */
    final double[][] contacts;

    /** The height of the highest step, in legs. */
    final double lift;

    /** From 0 if the feet that bear weight go every way, to 1 if they all go one way. */
    final double agreement;

    private final Vector3f[][] tracks;
    private final int firstRight;
    private final int steps;

    /** The {@code tracks} hold the place of each point of the soles, in each step. */
    Footfalls(Vector3f[][] tracks, int firstRight, int steps, double leg, GroundMove twist) {
        this.tracks = tracks;
        this.firstRight = firstRight;
        this.steps = steps;
        slipX = new double[steps];
        slipZ = new double[steps];
        contacts = new double[2][steps];
        double[][] heights = new double[tracks.length][steps];
        double highest = Math.max(
                measureHeights(0, firstRight, leg, heights), measureHeights(firstRight, tracks.length, leg, heights));
        lift = highest / leg;
        double[][] bearing = bearing(heights, Math.max(1e-6, Math.min(LIFTED * leg, LIFTED_SHARE * highest)));
        agreement = dropSwingingPoints(bearing, twist);
        measureSlip(bearing, twist);
    }

    /** The sum of the slip. */
    public GroundMove totalSlip() {
        GroundMove total = new GroundMove();
        for (int step = 0; step < steps; step++) {
            total.then(slipX[step], slipZ[step], 0);
        }
        return total;
    }

    /** Fills in the heights of one foot's points over its floor, and returns how high the whole foot gets. */
    private double measureHeights(int first, int end, double leg, double[][] dest) {
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (int step = 0; step < steps && first < end; step++) {
            double sole = Double.POSITIVE_INFINITY;
            for (int point = first; point < end; point++) {
                dest[point][step] = (tracks[point][step].y + next(point, step).y) / 2;
                sole = Math.min(sole, dest[point][step]);
            }
            lowest = Math.min(lowest, sole);
            highest = Math.max(highest, sole);
        }
        double sunk = Math.max(0, Math.min(-lowest, Math.min(SINKING * leg, (highest - lowest) / 4)));
        double floor = lowest > FLOATING * leg ? 0 : lowest + sunk;
        for (int point = first; point < end; point++) {
            for (int step = 0; step < steps; step++) {
                dest[point][step] = dest[point][step] - floor;
            }
        }
        return first < end ? highest - floor : 0;
    }

    /** A point bears weight as far as it is on the floor, and no other is lower. */
    private double[][] bearing(double[][] heights, double lifted) {
        double[][] bearing = new double[tracks.length][steps];
        for (int step = 0; step < steps; step++) {
            double lowest = Double.POSITIVE_INFINITY;
            for (double[] height : heights) {
                lowest = Math.min(lowest, height[step]);
            }
            for (int point = 0; point < tracks.length; point++) {
                bearing[point][step] = Ease.smooth(2 - lowest / lifted * 1.5)
                        * Ease.smooth(1 - (heights[point][step] - lowest) / lifted);
            }
        }
        return bearing;
    }

    /** A foot may skim the floor as it swings, so one that overtakes the root, or goes against the others, bears nothing. */
    private double dropSwingingPoints(double[][] bearing, GroundMove twist) {
        Vector3f sum = new Vector3f();
        Vector3f move = new Vector3f();
        double lengths = 0;
        for (int point = 0; point < tracks.length; point++) {
            for (int step = 0; step < steps; step++) {
                sum.add(move(point, step, move).mul((float) bearing[point][step]));
                lengths += move.length();
            }
        }
        double agreeing = lengths > 0 ? sum.length() / lengths : 0;
        Vector3f back = sum.mul(agreeing > Gait.AGREEING ? 1 : 0);
        if (twist.distance() > 0) {
            back.set(-twist.x, 0, -twist.z);
        }
        for (int point = 0; point < tracks.length; point++) {
            for (int step = 0; step < steps; step++) {
                if (move(point, step, move).dot(back) < 0) {
                    bearing[point][step] = 0;
                }
                double[] foot = contacts[point < firstRight ? 0 : 1];
                foot[step] = Math.max(foot[step], bearing[point][step]);
            }
        }
        return agreeing;
    }

    /** In the air, the body keeps the mean speed that it has on the ground. */
    private void measureSlip(double[][] bearing, GroundMove twist) {
        Vector3f move = new Vector3f();
        GroundMove mean = new GroundMove();
        double grounded = 0;
        for (int step = 0; step < steps; step++) {
            double total = 0;
            for (int point = 0; point < tracks.length; point++) {
                Vector3f at = tracks[point][step];
                double weight = bearing[point][step];
                slipX[step] -= weight * (move(point, step, move).x + (twist.x + twist.yaw * at.z) / steps);
                slipZ[step] -= weight * (move.z + (twist.z - twist.yaw * at.x) / steps);
                total += weight;
            }
            double share = total > 0 ? support(step) / total : 0;
            slipX[step] *= share;
            slipZ[step] *= share;
            mean.then(slipX[step], slipZ[step], 0);
            grounded += support(step);
        }
        for (int step = 0; step < steps && grounded > 0; step++) {
            slipX[step] += (1 - support(step)) * mean.x / grounded;
            slipZ[step] += (1 - support(step)) * mean.z / grounded;
        }
    }

    private double support(int step) {
        return Math.max(contacts[0][step], contacts[1][step]);
    }

    private Vector3f move(int point, int step, Vector3f dest) {
        return next(point, step).sub(tracks[point][step], dest).mul(1, 0, 1);
    }

    private Vector3f next(int point, int step) {
        return tracks[point][(step + 1) % steps];
    }
}
