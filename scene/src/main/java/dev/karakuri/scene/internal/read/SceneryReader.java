package dev.karakuri.scene.internal.read;

import static dev.karakuri.scene.internal.read.ValueReader.FARTHEST;
import static dev.karakuri.scene.internal.read.ValueReader.FARTHEST_SEEN;
import static dev.karakuri.scene.internal.read.ValueReader.color;
import static dev.karakuri.scene.internal.read.ValueReader.list;
import static dev.karakuri.scene.internal.read.ValueReader.number;

import dev.karakuri.animation.HeightField;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.scatter.Area;
import dev.karakuri.scene.internal.layout.SceneryPlan;
import dev.karakuri.scene.spi.Fog;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.Lamp;
import dev.karakuri.scene.spi.PlacedProp;
import dev.karakuri.scene.spi.SceneryParts;
import dev.karakuri.scene.spi.Sky;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Reads the members of a scene file that make its scenery. */
final class SceneryReader {
    private static final int WHITE = 0xFFFFFF;
    private static final int DAY_HORIZON = 0xCFE0F0;
    private static final int MOST_LAYERS = 16;
    private static final int MOST_PROPS = 10_000;
    private static final int MOST_SHAPES = 256;

    private final ReferenceLoader references;
    private final int version;

    SceneryReader(ReferenceLoader references, int version) {
        this.references = references;
        this.version = version;
    }

    SceneryPlan read(JsonTree root) throws AssetException {
        Sky sky = root.has("sky") ? sky(root.get("sky")) : null;
        int haze = sky == null ? DAY_HORIZON : sky.horizon();
        Fog fog = root.has("fog") ? fog(root.get("fog"), haze) : new Fog(haze, 20, 150, false);
        Ground ground = root.has("ground") ? ground(root.get("ground")) : null;
        LayerReader layers = new LayerReader(references, version, ground, fog.end());
        for (JsonTree layer : list(root, "scatter", MOST_LAYERS)) {
            layers.add(layer);
        }
        List<PlacedProp> props = new ArrayList<>();
        for (JsonTree prop : list(root, "props", MOST_PROPS)) {
            props.add(prop(prop));
        }
        List<Lamp> lamps = new ArrayList<>();
        for (JsonTree lamp : list(root, "lamps", Lamp.MOST)) {
            lamps.add(lamp(lamp));
        }
        JsonTree light = root.has("light") ? root.get("light") : root;
        SceneryParts parts = new SceneryParts(
                sky,
                fog,
                ground,
                List.copyOf(layers.drawn),
                List.copyOf(props),
                List.copyOf(lamps),
                color(light, "sceneryAmbient", 0x909090),
                color(light, "sceneryDirect", WHITE));
        return new SceneryPlan(parts, List.copyOf(layers.plans));
    }

    private Sky sky(JsonTree sky) throws AssetException {
        SceneKeys.SKY.check(sky, version);
        int horizon = color(sky, "horizon", DAY_HORIZON);
        return new Sky(
                color(sky, "zenith", 0x4A82D0),
                horizon,
                color(sky, "glow", horizon),
                sky.has("sun") ? ValueReader.direction(sky.get("sun")) : new Vector3f(0, 0, -1),
                sky.has("moon") ? ValueReader.direction(sky.get("moon")) : null,
                number(sky, "stars", 0, 0, 1),
                number(sky, "clouds", 0, 0, 1),
                number(sky, "mountains", 0, 0, 45));
    }

    private Fog fog(JsonTree fog, int haze) throws AssetException {
        SceneKeys.FOG.check(fog, version);
        double end = number(fog, "end", 150, 1, FARTHEST_SEEN);
        return new Fog(color(fog, "color", haze), number(fog, "start", 0, 0, end - 0.5), end, true);
    }

    private Ground ground(JsonTree ground) throws AssetException {
        SceneKeys.GROUND.check(ground, version);
        List<Ground.Clearing> clearings = new ArrayList<>();
        for (JsonTree clearing : list(ground, "clearings", MOST_SHAPES)) {
            SceneKeys.CLEARING.check(clearing, version);
            double[] centre = ValueReader.coordinates(clearing.get("centre"), 2);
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
                List.copyOf(trails),
                ground.has("heights") ? terrain(ground.get("heights")) : null,
                ground.has("water") ? water(ground.get("water")) : null);
    }

    private Ground.Terrain terrain(JsonTree heights) throws AssetException {
        SceneKeys.HEIGHTS.check(heights, version);
        double low = number(heights, "low", 0, -FARTHEST, FARTHEST);
        double high = number(heights.get("high"), low, FARTHEST);
        double relief = Math.max(Math.abs(low), Math.abs(high));
        if (heights.has("function")) {
            HeightField function = references.function(
                    heights.allowOnly("function", "low", "high").get("function"));
            return new Ground.Terrain(
                    (x, z) -> {
                        double height = function.heightAt(x, z);
                        return height > low ? Math.min(high, height) : low;
                    },
                    relief);
        }
        Area place = ValueReader.area(heights.get("area"));
        return new Ground.Terrain(references.grey(heights.get("image")).heights(place, low, high)::height, relief);
    }

    private Ground.Water water(JsonTree water) throws AssetException {
        SceneKeys.WATER.check(water, version);
        return new Ground.Water(number(water, "level", 0, -FARTHEST, FARTHEST), color(water, "color", 0x2A6080));
    }

    private void addTrails(JsonTree path, List<Ground.Trail> dest) throws AssetException {
        SceneKeys.PATH.check(path, version);
        double width = number(path, "width", 1.5, 0.01, 100);
        List<JsonTree> points = path.get("points").asList();
        if (points.size() < 2 || dest.size() + points.size() > MOST_SHAPES) {
            throw path.get("points")
                    .error("has " + points.size() + " points; need at least 2, and at most " + MOST_SHAPES
                            + " in all paths");
        }
        for (int i = 1; i < points.size(); i++) {
            double[] from = ValueReader.coordinates(points.get(i - 1), 2);
            double[] to = ValueReader.coordinates(points.get(i), 2);
            dest.add(new Ground.Trail(from[0], from[1], to[0], to[1], width));
        }
    }

    private PlacedProp prop(JsonTree prop) throws AssetException {
        SceneKeys.PROP.check(prop, version);
        Vector3f at = ValueReader.position(prop);
        return new PlacedProp(
                references.prop(prop.get("model")),
                at.x,
                at.y,
                at.z,
                Math.toRadians(ValueReader.turn(prop)),
                ValueReader.scale(prop),
                color(prop, "tint", WHITE));
    }

    private Lamp lamp(JsonTree lamp) throws AssetException {
        SceneKeys.LAMP.check(lamp, version);
        Vector3f at = ValueReader.position(lamp);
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
