package dev.karakuri.particles.internal.simulate;

/** A few particles in the middle of a step. Taking them through each stage together lets their arithmetic overlap. */
final class StepBatch {
    static final int SIZE = 32;

    /** The offsets in a particle's terms: its progress and place half-way along the step, and what moves it. */
    static final int PROGRESS = 0;

    static final int MIDPOINT = 1;
    static final int VELOCITY = 4;
    static final int ACCELERATION = 7;
    static final int FLOW = 10;
    static final int STRIDE = 13;

    final int[] indices = new int[SIZE];
    final float[] terms = new float[SIZE * STRIDE];
    int count;

    void add(int at, float x, float y, float z) {
        terms[at] += x;
        terms[at + 1] += y;
        terms[at + 2] += z;
    }
}
