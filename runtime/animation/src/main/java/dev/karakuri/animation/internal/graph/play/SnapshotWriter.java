package dev.karakuri.animation.internal.graph.play;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/** Writes the {@link SnapshotFormat}. */
final class SnapshotWriter {
    /** More bytes than any one part takes: the head and the tail, a parameter, a layer or a playhead. */
    private static final int PART = 80;

    private SnapshotWriter() {}

    static byte[] write(PlayState state, List<Inertia> inertias, Vector3dc position, Quaternionfc rotation) {
        int parts = 2 + state.parameters.asked.length + state.layers.length * (1 + FadeStack.CAPACITY);
        ByteBuffer out = ByteBuffer.allocate(PART * parts * (1 + inertias.size()));
        out.putInt(SnapshotFormat.MARK).put((byte) SnapshotFormat.VERSION);
        out.putInt(SnapshotFormat.fingerprint(state.graph));
        out.putDouble(position.x()).putDouble(position.y()).putDouble(position.z());
        out.putFloat(rotation.x()).putFloat(rotation.y()).putFloat(rotation.z()).putFloat(rotation.w());
        write(state, out);
        out.put((byte) inertias.size());
        for (Inertia inertia : inertias) {
            write(inertia.frozen, out);
            out.putInt(inertia.layer).putDouble(inertia.seconds).putDouble(inertia.age);
        }
        out.putInt(SnapshotFormat.checksum(out.array(), out.position()));
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void write(PlayState state, ByteBuffer out) {
        out.putDouble(state.scale).put((byte) (state.running ? 1 : 0));
        ParameterValues now = new ParameterValues(state.graph.parameters());
        now.copyFrom(state.parameters);
        for (int i = 0; i < now.asked.length; i++) {
            out.putDouble(now.asked[i]).putDouble(now.waits[i]).putDouble(now.targets[i]);
            out.putDouble(now.gaps[i]).putDouble(now.speeds[i]);
        }
        for (FadeStack stack : state.layers) {
            out.putInt(stack.requested).putDouble(stack.requestedFade).put((byte) stack.count);
            for (int i = 0; i < stack.count; i++) {
                write(stack.heads[i], out);
            }
        }
    }

    private static void write(Playhead head, ByteBuffer out) {
        out.putInt(head.state).putInt(head.voice);
        out.putDouble(head.age).putDouble(head.fade).putDouble(head.lockedFor);
        out.putDouble(head.phase).putDouble(head.startPhase);
        out.putDouble(head.momentumX).putDouble(head.momentumZ);
        out.put((byte) ((head.live ? SnapshotFormat.LIVE : 0)
                | (head.fresh ? SnapshotFormat.FRESH : 0)
                | (head.lapped ? SnapshotFormat.LAPPED : 0)));
    }
}
