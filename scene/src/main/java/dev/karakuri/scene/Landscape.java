package dev.karakuri.scene;

import dev.karakuri.scatter.GroundMap;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.Noise;
import dev.karakuri.scene.spi.OpenGround;
import dev.karakuri.scene.spi.PlantLayer;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link Scenery} laid out from a seed: the height of the ground and the place of every plant, without end. Lengths are
 * world metres. Any number of threads may share one.
 */
public final class Landscape {
    private static final int CACHED_DISCS = 200_000;
    private static final double PATCH_SHARE = 0.45;

    private final SceneryParts parts;
    private final long seed;
    private final List<ScatterField> layers;

    private Landscape(SceneryParts parts, long seed) {
        this.parts = parts;
        this.seed = seed;
        List<ScatterField> fields = new ArrayList<>();
        for (PlantLayer layer : parts.layers()) {
            fields.add(ScatterField.of(scatter(layer, fields), CACHED_DISCS));
        }
        layers = List.copyOf(fields);
    }

    /** The same scenery and seed always give the same landscape. Nothing is placed until it is asked for. */
    public static Landscape of(Scenery scenery, long seed) {
        return new Landscape(SceneryParts.of(scenery), seed);
    }

    private Scatter scatter(PlantLayer layer, List<ScatterField> earlier) {
        long layerSeed = Noise.hash(seed, earlier.size(), 0);
        Scatter.Builder builder = Scatter.builder().seed(layerSeed).coverage(layer.coverage());
        layer.species().forEach(species -> builder.kind(species.kind()));
        Ground ground = parts.ground();
        if (ground != null) {
            builder.keepOut(new OpenGround(ground, !layer.inClearings()));
        }
        if (layer.patchSize() > 0) {
            builder.density(GroundMap.clumps(layerSeed, layer.patchSize(), PATCH_SHARE));
        }
        for (ScatterField above : earlier) {
            if (above.scatter().kinds().stream().anyMatch(kind -> kind.core() > 0)) {
                builder.under(above);
            }
        }
        return builder.build();
    }

    /** What it was laid out from. */
    public Scenery scenery() {
        return parts;
    }

    /** The seed that it was laid out from. */
    public long seed() {
        return seed;
    }

    /** The height of the ground; 0 in a clearing, and where the scenery has no ground. Allocates nothing. */
    public double height(double x, double z) {
        return parts.height(seed, x, z);
    }

    /**
     * The scattered layers, in the scene file's order, for a game to query. A disc's y is the world's z, and its kind's
     * core is the solid part, such as a trunk.
     */
    public List<ScatterField> layers() {
        return layers;
    }
}
