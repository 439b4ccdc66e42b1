package dev.karakuri.animation.internal.ik;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import org.joml.Vector3f;

/**
 * The rounds of {@link CcdSolver} for the standard leg, a free hip over a knee that hinges about X, where nearly all of
 * a pose's time goes. It takes the same steps in the thigh's own axes. There the knee is one angle, and turning the hip
 * only swings the goal onto the line to the ankle, so no round waits for a product of quaternions.
 */
final class CcdLegSolver {
    private final float[] local;
    private final float[] scratch = new float[SIZE];

    CcdLegSolver(float[] local) {
        this.local = local;
    }

    /** Whether the knee is turned about X alone, as it is once its limits have been applied. */
    boolean canTakeOver(PackedChain chain) {
        int knee = chain.links[0] * SIZE;
        return chain.standardLeg && local[knee + 4] == 0 && local[knee + 5] == 0;
    }

    /**
     * Runs the rounds from {@code firstRound} on.
     *
     * @param leg the goal from the hip and the knee from the hip, in the thigh's axes, then the ankle from the knee in
     *     the shin's
     */
    void run(PackedChain chain, LinkLimits limits, int firstRound, float[] leg) {
        int knee = chain.links[0] * SIZE;
        int hip = chain.links[1] * SIZE;
        float goalX = leg[0];
        float goalY = leg[1];
        float goalZ = leg[2];
        float goalSquared = goalX * goalX + goalY * goalY + goalZ * goalZ;
        float shinX = leg[6];
        float shinSquared = shinX * shinX + leg[7] * leg[7] + leg[8] * leg[8];
        float halfSine = local[knee + 3];
        float halfCosine = local[knee + 6];
        float shinY = (1 - 2 * halfSine * halfSine) * leg[7] - 2 * halfSine * halfCosine * leg[8];
        float shinZ = (1 - 2 * halfSine * halfSine) * leg[8] + 2 * halfSine * halfCosine * leg[7];
        for (int round = firstRound; round < chain.rounds; round++) {
            float aimX = goalX - leg[3];
            float aimY = goalY - leg[4];
            float aimZ = goalZ - leg[5];
            float x = shinY * aimZ - shinZ * aimY;
            float y = shinZ * aimX - shinX * aimZ;
            float z = shinX * aimY - shinY * aimX;
            float crossSquared = x * x + y * y + z * z;
            float lengthsSquared = shinSquared * (aimX * aimX + aimY * aimY + aimZ * aimZ);
            boolean kneeTurns = crossSquared > CcdSolver.ALIGNED_SQUARED * lengthsSquared;
            if (kneeTurns) {
                // Half-angles are held as a sine and a cosine of any common length.
                boolean early = round < chain.rounds / 2;
                float sine = (float) Math.sqrt(crossSquared);
                float cosine = (float) Math.sqrt(lengthsSquared) + (shinX * aimX + shinY * aimY + shinZ * aimZ);
                if (sine * chain.stepCosines[0] > cosine * chain.stepSines[0]) {
                    cosine = sine * chain.stepCosines[0] / chain.stepSines[0];
                }
                if (early) {
                    sine = x < 0 ? -sine : sine;
                } else {
                    // The knee turns about any axis, and its limits then keep only the Euler angle about X.
                    float fullCosine = (cosine * cosine + z * z) - (x * x + y * y);
                    float fullSine = 2 * (y * z + cosine * x);
                    float radius = (float) Math.sqrt((double) fullSine * fullSine + (double) fullCosine * fullCosine);
                    sine = fullSine / lengthsSquared;
                    cosine = (radius + fullCosine) / lengthsSquared;
                }
                float bentSine = halfSine * cosine + halfCosine * sine;
                float bentCosine = halfCosine * cosine - halfSine * sine;
                if (!limits.allowsHinge(bentSine, bentCosine)) {
                    limits.limitHinge(bentSine, bentCosine, early, scratch);
                    bentSine = scratch[3];
                    bentCosine = scratch[6];
                }
                float inverse = 1 / (bentSine * bentSine + bentCosine * bentCosine);
                float fullCosine = bentCosine * bentCosine - bentSine * bentSine;
                float fullSine = 2 * bentSine * bentCosine;
                shinY = (fullCosine * leg[7] - fullSine * leg[8]) * inverse;
                shinZ = (fullCosine * leg[8] + fullSine * leg[7]) * inverse;
                float scale = (float) Math.sqrt(inverse);
                halfSine = bentSine * scale;
                halfCosine = bentCosine * scale;
            }

            float ankleX = leg[3] + shinX;
            float ankleY = leg[4] + shinY;
            float ankleZ = leg[5] + shinZ;
            float ankleSquared = ankleX * ankleX + ankleY * ankleY + ankleZ * ankleZ;
            x = ankleY * goalZ - ankleZ * goalY;
            y = ankleZ * goalX - ankleX * goalZ;
            z = ankleX * goalY - ankleY * goalX;
            crossSquared = x * x + y * y + z * z;
            if (crossSquared > CcdSolver.ALIGNED_SQUARED * ankleSquared * goalSquared) {
                float stretch = (float) Math.sqrt(goalSquared / ankleSquared);
                float w = stretch * ankleSquared + (ankleX * goalX + ankleY * goalY + ankleZ * goalZ);
                float scale = 1 / (float) Math.sqrt(crossSquared + w * w);
                if (w * scale >= chain.stepCosines[1]) {
                    Transforms.setRotation(x * scale, y * scale, z * scale, w * scale, scratch, 0);
                    goalX = ankleX * stretch;
                    goalY = ankleY * stretch;
                    goalZ = ankleZ * stretch;
                } else {
                    scale = chain.stepSines[1] / (float) Math.sqrt(crossSquared);
                    Transforms.setRotation(x * scale, y * scale, z * scale, chain.stepCosines[1], scratch, 0);
                    Transforms.rotate(scratch, 0, -1, goalX, goalY, goalZ, scratch, 0);
                    goalX = scratch[0];
                    goalY = scratch[1];
                    goalZ = scratch[2];
                }
                Transforms.multiplyRotations(local, hip, scratch, 0, local, hip);
            } else if (!kneeTurns) {
                break;
            }
            if (Vector3f.distanceSquared(ankleX, ankleY, ankleZ, goalX, goalY, goalZ) < CcdSolver.REACHED_SQUARED) {
                break;
            }
        }
        Transforms.setRotation(halfSine, 0, 0, halfCosine, local, knee);
    }
}
