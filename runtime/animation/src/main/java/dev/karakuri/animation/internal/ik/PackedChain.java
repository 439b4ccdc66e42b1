package dev.karakuri.animation.internal.ik;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An IK chain, packed for the solver. */
public final class PackedChain {
    private static final int MOST_ROUNDS = 256;

    /** The leg's own descent divides by the step. */
    private static final float SMALLEST_LEG_STEP = 1e-3f;

    public final int goal;
    public final int effector;
    final int rounds;
    public final int[] links;
    final @Nullable LinkLimits[] limits;

    /** For each link, the cosine and the sine of half the angle that it may turn in a round. */
    final float[] stepCosines;

    final float[] stepSines;

    /** Whether each link is the parent of the one before it, and link 0 that of the effector. */
    public final boolean unbroken;

    /** Whether it is a free hip over a knee that hinges about X through more than a right angle. */
    public final boolean standardLeg;

    PackedChain(ChainSpec chain, int[] parents) {
        goal = chain.goal();
        effector = chain.effector();
        rounds = Math.min(chain.iterations(), MOST_ROUNDS);
        int count = chain.links().size();
        links = new int[count];
        limits = new LinkLimits[count];
        stepCosines = new float[count];
        stepSines = new float[count];
        boolean eachIsParent = true;
        for (int i = 0; i < count; i++) {
            ChainSpec.Link link = chain.links().get(i);
            links[i] = link.bone();
            Vector3fc lower = link.lower();
            Vector3fc upper = link.upper();
            limits[i] = lower == null || upper == null ? null : new LinkLimits(lower, upper);
            double halfStep = Math.min(Math.PI, (double) chain.stepLimit() * (i + 1)) / 2;
            stepCosines[i] = (float) StrictMath.cos(halfStep);
            stepSines[i] = (float) StrictMath.sin(halfStep);
            eachIsParent &= parents[i == 0 ? effector : links[i - 1]] == links[i];
        }
        unbroken = eachIsParent;
        LinkLimits knee = count == 2 && limits[1] == null ? limits[0] : null;
        standardLeg = unbroken && knee != null && knee.hingesAboutLastX() && chain.stepLimit() > SMALLEST_LEG_STEP;
    }
}
