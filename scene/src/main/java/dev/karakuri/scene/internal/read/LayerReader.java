package dev.karakuri.scene.internal.read;

import static dev.karakuri.scene.internal.read.ValueReader.FARTHEST;
import static dev.karakuri.scene.internal.read.ValueReader.FARTHEST_SEEN;
import static dev.karakuri.scene.internal.read.ValueReader.list;
import static dev.karakuri.scene.internal.read.ValueReader.number;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.GroundMap;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterEdits;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.internal.layout.GrowthRule;
import dev.karakuri.scene.internal.layout.LayerPlan;
import dev.karakuri.scene.internal.lod.ModelProps;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.PlantLayer;
import dev.karakuri.scene.spi.Prop;
import dev.karakuri.scene.spi.Species;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the scattered layers of a scene file: for each, where it grows and how it is drawn. */
final class LayerReader {
    private static final int MOST_KINDS = 64;
    private static final int MOST_LEVELS = 8;
    private static final int MOST_IN_RANGE = 200_000;

    final List<LayerPlan> plans = new ArrayList<>();
    final List<PlantLayer> drawn = new ArrayList<>();

    private final ReferenceLoader references;
    private final int version;
    private final @Nullable Ground ground;
    private final double fogEnd;

    LayerReader(ReferenceLoader references, int version, @Nullable Ground ground, double fogEnd) {
        this.references = references;
        this.version = version;
        this.ground = ground;
        this.fogEnd = fogEnd;
    }

    void add(JsonTree layer) throws AssetException {
        SceneKeys.LAYER.check(layer, version);
        List<DiscKind> kinds = new ArrayList<>();
        List<Species> species = new ArrayList<>();
        double shares = 0;
        double squares = 0;
        for (JsonTree entry : list(layer, "kinds", MOST_KINDS)) {
            DiscKind kind = kind(SceneKeys.KIND.check(entry, version));
            double middle = kind.radii().quantile(0.5);
            shares += kind.share();
            squares += kind.share() * middle * middle;
            kinds.add(kind);
            species.add(species(entry));
        }
        if (kinds.isEmpty()) {
            throw layer.get("kinds").mismatch("at least one kind");
        }
        double coverage = number(layer, "coverage", 0.4, 0.0001, 0.65);
        double range = number(layer, "range", fogEnd, 1, FARTHEST_SEEN);
        long inRange = Math.round(coverage * range * range * shares / squares);
        if (inRange > MOST_IN_RANGE) {
            throw layer.error("would draw about " + inRange + " things within its range; need at most " + MOST_IN_RANGE
                    + ", so give it a shorter \"range\", a lower \"coverage\" or larger radii");
        }
        drawn.add(new PlantLayer(List.copyOf(species), range, layer.booleanOr("shadows", true)));
        plans.add(new LayerPlan(
                List.copyOf(kinds),
                coverage,
                (int) inRange,
                layer.booleanOr("inClearings", false),
                layer.has("patchSize") ? number(layer.get("patchSize"), 0.1, FARTHEST_SEEN) : 0,
                rules(layer),
                layer.has("density") ? density(layer.get("density")) : null,
                layer.booleanOr("yields", false),
                layer.has("edits") ? edits(layer.get("edits"), kinds) : ScatterEdits.none()));
    }

    private static DiscKind kind(JsonTree kind) throws AssetException {
        double[] radii = pair(kind.get("radius"), 0.01, 1000);
        return DiscKind.of(kind.get("model").asString(), Radii.uniform(radii[0], radii[1]))
                .withShare(number(kind, "share", 1, 0.000001, 1_000_000))
                .withGap(number(kind, "gap", 0, 0, 1000))
                .withCore(number(kind, "core", 0, 0, 1));
    }

    /** [least, most]. */
    private static double[] pair(JsonTree value, double lowest, double highest) throws AssetException {
        double[] pair = value.asDoubles(2);
        number(value.asList().get(1), number(value.asList().get(0), lowest, highest), highest);
        return pair;
    }

    private Species species(JsonTree kind) throws AssetException {
        List<Integer> tints = new ArrayList<>();
        for (JsonTree tint : list(kind, "tints", MOST_KINDS)) {
            tints.add(ValueReader.color(tint));
        }
        double[] size = new double[2];
        if (kind.has("size") && kind.get("size").isArray()) {
            SceneKeys.requireSecond(kind.get("size"), version);
            size = pair(kind.get("size"), 0.01, 100);
        } else {
            Arrays.fill(size, number(kind, "size", 1, 0.01, 100));
        }
        SortedMap<Float, Prop> simpler = new TreeMap<>();
        for (JsonTree level : list(kind, "simpler", MOST_LEVELS)) {
            SceneKeys.SIMPLER.check(level, version);
            simpler.put((float) number(level.get("distance"), 0, FARTHEST_SEEN), references.prop(level.get("model")));
        }
        float impostor = (float) number(kind, "impostor", Double.POSITIVE_INFINITY, 0, FARTHEST_SEEN);
        return new Species(
                ModelProps.withLevels(references.prop(kind.get("model")), simpler, impostor),
                size[0],
                size[1],
                radians(number(kind, "turn", 360, 0, 360)),
                radians(number(kind, "tilt", 0, 0, 180)),
                number(kind, "align", 0, 0, 1),
                number(kind, "sink", 0, 0, 1),
                tints.isEmpty() ? List.of(0xFFFFFF) : List.copyOf(tints));
    }

    private List<GrowthRule> rules(JsonTree layer) throws AssetException {
        List<GrowthRule> rules = new ArrayList<>();
        addRule(layer.find("height"), GrowthRule.Measure.HEIGHT, ground != null, "a \"ground\"", rules);
        addRule(layer.find("slope"), GrowthRule.Measure.SLOPE, ground != null, "a \"ground\"", rules);
        addRule(
                layer.find("pathDistance"),
                GrowthRule.Measure.PATH_DISTANCE,
                ground != null && !ground.trails().isEmpty(),
                "\"paths\" on its \"ground\"",
                rules);
        addRule(
                layer.find("waterDistance"),
                GrowthRule.Measure.WATER_DISTANCE,
                ground != null && ground.water() != null,
                "\"water\" on its \"ground\"",
                rules);
        return List.copyOf(rules);
    }

    private void addRule(
            @Nullable JsonTree rule, GrowthRule.Measure measure, boolean possible, String needed, List<GrowthRule> dest)
            throws AssetException {
        if (rule == null) {
            return;
        }
        if (!possible) {
            throw rule.error("has nothing to measure; the scene needs " + needed);
        }
        SceneKeys.RULE.check(rule, version);
        boolean slope = measure == GrowthRule.Measure.SLOPE;
        double limit = slope ? 90 : FARTHEST;
        // Without a least distance, a layer keeps out of the water, as one without the rule does.
        boolean fromZero = slope || measure == GrowthRule.Measure.WATER_DISTANCE;
        double least = number(rule, "min", fromZero ? 0 : Double.NEGATIVE_INFINITY, slope ? 0 : -limit, limit);
        double most = number(rule, "max", slope ? limit : Double.POSITIVE_INFINITY, slope ? 0 : -limit, limit);
        double fade = number(rule, "fade", 0, 0, limit);
        if (most - least < 1e-6) {
            throw rule.error("runs from " + least + " to " + most + "; need \"min\" under \"max\"");
        }
        dest.add(
                slope
                        ? new GrowthRule(measure, radians(least), radians(most), radians(fade))
                        : new GrowthRule(measure, least, most, fade));
    }

    /** Exact at a right angle. */
    private static double radians(double degrees) {
        return degrees / 180 * Math.PI;
    }

    private GroundMap density(JsonTree density) throws AssetException {
        Area place = ValueReader.area(SceneKeys.DENSITY.check(density, version).get("area"));
        ArgbImage image = references.image(density.get("image"));
        return GroundMap.image(image.pixels(), image.width(), image.height(), place);
    }

    /** They are tried on a field of the same kinds now, so that laying the scenery out cannot fail. */
    private ScatterEdits edits(JsonTree reference, List<DiscKind> kinds) throws AssetException {
        String text = references.text(reference);
        Scatter.Builder trial = Scatter.builder().coverage(0);
        kinds.forEach(trial::kind);
        try {
            return ScatterField.of(trial.build())
                    .withEdits(ScatterEdits.parse(text))
                    .edits();
        } catch (IllegalArgumentException e) {
            throw reference.error(reference.asString() + ": " + e.getMessage());
        }
    }
}
