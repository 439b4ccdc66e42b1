package dev.karakuri.scatter;

import dev.karakuri.scatter.internal.ground.Barrier;

/** A keep-out of our own, whose extent a scatter can see. */
final class KnownKeepOut implements KeepOut {
    private final Barrier barrier;

    KnownKeepOut(Barrier barrier) {
        this.barrier = barrier;
    }

    static Barrier unwrap(KeepOut keepOut) {
        return keepOut instanceof KnownKeepOut known ? known.barrier : keepOut::blocks;
    }

    @Override
    public boolean blocks(double x, double y, double radius) {
        return barrier.blocks(x, y, radius);
    }
}
