package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.particles.Burst;
import dev.karakuri.particles.ColliderShape;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Force;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Impact;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Thrust;
import dev.karakuri.particles.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The settings of an emitter that are objects or lists of their own in our JSON, each read and written. */
final class JsonParts {
    private JsonParts() {}

    static EmitterBuilder readParent(EmitterBuilder builder, JsonTree value) throws AssetException {
        value.allowOnly("name", "on");
        return builder.parent(value.get("name").asString(), value.get("on").asEnum(Trigger.class));
    }

    static @Nullable Object writeParent(EffectEmitter emitter) {
        String parent = emitter.parent();
        return parent == null ? null : JsonValues.object("name", parent, "on", JsonTree.nameOf(emitter.trigger()));
    }

    static EmitterBuilder readBursts(EmitterBuilder builder, JsonTree value) throws AssetException {
        for (JsonTree burst : value.asList()) {
            JsonTree count = burst.allowOnly("time", "count").get("count");
            List<JsonTree> ends = count.isArray() ? pair(count) : List.of(count, count);
            JsonValues.checked(
                    burst,
                    each -> builder.burst(
                            each.floatOr("time", 0),
                            ends.get(0).asInt(),
                            ends.get(1).asInt()));
        }
        return builder;
    }

    static Object writeBursts(EffectEmitter emitter) {
        List<Object> bursts = new ArrayList<>();
        for (Burst burst : emitter.bursts()) {
            Object count = burst.minCount() == burst.maxCount()
                    ? (Object) burst.minCount()
                    : List.of(burst.minCount(), burst.maxCount());
            bursts.add(JsonValues.object("time", burst.seconds(), "count", count));
        }
        return bursts;
    }

    static EmitterBuilder readDirection(EmitterBuilder builder, JsonTree value) throws AssetException {
        float[] axis = value.allowOnly("axis", "spread").get("axis").asFloats(3);
        return builder.direction(axis[0], axis[1], axis[2], value.floatOr("spread", 0));
    }

    static @Nullable Object writeDirection(EffectEmitter emitter) {
        Vector3fc axis = emitter.direction();
        return axis == null ? null : JsonValues.object("axis", JsonValues.write(axis), "spread", emitter.spread());
    }

    static EmitterBuilder readForces(EmitterBuilder builder, JsonTree value) throws AssetException {
        for (JsonTree force : value.asList()) {
            builder.force(JsonValues.checked(force, JsonParts::readForce));
        }
        return builder;
    }

    private static Force readForce(JsonTree value) throws AssetException {
        value.allowOnly("kind", "strength", "position", "radius", "axis", "size", "frequency");
        Force.Kind kind = value.get("kind").asEnum(Force.Kind.class);
        Quantity strength = JsonValues.quantity(value.get("strength"));
        if (kind == Force.Kind.TURBULENCE) {
            value.allowOnly("kind", "strength", "size", "frequency");
            return Force.turbulence(strength, value.floatOr("size", 1), value.floatOr("frequency", 0));
        }
        Force force;
        if (kind == Force.Kind.VORTEX) {
            value.allowOnly("kind", "strength", "position", "radius", "axis");
            float[] axis = value.has("axis") ? value.get("axis").asFloats(3) : new float[] {0, 1, 0};
            force = Force.vortex(strength, axis[0], axis[1], axis[2]);
        } else {
            value.allowOnly("kind", "strength", "position", "radius");
            force = Force.attractor(strength);
        }
        float[] position = value.has("position") ? value.get("position").asFloats(3) : new float[3];
        return force.at(position[0], position[1], position[2]).within(value.floatOr("radius", 0));
    }

    static Object writeForces(EffectEmitter emitter) {
        List<Object> forces = new ArrayList<>();
        for (Force force : emitter.forces()) {
            Map<String, Object> written = JsonValues.object(
                    "kind", JsonTree.nameOf(force.kind()), "strength", JsonValues.write(force.strength()));
            if (force.kind() == Force.Kind.VORTEX) {
                written.put("axis", JsonValues.write(force.axis()));
            }
            written.putAll(
                    force.kind() == Force.Kind.TURBULENCE
                            ? JsonValues.object("size", force.size(), "frequency", force.frequency())
                            : JsonValues.object(
                                    "position", JsonValues.write(force.position()), "radius", force.size()));
            forces.add(written);
        }
        return forces;
    }

    static EmitterBuilder readThrusts(EmitterBuilder builder, JsonTree value) throws AssetException {
        for (JsonTree thrust : value.asList()) {
            builder.thrust(JsonValues.checked(thrust, JsonParts::readThrust));
        }
        return builder;
    }

    private static Thrust readThrust(JsonTree value) throws AssetException {
        Thrust.Kind kind = value.allowOnly("kind", "strength", "inclination", "azimuth")
                .get("kind")
                .asEnum(Thrust.Kind.class);
        Quantity strength = JsonValues.quantity(value.get("strength"));
        if (kind == Thrust.Kind.BROWNIAN) {
            value.allowOnly("kind", "strength");
            return Thrust.brownian(strength);
        }
        Quantity inclination =
                value.has("inclination") ? JsonValues.quantity(value.get("inclination")) : Quantity.of(0);
        Quantity azimuth = value.has("azimuth") ? JsonValues.quantity(value.get("azimuth")) : Quantity.of(0);
        return kind == Thrust.Kind.ALONG
                ? Thrust.along(strength, inclination, azimuth)
                : Thrust.around(strength, inclination, azimuth);
    }

    static Object writeThrusts(EffectEmitter emitter) {
        List<Object> thrusts = new ArrayList<>();
        for (Thrust thrust : emitter.thrusts()) {
            Map<String, Object> written = JsonValues.object(
                    "kind", JsonTree.nameOf(thrust.kind()), "strength", JsonValues.write(thrust.strength()));
            if (thrust.kind() != Thrust.Kind.BROWNIAN) {
                written.put("inclination", JsonValues.write(thrust.inclination()));
                written.put("azimuth", JsonValues.write(thrust.azimuth()));
            }
            thrusts.add(written);
        }
        return thrusts;
    }

    static EmitterBuilder readImpact(EmitterBuilder builder, JsonTree value) throws AssetException {
        value.allowOnly("kind", "restitution", "friction", "plane", "colliders");
        Impact impact;
        if (value.get("kind").asOneOf(List.of("bounce", "die")).equals("die")) {
            value.allowOnly("kind", "plane", "colliders");
            impact = Impact.die();
        } else {
            impact = Impact.bounce(value.floatOr("restitution", 0.5f), value.floatOr("friction", 0));
        }
        if (value.has("plane")) {
            JsonTree plane = value.get("plane").allowOnly("normal", "distance");
            float[] normal = plane.get("normal").asFloats(3);
            impact = impact.onPlane(normal[0], normal[1], normal[2], plane.floatOr("distance", 0));
        }
        for (JsonTree shape : value.listOrEmpty("colliders")) {
            impact = impact.with(JsonValues.checked(shape, JsonParts::readCollider));
        }
        return builder.impact(impact);
    }

    private static ColliderShape readCollider(JsonTree value) throws AssetException {
        ColliderShape.Kind kind = value.allowOnly("shape", "position", "radius", "size", "normal")
                .get("shape")
                .asEnum(ColliderShape.Kind.class);
        float[] at = value.has("position") ? value.get("position").asFloats(3) : new float[3];
        JsonTree measure = value.allowOnly("shape", "position", measureOf(kind)).get(measureOf(kind));
        if (kind == ColliderShape.Kind.SPHERE) {
            return ColliderShape.sphere(at[0], at[1], at[2], measure.asFloat());
        }
        float[] vector = measure.asFloats(3);
        return kind == ColliderShape.Kind.BOX
                ? ColliderShape.box(at[0], at[1], at[2], vector[0], vector[1], vector[2])
                : ColliderShape.plane(at[0], at[1], at[2], vector[0], vector[1], vector[2]);
    }

    private static Object writeCollider(ColliderShape shape) {
        Object measure = switch (shape.kind()) {
            case PLANE -> JsonValues.write(shape.normal());
            case SPHERE -> shape.radius();
            case BOX -> JsonValues.write(shape.size());
        };
        return JsonValues.object(
                "shape",
                JsonTree.nameOf(shape.kind()),
                "position",
                JsonValues.write(shape.position()),
                measureOf(shape.kind()),
                measure);
    }

    private static String measureOf(ColliderShape.Kind kind) {
        return switch (kind) {
            case PLANE -> "normal";
            case SPHERE -> "radius";
            case BOX -> "size";
        };
    }

    static @Nullable Object writeImpact(EffectEmitter emitter) {
        Impact impact = emitter.impact();
        if (impact == null) {
            return null;
        }
        Map<String, Object> written = impact.kills()
                ? JsonValues.object("kind", "die")
                : JsonValues.object(
                        "kind", "bounce", "restitution", impact.restitution(), "friction", impact.friction());
        Vector3fc normal = impact.normal();
        if (normal != null) {
            written.put("plane", JsonValues.object("normal", JsonValues.write(normal), "distance", impact.distance()));
        }
        if (!impact.shapes().isEmpty()) {
            written.put(
                    "colliders",
                    impact.shapes().stream().map(JsonParts::writeCollider).toList());
        }
        return written;
    }

    static EmitterBuilder readColor(EmitterBuilder builder, JsonTree value) throws AssetException {
        if (!value.isObject()) {
            return builder.color(JsonValues.gradient(value));
        }
        List<JsonTree> ends = pair(value.allowOnly("between").get("between"));
        return builder.color(JsonValues.gradient(ends.get(0)), JsonValues.gradient(ends.get(1)));
    }

    static Object writeColor(EffectEmitter emitter) {
        Object color = JsonValues.write(emitter.color());
        Gradient other = emitter.otherColor();
        return other == null ? color : JsonValues.object("between", List.of(color, JsonValues.write(other)));
    }

    static EmitterBuilder readPalette(EmitterBuilder builder, JsonTree value) throws AssetException {
        List<JsonTree> elements = value.asList();
        int[] colors = new int[elements.size()];
        for (int i = 0; i < colors.length; i++) {
            colors[i] = JsonValues.color(elements.get(i));
        }
        return builder.palette(colors);
    }

    static EmitterBuilder readTextures(EmitterBuilder builder, JsonTree value) throws AssetException {
        List<String> names = new ArrayList<>();
        for (JsonTree name : value.asList()) {
            names.add(name.asString());
        }
        return builder.textures(names.toArray(String[]::new));
    }

    static EmitterBuilder readGrid(EmitterBuilder builder, JsonTree value) throws AssetException {
        List<JsonTree> sides = pair(value);
        return builder.grid(sides.get(0).asInt(), sides.get(1).asInt());
    }

    private static List<JsonTree> pair(JsonTree value) throws AssetException {
        if (!value.isArray() || value.asList().size() != 2) {
            throw value.mismatch("a list of 2");
        }
        return value.asList();
    }
}
