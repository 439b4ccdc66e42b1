package dev.karakuri.physics.internal.contacts;

import dev.karakuri.animation.RigidBody;
import java.util.List;
import java.util.stream.IntStream;

/** The broad phase: sweeps along Y, as hair and cloth hang, for the bodies that are near and may collide. */
public final class SweepAndPrune {
    /** Takes the pairs. */
    public interface Pairs {
        /** Two bodies, the lower index first. */
        void near(int a, int b);
    }

    /**
     * A filter has the 16 groups twice: for simulated bodies in the low half, and for those that follow bones in the
     * high half, which lets it leave out pairs of followers.
     */
    private static final int FOLLOWER_SHIFT = 16;

    private final Collider[] colliders;
    private final int[] groups;
    private final int[] masks;

    /** The bodies that collide at all, by the bottoms of their boxes. */
    private final int[] order;

    private final float[] bottoms;

    /** For bodies, and their colliders as those will lie at each sweep. */
    public SweepAndPrune(List<RigidBody> bodies, Collider[] colliders) {
        this.colliders = colliders;
        groups = new int[bodies.size()];
        masks = new int[bodies.size()];
        for (int i = 0; i < groups.length; i++) {
            RigidBody body = bodies.get(i);
            groups[i] = 1 << (body.group() + (body.isSimulated() ? 0 : FOLLOWER_SHIFT));
            masks[i] = body.collidesWith() | (body.isSimulated() ? body.collidesWith() << FOLLOWER_SHIFT : 0);
        }
        order = IntStream.range(0, masks.length).filter(i -> masks[i] != 0).toArray();
        bottoms = new float[order.length];
    }

    /** Reports every pair, in an order that depends only on where the bodies are. */
    public void sweep(Pairs dest) {
        sort();
        for (int i = 0; i < order.length; i++) {
            int a = order[i];
            Collider collider = colliders[a];
            float top = collider.max.y;
            for (int j = i + 1; j < order.length && bottoms[j] <= top; j++) {
                int b = order[j];
                if ((groups[a] & masks[b]) != 0 && (groups[b] & masks[a]) != 0 && collider.isNear(colliders[b])) {
                    dest.near(Math.min(a, b), Math.max(a, b));
                }
            }
        }
    }

    /** By insertion, since the order hardly changes in a tick. */
    private void sort() {
        for (int i = 0; i < order.length; i++) {
            int body = order[i];
            float bottom = colliders[body].min.y;
            int at = i;
            for (; at > 0 && (bottoms[at - 1] > bottom || (bottoms[at - 1] == bottom && order[at - 1] > body)); at--) {
                order[at] = order[at - 1];
                bottoms[at] = bottoms[at - 1];
            }
            order[at] = body;
            bottoms[at] = bottom;
        }
    }
}
