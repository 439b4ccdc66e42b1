package dev.karakuri.particles;

/** Numbers an emitter's per-particle arrays. The first are always there; the rest exist only if a feature asks. */
final class Channels {
    /** Moments since the epoch. A particle is alive while the present is before its death. */
    static final int BIRTH = 0;

    static final int DEATH = 1;

    /** Three each. In closed form they are as at birth; in ticks, as at the end of the tick. */
    static final int POSITION = 2;

    static final int VELOCITY = 5;
    static final int NONE = -1;

    private int count = 8;

    /** The first of {@code size} new channels if {@code needed}; otherwise {@link #NONE}. */
    int add(boolean needed, int size) {
        if (!needed) {
            return NONE;
        }
        count += size;
        return count - size;
    }

    int count() {
        return count;
    }
}
