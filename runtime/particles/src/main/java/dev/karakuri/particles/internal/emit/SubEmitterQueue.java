package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.internal.check.Limits;
import dev.karakuri.particles.internal.math.Clock;
import java.util.Arrays;

/** The births that parents have set off for a sub-emitter: a heap, by time and then by parent, whatever order they came in. */
public final class SubEmitterQueue {
    private static final int MOST = 1 << 20;
    private static final int WORDS = 13;

    private long[] moments = new long[16];
    private long[] orders = new long[16];
    private float[] words = new float[16 * WORDS];
    private int size;

    public void clear() {
        size = 0;
    }

    /** The first one's moment. */
    public double next() {
        return size == 0 ? Clock.NEVER : (double) moments[0];
    }

    /** Returns false, having added nothing, if there are already too many. */
    public boolean add(long moment, int burst, int count, BirthSource source) {
        if (size == moments.length) {
            if (size == MOST) {
                return false;
            }
            moments = Arrays.copyOf(moments, size * 2);
            orders = Arrays.copyOf(orders, size * 2);
            words = Arrays.copyOf(words, size * 2 * WORDS);
        }
        long order = (long) source.parentId * Limits.MAX_BURSTS + burst;
        int at = size++;
        while (at > 0 && isAfter((at - 1) / 2, moment, order)) {
            move((at - 1) / 2, at);
            at = (at - 1) / 2;
        }
        moments[at] = moment;
        orders[at] = order;
        for (int axis = 0; axis < 3; axis++) {
            words[at * WORDS + axis] = source.position.get(axis);
            words[at * WORDS + 3 + axis] = source.velocity.get(axis);
            words[at * WORDS + 10 + axis] = source.normal.get(axis);
        }
        words[at * WORDS + 6] = source.progress;
        words[at * WORDS + 7] = source.parentId;
        words[at * WORDS + 8] = source.tint;
        words[at * WORDS + 9] = count;
        return true;
    }

    /** Removes the first, and returns its count of births. */
    public int take(BirthSource dest) {
        dest.position.set(words[0], words[1], words[2]);
        dest.velocity.set(words[3], words[4], words[5]);
        dest.normal.set(words[10], words[11], words[12]);
        dest.progress = words[6];
        dest.parentId = (int) words[7];
        dest.tint = (int) words[8];
        int count = (int) words[9];
        int last = --size;
        int at = 0;
        for (int child = 1; child < last; child = 2 * at + 1) {
            if (child + 1 < last && isAfter(child, moments[child + 1], orders[child + 1])) {
                child++;
            }
            if (!isAfter(last, moments[child], orders[child])) {
                break;
            }
            move(child, at);
            at = child;
        }
        move(last, at);
        return count;
    }

    private boolean isAfter(int index, long moment, long order) {
        return moments[index] > moment || (moments[index] == moment && orders[index] > order);
    }

    private void move(int from, int to) {
        moments[to] = moments[from];
        orders[to] = orders[from];
        System.arraycopy(words, from * WORDS, words, to * WORDS, WORDS);
    }
}
