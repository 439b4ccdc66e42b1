package dev.karakuri.scene.spi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** The instances of one frame, sorted by mesh, ready for instanced drawing. Its arrays grow and are then reused. */
public final class PropBatches {
    /** Floats in an instance: position from the eye, scale, the cosine and sine of its turn, and its tint. */
    public static final int STRIDE = 9;

    public static final int TURN = 4;
    public static final int TINT = 6;

    /** The instances of one mesh. */
    public static final class Batch {
        private final PropMesh mesh;
        private float[] instances = new float[16 * STRIDE];
        private int count;
        private float nearest;

        private Batch(PropMesh mesh) {
            this.mesh = mesh;
        }

        public PropMesh mesh() {
            return mesh;
        }

        public float[] instances() {
            return instances;
        }

        public int count() {
            return count;
        }

        /** The level distance from the focus to the nearest instance's bounding sphere. */
        public float nearest() {
            return nearest;
        }
    }

    private final List<Batch> batches = new ArrayList<>();
    private final IdentityHashMap<Prop, Integer> firstBatches = new IdentityHashMap<>();

    /** The number of the batch for a variant's finest level; the coarser ones follow it. */
    int finest(Prop prop, int variant) {
        Integer first = firstBatches.get(prop);
        if (first == null) {
            first = batches.size();
            firstBatches.put(prop, first);
            for (int i = 0; i < prop.variantCount() * Prop.LEVELS; i++) {
                batches.add(new Batch(prop.mesh(i / Prop.LEVELS, i % Prop.LEVELS)));
            }
        }
        return first + variant * Prop.LEVELS;
    }

    void clear() {
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).count = 0;
            batches.get(i).nearest = Float.POSITIVE_INFINITY;
        }
    }

    /** Adds an instance whose turn and tint are those of the instance at {@code from} in {@code source}. */
    void add(int number, float x, float y, float z, float scale, float away, float[] source, int from) {
        Batch batch = batches.get(number);
        batch.nearest = Math.min(batch.nearest, away);
        int at = batch.count++ * STRIDE;
        if (at == batch.instances.length) {
            batch.instances = Arrays.copyOf(batch.instances, 2 * at);
        }
        float[] dest = batch.instances;
        dest[at] = x;
        dest[at + 1] = y;
        dest[at + 2] = z;
        dest[at + 3] = scale;
        System.arraycopy(source, from + TURN, dest, at + TURN, STRIDE - TURN);
    }

    /** Every batch, the empty ones too. A batch keeps its number. */
    public List<Batch> all() {
        return batches;
    }
}
