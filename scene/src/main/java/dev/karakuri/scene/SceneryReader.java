package dev.karakuri.scene;

import static dev.karakuri.scene.Values.color;
import static dev.karakuri.scene.Values.list;
import static dev.karakuri.scene.Values.number;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scene.spi.Fog;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.Lamp;
import dev.karakuri.scene.spi.PlacedProp;
import dev.karakuri.scene.spi.PlantLayer;
import dev.karakuri.scene.spi.SceneryParts;
import dev.karakuri.scene.spi.Sky;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Reads the members of a scene file that make its {@link Scenery}. */
final class SceneryReader {
    static final List<String> KEYS = List.of("sky", "fog", "ground", "scatter", "props", "lamps");

    private static final int WHITE = 0xFFFFFF;
    private static final int DAY_HORIZON = 0xCFE0F0;
    private static final int MOST_LAYERS = 16;
    private static final int MOST_KINDS = 64;
    private static final int MOST_PROPS = 10_000;
    private static final int MOST_SHAPES = 256;
    private static final int MOST_IN_RANGE = 200_000;
    private static final double FARTHEST_SEEN = 5000;

    private SceneryReader() {}

    static Scenery read(JsonTree root, References references) throws AssetException {
        Sky sky = root.has("sky") ? sky(root.get("sky")) : null;
        int haze = sky == null ? DAY_HORIZON : sky.horizon();
        Fog fog = root.has("fog") ? fog(root.get("fog"), haze) : new Fog(haze, 20, 150, false);
        List<PlantLayer> layers = new ArrayList<>();
        for (JsonTree layer : list(root, "scatter", MOST_LAYERS)) {
            layers.add(layer(layer, fog, references));
        }
        List<PlacedProp> props = new ArrayList<>();
        for (JsonTree prop : list(root, "props", MOST_PROPS)) {
            props.add(prop(prop, references));
        }
        List<Lamp> lamps = new ArrayList<>();
        for (JsonTree lamp : list(root, "lamps", Lamp.MOST)) {
            lamps.add(lamp(lamp));
        }
        JsonTree light = root.has("light") ? root.get("light") : root;
        return new SceneryParts(
                sky,
                fog,
                root.has("ground") ? ground(root.get("ground")) : null,
                List.copyOf(layers),
                List.copyOf(props),
                List.copyOf(lamps),
                color(light, "sceneryAmbient", 0x909090),
                color(light, "sceneryDirect", WHITE));
    }

    private static Sky sky(JsonTree sky) throws AssetException {
        sky.allowOnly("zenith", "horizon", "glow", "sun", "moon", "stars", "clouds", "mountains");
        int horizon = color(sky, "horizon", DAY_HORIZON);
        return new Sky(
                color(sky, "zenith", 0x4A82D0),
                horizon,
                color(sky, "glow", horizon),
                sky.has("sun") ? Values.direction(sky.get("sun")) : new Vector3f(0, 0, -1),
                sky.has("moon") ? Values.direction(sky.get("moon")) : null,
                number(sky, "stars", 0, 0, 1),
                number(sky, "clouds", 0, 0, 1),
                number(sky, "mountains", 0, 0, 45));
    }

    private static Fog fog(JsonTree fog, int haze) throws AssetException {
        fog.allowOnly("color", "start", "end");
        double end = number(fog, "end", 150, 1, FARTHEST_SEEN);
        return new Fog(color(fog, "color", haze), number(fog, "start", 0, 0, end - 0.5), end, true);
    }

    private static Ground ground(JsonTree ground) throws AssetException {
        ground.allowOnly("color", "patchColor", "earthColor", "grid", "hillHeight", "hillWidth", "clearings", "paths");
        List<Ground.Clearing> clearings = new ArrayList<>();
        for (JsonTree clearing : list(ground, "clearings", MOST_SHAPES)) {
            clearing.allowOnly("centre", "radius", "earthRadius");
            double[] centre = Values.coordinates(clearing.get("centre"), 2);
            double radius = number(clearing.get("radius"), 0.01, FARTHEST_SEEN);
            clearings.add(
                    new Ground.Clearing(centre[0], centre[1], radius, number(clearing, "earthRadius", 0, 0, radius)));
        }
        List<Ground.Trail> trails = new ArrayList<>();
        for (JsonTree path : list(ground, "paths", MOST_SHAPES)) {
            addTrails(path, trails);
        }
        int grass = color(ground, "color", 0x4E8A48);
        return new Ground(
                number(ground, "hillHeight", 0, 0, 1000),
                number(ground, "hillWidth", 40, 1, FARTHEST_SEEN),
                grass,
                color(ground, "patchColor", grass),
                color(ground, "earthColor", 0xA08660),
                ground.has("grid") ? number(ground.get("grid"), 0.01, 1000) : 0,
                List.copyOf(clearings),
                List.copyOf(trails));
    }

    private static void addTrails(JsonTree path, List<Ground.Trail> dest) throws AssetException {
        path.allowOnly("points", "width");
        double width = number(path, "width", 1.5, 0.01, 100);
        List<JsonTree> points = path.get("points").asList();
        if (points.size() < 2 || dest.size() + points.size() > MOST_SHAPES) {
            throw path.get("points")
                    .error("has " + points.size() + " points; need at least 2, and at most " + MOST_SHAPES
                            + " in all paths");
        }
        for (int i = 1; i < points.size(); i++) {
            double[] from = Values.coordinates(points.get(i - 1), 2);
            double[] to = Values.coordinates(points.get(i), 2);
            dest.add(new Ground.Trail(from[0], from[1], to[0], to[1], width));
        }
    }

    private static PlantLayer layer(JsonTree layer, Fog fog, References references) throws AssetException {
        layer.allowOnly("kinds", "coverage", "range", "inClearings", "patchSize", "shadows");
        List<PlantLayer.Species> species = new ArrayList<>();
        double shares = 0;
        double squares = 0;
        for (JsonTree kind : list(layer, "kinds", MOST_KINDS)) {
            PlantLayer.Species one = species(kind, references);
            double middle = one.kind().radii().quantile(0.5);
            shares += one.kind().share();
            squares += one.kind().share() * middle * middle;
            species.add(one);
        }
        if (species.isEmpty()) {
            throw layer.get("kinds").mismatch("at least one kind");
        }
        double coverage = number(layer, "coverage", 0.4, 0.0001, 0.65);
        double range = number(layer, "range", fog.end(), 1, FARTHEST_SEEN);
        long inRange = Math.round(coverage * range * range * shares / squares);
        if (inRange > MOST_IN_RANGE) {
            throw layer.error("would draw about " + inRange + " things within its range; need at most " + MOST_IN_RANGE
                    + ", so give it a shorter \"range\", a lower \"coverage\" or larger radii");
        }
        return new PlantLayer(
                List.copyOf(species),
                coverage,
                range,
                layer.booleanOr("inClearings", false),
                layer.has("patchSize") ? number(layer.get("patchSize"), 0.1, FARTHEST_SEEN) : 0,
                layer.booleanOr("shadows", true));
    }

    private static PlantLayer.Species species(JsonTree kind, References references) throws AssetException {
        kind.allowOnly("model", "radius", "share", "gap", "core", "size", "tints");
        kind.get("radius").asDoubles(2);
        List<JsonTree> radii = kind.get("radius").asList();
        double least = number(radii.get(0), 0.01, 1000);
        List<Integer> tints = new ArrayList<>();
        for (JsonTree tint : list(kind, "tints", MOST_KINDS)) {
            tints.add(color(tint));
        }
        return new PlantLayer.Species(
                references.prop(kind.get("model")),
                DiscKind.of(kind.get("model").asString(), Radii.uniform(least, number(radii.get(1), least, 1000)))
                        .withShare(number(kind, "share", 1, 0.000001, 1_000_000))
                        .withGap(number(kind, "gap", 0, 0, 1000))
                        .withCore(number(kind, "core", 0, 0, 1)),
                number(kind, "size", 1, 0.01, 100),
                tints.isEmpty() ? List.of(WHITE) : List.copyOf(tints));
    }

    private static PlacedProp prop(JsonTree prop, References references) throws AssetException {
        prop.allowOnly("model", "position", "turn", "scale", "tint");
        Vector3f at = Values.position(prop);
        return new PlacedProp(
                references.prop(prop.get("model")),
                at.x,
                at.y,
                at.z,
                Math.toRadians(Values.turn(prop)),
                Values.scale(prop),
                color(prop, "tint", WHITE));
    }

    private static Lamp lamp(JsonTree lamp) throws AssetException {
        lamp.allowOnly("position", "color", "range", "flicker", "halo");
        Vector3f at = Values.position(lamp);
        return new Lamp(
                at.x,
                at.y,
                at.z,
                color(lamp, "color", 0xFFB060),
                number(lamp, "range", 5, 0.01, FARTHEST_SEEN),
                number(lamp, "flicker", 0, 0, 1),
                number(lamp, "halo", 0, 0, 1000));
    }
}
