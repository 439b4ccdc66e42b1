package dev.karakuri.mmd;

/** An IK chain of a PMD model. A link that is named as a knee bends only as one. */
public final class PmdIkChain {
    /** The bone that is reached for. */
    public int goal;
    /** The bone that reaches. */
    public int effector;
    /** The most rounds of the solver. */
    public int iterations;
    /** A quarter of the radians that the first link may turn in a round. */
    public float stepLimit;
    /** The bones that turn, from the effector's end. */
    public int[] links = {};

    /** A chain with no links. */
    public PmdIkChain() {}
}
