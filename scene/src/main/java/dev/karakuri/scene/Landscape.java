package dev.karakuri.scene;

import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.List;

/**
 * A {@link Scenery} laid out from a seed: the height of the ground and the place of every plant, without end. Lengths are
 * world metres. Any number of threads may share one.
 */
public final class Landscape {
    private final PlannedScenery scenery;
    private final SceneryParts parts;
    private final long seed;
    private final Vegetation vegetation;

    private Landscape(Scenery scenery, long seed) {
        SceneryParts checked = SceneryParts.of(scenery);
        this.scenery = (PlannedScenery) scenery;
        this.seed = seed;
        parts = checked;
        vegetation = new Vegetation(
                (x, z) -> checked.height(seed, x, z),
                parts.layers(),
                this.scenery.plan().layOut(seed),
                true);
    }

    /** The same scenery and seed always give the same landscape. Nothing is placed until it is asked for. */
    public static Landscape of(Scenery scenery, long seed) {
        return new Landscape(scenery, seed);
    }

    /** What it was laid out from. */
    public Scenery scenery() {
        return scenery;
    }

    /** The seed that it was laid out from. */
    public long seed() {
        return seed;
    }

    /** The height of the ground; 0 where the scenery has no ground. Allocates nothing. */
    public double height(double x, double z) {
        return parts.height(seed, x, z);
    }

    /**
     * The scattered layers, in the scene file's order, for a game to query. A disc's y is the world's z, and its kind's
     * core is the solid part, such as a trunk.
     */
    public List<ScatterField> layers() {
        return vegetation.fields();
    }

    /** Those layers as plants, for a game to edit, hide, pick and walk into. A renderer of this landscape follows it. */
    public Vegetation vegetation() {
        return vegetation;
    }
}
