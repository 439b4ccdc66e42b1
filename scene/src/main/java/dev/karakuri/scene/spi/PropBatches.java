package dev.karakuri.scene.spi;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.Loaded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instances of one frame, sorted by mesh, ready for instanced drawing. Its arrays grow and are then reused. */
public final class PropBatches {
    /**
     * Floats in an instance: three rows of a matrix, a tint, and one more. For the scenery's shading the matrix goes from
     * metres to metres from the eye, and the last is its scale. For a {@linkplain Batch#model model} it goes from model
     * space to the world, and the last is 1.
     */
    public static final int STRIDE = 16;

    public static final int TINT = 12;
    public static final int SCALE = 15;

    /** The instances of one mesh. */
    public static final class Batch {
        private final PropMesh mesh;
        private final @Nullable Loaded<CharacterModel> model;
        private final int level;
        private float[] instances = new float[16 * STRIDE];
        private int count;
        private float nearest;

        private Batch(PropMesh mesh, @Nullable Loaded<CharacterModel> model, int level) {
            this.mesh = mesh;
            this.model = model;
            this.level = level;
        }

        /** What is drawn in the mesh's place, or null. */
        public @Nullable Loaded<CharacterModel> model() {
            return model;
        }

        /** From 0 for the finest. */
        public int level() {
            return level;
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
    private final boolean modelsOnly;

    /** With {@code modelsOnly}, a mesh that has no model is given one. */
    PropBatches(boolean modelsOnly) {
        this.modelsOnly = modelsOnly;
    }

    /** The number of the batch for a variant's finest level; the coarser ones follow it. */
    int finest(Prop prop, int variant) {
        Integer first = firstBatches.get(prop);
        if (first == null) {
            first = batches.size();
            firstBatches.put(prop, first);
            for (int i = 0; i < prop.variantCount() * prop.meshCount(); i++) {
                int level = i % prop.meshCount();
                PropMesh mesh = prop.mesh(i / prop.meshCount(), level);
                boolean lacking = modelsOnly && mesh.model() == null;
                batches.add(new Batch(mesh, lacking ? mesh.toModel(SurfaceMaterial.Shading.PBR) : mesh.model(), level));
            }
        }
        return first + variant * prop.meshCount();
    }

    void clear() {
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).count = 0;
            batches.get(i).nearest = Float.POSITIVE_INFINITY;
        }
    }

    /** Adds the instance at {@code from} in {@code source}, shrunk by a factor, and moved to x, y and z from the eye. */
    void add(int number, View view, float x, float y, float z, float shrink, float away, float[] source, int from) {
        Batch batch = batches.get(number);
        batch.nearest = Math.min(batch.nearest, away);
        int at = batch.count++ * STRIDE;
        if (at == batch.instances.length) {
            batch.instances = Arrays.copyOf(batch.instances, 2 * at);
        }
        float[] dest = batch.instances;
        boolean model = batch.model != null;
        float scale = model ? shrink * CharacterModel.METRES_PER_UNIT : shrink;
        for (int row = 0; row < TINT; row += 4) {
            dest[at + row] = source[from + row] * scale;
            dest[at + row + 1] = source[from + row + 1] * scale;
            dest[at + row + 2] = source[from + row + 2] * (model ? -scale : scale);
        }
        dest[at + 3] = model ? (float) (x + view.x()) : x;
        dest[at + 7] = model ? (float) (y + view.y()) : y;
        dest[at + 11] = model ? (float) (z + view.z()) : z;
        System.arraycopy(source, from + TINT, dest, at + TINT, 3);
        dest[at + SCALE] = model ? 1 : source[from + SCALE] * shrink;
    }

    /** Every batch, the empty ones too. A batch keeps its number. */
    public List<Batch> all() {
        return batches;
    }
}
