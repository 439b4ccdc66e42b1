package dev.karakuri.particles.internal.simulate;

import org.jspecify.annotations.Nullable;

/** The times of the deaths still to come in a slice. They are ordered, as a heap, only once someone asks for the first. */
final class DeathQueue {
    private final float[] times;
    private int size;
    private boolean ordered;
    private @Nullable DeathCalendar calendar;
    private int after;
    private int until;

    DeathQueue(int capacity) {
        times = new float[capacity];
    }

    int size() {
        return size;
    }

    void clear() {
        if (calendar != null) {
            calendar.forget(after, until);
        }
        calendar = null;
        size = 0;
        ordered = false;
    }

    void add(float time) {
        int at = size++;
        while (ordered && at > 0 && times[(at - 1) / 2] > time) {
            times[at] = times[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        times[at] = time;
    }

    /** Starts an empty queue with a calendar's deaths in a span, which are only counted until someone asks for the first. */
    void expect(DeathCalendar calendar, int after, int until) {
        this.calendar = calendar;
        this.after = after;
        this.until = until;
        size = calendar.count(after, until);
    }

    /** The earliest, or infinity. */
    float first() {
        if (size == 0) {
            return Float.POSITIVE_INFINITY;
        }
        if (!ordered) {
            ordered = true;
            if (calendar != null) {
                calendar.list(after, until, times);
            }
            for (int at = size / 2 - 1; at >= 0; at--) {
                sink(at, times[at]);
            }
        }
        return times[0];
    }

    /** Removes those up to {@code time}, and returns how many. */
    int removeUntil(float time) {
        int before = size;
        while (first() <= time) {
            sink(0, times[--size]);
        }
        return before - size;
    }

    private void sink(int from, float time) {
        int at = from;
        for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && times[child + 1] < times[child]) {
                child++;
            }
            if (times[child] >= time) {
                break;
            }
            times[at] = times[child];
            at = child;
        }
        times[at] = time;
    }
}
