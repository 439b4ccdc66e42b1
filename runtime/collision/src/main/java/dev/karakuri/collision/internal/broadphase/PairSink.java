package dev.karakuri.collision.internal.broadphase;

/** Takes pairs of bodies whose boxes overlap, and stores those that their layers let meet. */
final class PairSink {
    final PairKeys keys = new PairKeys();

    private final BodyTable bodies;
    private long limit;

    PairSink(BodyTable bodies) {
        this.bodies = bodies;
    }

    /** Empties it. A search may stop early once it holds more than {@code limit} pairs. */
    void clear(long limit) {
        this.limit = limit;
        keys.clear(bodies.slots);
    }

    void add(int first, int second) {
        if (bodies.isPair(first, second)) {
            keys.add(first, second);
        }
    }

    boolean isFull() {
        return keys.size() > limit;
    }
}
