package dev.karakuri.particles.internal.output;

import static dev.karakuri.particles.internal.plan.RecordLayout.AXIS;
import static dev.karakuri.particles.internal.plan.RecordLayout.COLOR;
import static dev.karakuri.particles.internal.plan.RecordLayout.END_COLOR;
import static dev.karakuri.particles.internal.plan.RecordLayout.END_TANGENT;
import static dev.karakuri.particles.internal.plan.RecordLayout.HEIGHT;
import static dev.karakuri.particles.internal.plan.RecordLayout.SHADING;
import static dev.karakuri.particles.internal.plan.RecordLayout.TANGENT;
import static dev.karakuri.particles.internal.plan.RecordLayout.WIDTH;

import dev.karakuri.particles.internal.math.HashRandom;
import java.util.Arrays;

/**
 * Turns a ribbon's points into segments, in place. There is still one record for each particle: it holds the segment
 * to the next older point of its strand, and the oldest point's has no length.
 */
final class RibbonJoiner {
    private static final int EMPTY = -1;

    /** An open hash table from a strand to its newest record so far. */
    private int[] strands = new int[0];

    private int[] newest = new int[0];
    private int[] older = new int[0];

    /** Joins the records from {@code first} to {@code end}, whose axes hold their strand and progress. */
    void join(float[] data, int stride, int first, int end) {
        link(data, stride, first, end);
        for (int record = first; record < end; record++) {
            int at = record * stride;
            int to = older[record - first] * stride;
            data[at + TANGENT + 3] = data[at + AXIS + 1];
            data[at + HEIGHT] = data[to + WIDTH];
            data[at + END_COLOR] = data[to + COLOR];
            if (stride > SHADING) {
                data[at + SHADING + 3] = data[to + SHADING + 2];
            }
            for (int axis = 0; axis < 3; axis++) {
                float along = data[to + axis] - data[at + axis];
                data[at + AXIS + axis] = along;
                // A point's tangent is the sum of its two segments, so that they meet without a gap.
                data[at + TANGENT + axis] = along;
                data[to + TANGENT + axis] += along;
            }
        }
        for (int record = first; record < end; record++) {
            System.arraycopy(data, older[record - first] * stride + TANGENT, data, record * stride + END_TANGENT, 4);
        }
    }

    private void link(float[] data, int stride, int first, int end) {
        int size = 4 * Integer.highestOneBit(end - first);
        if (size > strands.length) {
            strands = new int[size];
            newest = new int[size];
            older = new int[size / 2];
        }
        Arrays.fill(strands, 0, size, EMPTY);
        for (int record = first; record < end; record++) {
            int strand = (int) data[record * stride + AXIS];
            int slot = (int) HashRandom.mix(strand) & (size - 1);
            while (strands[slot] != EMPTY && strands[slot] != strand) {
                slot = (slot + 1) & (size - 1);
            }
            older[record - first] = strands[slot] == EMPTY ? record : newest[slot];
            strands[slot] = strand;
            newest[slot] = record;
        }
    }
}
