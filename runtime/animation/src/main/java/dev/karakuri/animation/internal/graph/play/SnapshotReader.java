package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import dev.karakuri.animation.internal.graph.plan.ParameterPlan;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Reads and checks the whole of a snapshot in the {@link SnapshotFormat}, or throws IllegalArgumentException. */
final class SnapshotReader {
    /** No number that play makes comes near to this, and a sum of such numbers stays finite. */
    private static final double LARGEST = 1e15;

    final Vector3d position;
    final Quaternionf rotation;
    final PlayState state;
    final List<SavedInertia> inertias = new ArrayList<>();

    private final GraphPlan graph;
    private final ByteBuffer in;

    record SavedInertia(PlayState frozen, int layer, double seconds, double age) {}

    SnapshotReader(byte[] bytes, GraphPlan graph) {
        this.graph = graph;
        in = ByteBuffer.wrap(bytes);
        readHead(bytes);
        position = new Vector3d(number(), number(), number());
        rotation = new Quaternionf(next(4).getFloat(), next(4).getFloat(), next(4).getFloat(), next(4).getFloat());
        require(Math.abs(rotation.lengthSquared() - 1) < 0.01f);
        state = readState();
        for (int left = within(next(1).get(), 0, Inertializer.CAPACITY); left > 0; left--) {
            PlayState frozen = readState();
            int layer = within(next(4).getInt(), 0, frozen.layers.length - 1);
            SavedInertia inertia = new SavedInertia(frozen, layer, seconds(), seconds());
            require(frozen.layers[layer].count > 1 && inertia.seconds > 0);
            inertias.add(inertia);
        }
        require(in.remaining() == Integer.BYTES);
    }

    private void readHead(byte[] bytes) {
        if (bytes.length < Integer.BYTES || in.getInt() != SnapshotFormat.MARK) {
            throw new IllegalArgumentException("the bytes are not an animator's snapshot");
        }
        int version = next(1).get() & 0xFF;
        if (version != SnapshotFormat.VERSION) {
            throw new IllegalArgumentException(
                    "the snapshot is of version " + version + "; need version " + SnapshotFormat.VERSION);
        }
        int fingerprint = next(4).getInt();
        int end = bytes.length - Integer.BYTES;
        require(in.getInt(end) == SnapshotFormat.checksum(bytes, end));
        if (fingerprint != SnapshotFormat.fingerprint(graph)) {
            throw new IllegalArgumentException(
                    "the snapshot is of another graph; need the same states, layers and parameters, in the same order");
        }
    }

    private PlayState readState() {
        PlayState read = new PlayState(graph);
        read.scale = number();
        require(read.scale > 0);
        read.running = next(1).get() != 0;
        ParameterValues values = read.parameters;
        for (int i = 0; i < values.asked.length; i++) {
            values.asked[i] = number();
            values.waits[i] = number();
            values.targets[i] = number();
            // The graph may have stopped easing it since.
            ParameterPlan plan = graph.parameters().get(i);
            int eased = plan.seconds > 0 ? 1 : 0;
            values.gaps[i] = eased * number();
            values.speeds[i] = eased * number();
        }
        for (int layer = 0; layer < read.layers.length; layer++) {
            FadeStack stack = read.layers[layer];
            int requested = next(4).getInt();
            stack.requested = requested == FadeStack.NO_REQUEST ? requested : stateOf(layer, requested);
            stack.requestedFade = seconds();
            stack.count = within(next(1).get(), 1, FadeStack.CAPACITY);
            for (int i = 0; i < stack.count; i++) {
                readPlayhead(layer, stack.heads[i]);
            }
        }
        return read;
    }

    private void readPlayhead(int layer, Playhead head) {
        head.state = stateOf(layer, next(4).getInt());
        head.voice = within(next(4).getInt(), 0, graph.clips().size() - 1);
        head.age = seconds();
        head.fade = seconds();
        head.lockedFor = seconds();
        head.phase = number();
        head.startPhase = number();
        head.momentumX = number();
        head.momentumZ = number();
        int flags = next(1).get();
        head.live = (flags & SnapshotFormat.LIVE) != 0 && head.state != GraphPlan.EMPTY;
        head.fresh = (flags & SnapshotFormat.FRESH) != 0;
        head.lapped = (flags & SnapshotFormat.LAPPED) != 0;
    }

    private int stateOf(int layer, int index) {
        within(index, GraphPlan.EMPTY, graph.states().size() - 1);
        require(index == GraphPlan.EMPTY ? layer > 0 : graph.states().get(index).layer() == layer);
        return index;
    }

    private double seconds() {
        double seconds = number();
        require(seconds >= 0);
        return seconds;
    }

    private double number() {
        double number = next(8).getDouble();
        require(Math.abs(number) <= LARGEST);
        return number;
    }

    private ByteBuffer next(int bytes) {
        require(in.remaining() >= bytes);
        return in;
    }

    private static int within(int value, int least, int most) {
        require(value >= least && value <= most);
        return value;
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("the snapshot is damaged or cut short");
        }
    }
}
