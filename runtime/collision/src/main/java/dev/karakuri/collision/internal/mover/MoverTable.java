package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.broadphase.BodyTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The movers of one world, by the slots of their bodies, so that one which is carried or pushed can pass that on. */
public final class MoverTable {
    /** What one mover may ask of another. */
    interface Neighbour {
        /** Does at once what its next move would start with, if there is room for that. */
        void giveWay(int slot);
    }

    private final BodyTable bodies;
    private @Nullable Neighbour[] movers = new Neighbour[0];
    private long[] handles = new long[0];

    public MoverTable(BodyTable bodies) {
        this.bodies = bodies;
    }

    /** Takes null while a mover is on its way, so that no push comes back round to it. */
    void setIdle(int slot, @Nullable Neighbour mover) {
        if (slot >= movers.length) {
            movers = Arrays.copyOf(movers, bodies.capacity());
            handles = Arrays.copyOf(handles, bodies.capacity());
        }
        movers[slot] = mover;
        handles[slot] = bodies.handle(slot);
    }

    /** Null unless the body has a mover that is between moves. */
    @Nullable
    Neighbour idle(int slot) {
        return slot < movers.length && handles[slot] == bodies.handle(slot) ? movers[slot] : null;
    }
}
