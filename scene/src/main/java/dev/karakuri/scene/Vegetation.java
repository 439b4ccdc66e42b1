package dev.karakuri.scene;

import dev.karakuri.animation.HeightField;
import dev.karakuri.scatter.ScatterEdits;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.internal.layout.LayerPlan;
import dev.karakuri.scene.internal.pick.PlantPicker;
import dev.karakuri.scene.spi.PlantLayer;
import dev.karakuri.scene.spi.Species;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Scatter fields as plants on a game's own terrain, in world metres; a disc's y is the world's z. It needs no scene and
 * no GL. A {@link PlantStream} finds what a camera sees of it, and follows every change. Any threads may share one.
 *
 * <pre>{@code
 * PlantModel pine = PlantModel.builder(model).tilt(0.05).impostor(60).build();
 * Vegetation wood = Vegetation.builder(terrain::height).layer(trees, 200, pine).build();
 * if (wood.raycast(eye, direction, 50, hit)) {
 *     wood.edit(hit.layer(), wood.field(hit.layer()).edits().remove(hit.id()));
 * }
 * }</pre>
 */
public final class Vegetation {
    /** The longest range, and the longest ray, in metres. */
    static final double FARTHEST = 20_000;

    final HeightField terrain;
    final List<PlantLayer> layers;

    private final ScatterField[] fields;
    /** Null where it has to be made again, so that showing many plants at once costs one pass over the hidden ones. */
    private final @Nullable ScatterField[] visible;
    /** Whether each layer keeps clear of the cores of those before it, as a scenery's do. */
    private final boolean stacked;

    private final List<Set<Long>> hidden = new ArrayList<>();
    private final PlantPicker picker;
    private List<ScatterField> snapshot;

    Vegetation(HeightField terrain, List<PlantLayer> layers, List<ScatterField> fields, boolean stacked) {
        this.terrain = terrain;
        this.stacked = stacked;
        this.layers = List.copyOf(layers);
        this.fields = fields.toArray(new ScatterField[0]);
        visible = this.fields.clone();
        snapshot = List.copyOf(fields);
        fields.forEach(unused -> hidden.add(new LinkedHashSet<>()));
        picker = new PlantPicker(terrain);
    }

    /** Starts with no layers. The terrain must give the same height each time; where that is NaN, nothing is drawn or met. */
    public static Builder builder(HeightField terrain) {
        return new Builder(Objects.requireNonNull(terrain, "terrain"));
    }

    /** The number of layers. */
    public int layerCount() {
        return fields.length;
    }

    /** A layer's discs, with its edits. Hidden plants are among them. */
    public synchronized ScatterField field(int layer) {
        return fields[checked(layer)];
    }

    /** The same without the hidden plants: what is drawn and can be met. It is the same object until the layer changes. */
    public synchronized ScatterField visibleField(int layer) {
        ScatterField field = visible[checked(layer)];
        if (field == null) {
            ScatterEdits edits = fields[layer].edits();
            for (long id : hidden.get(layer)) {
                edits = edits.remove(id);
            }
            field = hidden.get(layer).isEmpty() ? fields[layer] : fields[layer].withEdits(edits);
            visible[layer] = field;
        }
        return field;
    }

    /**
     * Gives a layer these edits in place of those that it has. In a {@link Landscape} the later layers follow, as they do
     * when its file names the edits; a game's own lower layers follow through {@link #setField}.
     */
    public synchronized void edit(int layer, ScatterEdits edits) {
        List<ScatterField> changed = new ArrayList<>(List.of(field(layer).withEdits(edits)));
        for (int later = layer + 1; stacked && LayerPlan.hasCores(fields[layer]) && later < fields.length; later++) {
            changed.add(fields[later].yieldingTo(changed.get(0)));
        }
        for (int i = 0; i < changed.size(); i++) {
            setField(layer + i, changed.get(i));
        }
    }

    /** Gives a layer other discs with as many kinds, such as its own {@linkplain ScatterField#yieldingTo yielding} anew. */
    public synchronized void setField(int layer, ScatterField field) {
        checkKinds(field, layers.get(checked(layer)).species().size());
        fields[layer] = field;
        visible[layer] = null;
        snapshot = List.of(fields);
    }

    /** Takes one plant out of the picture and out of the way until it is shown, as while it falls. It is not an edit. */
    public synchronized void hide(int layer, long id) {
        ScatterField field = visible[checked(layer)];
        if (hidden.get(layer).add(id) && field != null) {
            visible[layer] = field.withEdits(field.edits().remove(id));
        }
    }

    /** Brings a hidden plant back. */
    public synchronized void show(int layer, long id) {
        if (hidden.get(checked(layer)).remove(id)) {
            visible[layer] = null;
        }
    }

    /**
     * Finds the first plant whose triangles a ray meets within {@code metres}, at most 20,000, and says whether there is
     * one. The terrain does not stop the ray. It allocates nothing on ground that is in the caches.
     *
     * @param direction of any length but 0
     */
    public synchronized boolean raycast(Vector3fc origin, Vector3fc direction, double metres, PlantHit dest) {
        Require.within("the origin's distance", origin.length(), 0, Float.MAX_VALUE);
        Require.within("the length of direction", direction.length(), 1e-18, 1e18);
        double best = Require.within("metres", metres, 0, FARTHEST);
        picker.aim(origin, direction);
        for (int i = 0; i < visible.length; i++) {
            best = picker.raycast(i, layers.get(i), visibleField(i), best, dest.found);
        }
        return best < metres;
    }

    /**
     * Finds the first {@linkplain dev.karakuri.scatter.DiscKind#withCore core}, of any layer, that a circle on the
     * ground meets as it moves, and says whether there is one: a walker against trunks. It behaves as
     * {@link ScatterField#sweep} does, and passes the discs that have no ground under them.
     */
    public synchronized boolean sweep(double x, double z, double radius, double moveX, double moveZ, PlantHit dest) {
        double best = Double.POSITIVE_INFINITY;
        for (int i = 0; i < visible.length; i++) {
            best = picker.sweep(i, layers.get(i), visibleField(i), x, z, radius, moveX, moveZ, best, dest.found);
        }
        return best < Double.POSITIVE_INFINITY;
    }

    synchronized List<ScatterField> fields() {
        return snapshot;
    }

    private int checked(int layer) {
        if (layer < 0 || layer >= fields.length) {
            throw new IllegalArgumentException("layer is " + layer + "; need one of the " + fields.length + ", from 0");
        }
        return layer;
    }

    private static void checkKinds(ScatterField field, int models) {
        if (field.scatter().kinds().size() != models) {
            throw new IllegalArgumentException(
                    "the field has " + field.scatter().kinds().size() + " kinds and there are " + models
                            + " models; need one model for each kind");
        }
    }

    /** Collects layers. For one thread. */
    public static final class Builder {
        private final HeightField terrain;
        private final List<PlantLayer> layers = new ArrayList<>();
        private final List<ScatterField> fields = new ArrayList<>();

        private Builder(HeightField terrain) {
            this.terrain = terrain;
        }

        /**
         * Adds a layer that casts shadows.
         *
         * @param range how far from the focus it is drawn, from 1 to 20,000 metres; cost follows the plants within it
         * @param models one for each of the field's kinds, in their order
         */
        public Builder layer(ScatterField field, double range, PlantModel... models) {
            return add(field, range, models, true);
        }

        /** The same for a layer that casts none, such as grass. */
        public Builder shadowlessLayer(ScatterField field, double range, PlantModel... models) {
            return add(field, range, models, false);
        }

        private Builder add(ScatterField field, double range, PlantModel[] models, boolean castsShadows) {
            checkKinds(field, models.length);
            List<Species> species = new ArrayList<>();
            for (PlantModel model : models) {
                species.add(model.species);
            }
            layers.add(new PlantLayer(species, Require.within("range", range, 1, FARTHEST), castsShadows));
            fields.add(field);
            return this;
        }

        /** The layers so far. Nothing is placed until it is asked for. */
        public Vegetation build() {
            return new Vegetation(terrain, layers, fields, false);
        }
    }
}
