package dev.karakuri.scene.internal.layout;

import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.GroundMap;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterEdits;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.Noise;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where one endless layer of a scenery grows. Its discs never overlap each other, and avoid only the cores of earlier
 * layers.
 *
 * @param inRange about how many discs lie within the range to which it is drawn
 * @param inClearings whether it grows there too; nothing grows on bare earth
 * @param patchSize the width in metres of the patches that it grows in, or 0 to grow evenly
 * @param yields whether it drops the discs that touch those cores, rather than finding them other room
 */
public record LayerPlan(
        List<DiscKind> kinds,
        double coverage,
        int inRange,
        boolean inClearings,
        double patchSize,
        List<GrowthRule> rules,
        @Nullable GroundMap density,
        boolean yields,
        ScatterEdits edits) {
    private static final int LEAST_CACHE = 200_000;
    /** The cache holds the chunks all round the focus, or an edit would have to place their discs again. */
    private static final int CACHE_IN_RANGES = 3;

    private static final double PATCH_SHARE = 0.45;

    /** The field of this layer, which comes after {@code earlier} in a scenery with that ground and seed. */
    public ScatterField layOut(@Nullable Ground ground, long seed, List<ScatterField> earlier) {
        long layerSeed = Noise.hash(seed, earlier.size(), 0);
        Scatter.Builder builder = Scatter.builder().seed(layerSeed).coverage(coverage);
        kinds.forEach(builder::kind);
        if (patchSize > 0) {
            builder.density(GroundMap.clumps(layerSeed, patchSize, PATCH_SHARE));
        }
        if (density != null) {
            builder.density(density);
        }
        if (ground != null) {
            keepTo(ground, (x, z) -> ground.height(seed, x, z), builder);
        }
        List<ScatterField> solid = new ArrayList<>(earlier);
        solid.removeIf(above -> !hasCores(above));
        if (!yields) {
            solid.forEach(builder::under);
        }
        ScatterField field = ScatterField.of(builder.build(), Math.max(LEAST_CACHE, CACHE_IN_RANGES * inRange))
                .withEdits(edits);
        for (ScatterField above : solid) {
            field = field.yieldingTo(above);
        }
        return field;
    }

    /** Whether later layers have anything of this one to keep clear of. */
    public static boolean hasCores(ScatterField field) {
        return field.scatter().kinds().stream().anyMatch(kind -> kind.core() > 0);
    }

    private void keepTo(Ground ground, DoubleBinaryOperator heights, Scatter.Builder dest) {
        dest.keepOut(new OpenGround(ground, !inClearings));
        rules.forEach(rule -> dest.density(rule.map(ground, heights)));
        Ground.Water water = ground.water();
        if (water != null
                && rules.stream()
                        .noneMatch(rule -> rule.measure() == GrowthRule.Measure.WATER_DISTANCE && rule.least() < 0)) {
            dest.density(GroundMap.byHeight(heights, water.level(), Double.POSITIVE_INFINITY, 0));
        }
    }
}
