package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import dev.karakuri.animation.internal.graph.plan.StatePlan;
import java.util.zip.CRC32;

/**
 * What a snapshot's writer and reader share. It is big-endian: the mark, a byte for the version, the graph's
 * fingerprint, the root, the play, each inertialized transition with the play that it froze, and a CRC-32 of all that.
 */
final class SnapshotFormat {
    /** "KkAn" in ASCII. */
    static final int MARK = 0x4B6B416E;

    static final int VERSION = 1;

    /** Bits of a playhead's flags. */
    static final int LIVE = 1;

    static final int FRESH = 2;
    static final int LAPPED = 4;

    private SnapshotFormat() {}

    /** Tells graphs apart by what a snapshot's indices mean. Transitions and masks may change under a saved game. */
    static int fingerprint(GraphPlan graph) {
        int hash = 31 * graph.layers().size() + graph.clips().size();
        for (ParameterPlan parameter : graph.parameters()) {
            hash = 31 * (31 * hash + parameter.name.hashCode()) + (parameter.trigger ? 1 : 0);
        }
        for (StatePlan state : graph.states()) {
            hash = 31 * (31 * hash + state.name().hashCode()) + state.layer();
        }
        return hash;
    }

    static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
