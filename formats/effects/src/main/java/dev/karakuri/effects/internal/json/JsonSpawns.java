package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.particles.Spawn;
import java.util.List;
import java.util.Map;

/** Shapes in our JSON, read and written. */
final class JsonSpawns {
    private static final List<String> SHAPES = List.of("point", "sphere", "cone", "box", "ring", "circle", "line");
    private static final List<String> KEYS =
            List.of("shape", "radius", "innerRadius", "angle", "size", "end", "arc", "half", "hollow");

    private JsonSpawns() {}

    static Spawn read(JsonTree value) throws AssetException {
        String shape = value.allowOnly(KEYS).get("shape").asOneOf(SHAPES);
        return switch (shape) {
            case "point" -> {
                value.allowOnly("shape");
                yield Spawn.point();
            }
            case "sphere" -> {
                float innerRadius = value.allowOnly("shape", "radius", "innerRadius", "half")
                        .floatOr("innerRadius", 0);
                float radius = value.get("radius").asFloat();
                yield value.booleanOr("half", false)
                        ? Spawn.hemisphere(innerRadius, radius)
                        : Spawn.sphere(innerRadius, radius);
            }
            case "cone" -> {
                value.allowOnly("shape", "radius", "angle");
                yield Spawn.cone(value.floatOr("radius", 0), value.get("angle").asFloat());
            }
            case "box" -> {
                float[] size =
                        value.allowOnly("shape", "size", "hollow").get("size").asFloats(3);
                yield value.booleanOr("hollow", false)
                        ? Spawn.hollowBox(size[0], size[1], size[2])
                        : Spawn.box(size[0], size[1], size[2]);
            }
            case "line" -> {
                float[] end = value.allowOnly("shape", "end").get("end").asFloats(3);
                yield Spawn.line(end[0], end[1], end[2]);
            }
            default -> readAnnulus(value, shape.equals("ring"));
        };
    }

    private static Spawn readAnnulus(JsonTree value, boolean level) throws AssetException {
        value.allowOnly("shape", "radius", "innerRadius", "arc");
        float innerRadius = value.floatOr("innerRadius", 0);
        float radius = value.get("radius").asFloat();
        float[] arc = value.has("arc") ? value.get("arc").asFloats(2) : new float[] {0, 360};
        return (level ? Spawn.ring(innerRadius, radius) : Spawn.circle(innerRadius, radius)).arc(arc[0], arc[1]);
    }

    static Object write(Spawn spawn) {
        Map<String, Object> written = JsonValues.object("shape", JsonTree.nameOf(spawn.kind()));
        written.putAll(
                switch (spawn.kind()) {
                    case POINT -> JsonValues.object();
                    case SPHERE, RING, CIRCLE ->
                        JsonValues.object("innerRadius", spawn.innerRadius(), "radius", spawn.radius());
                    case CONE -> JsonValues.object("radius", spawn.radius(), "angle", spawn.toDegrees());
                    case BOX -> JsonValues.object("size", JsonValues.write(spawn.size()));
                    case LINE -> JsonValues.object("end", JsonValues.write(spawn.size()));
                    case CUSTOM ->
                        throw new IllegalArgumentException(
                                "an emitter has a caller's own shape, which no file can hold");
                });
        boolean annulus = spawn.kind() == Spawn.Kind.RING || spawn.kind() == Spawn.Kind.CIRCLE;
        if (annulus && (spawn.fromDegrees() != 0 || spawn.toDegrees() != 360)) {
            written.put("arc", List.of(spawn.fromDegrees(), spawn.toDegrees()));
        }
        if (spawn.kind() == Spawn.Kind.SPHERE && spawn.toDegrees() > 0) {
            written.put("half", true);
        }
        if (spawn.isHollow()) {
            written.put("hollow", true);
        }
        return written;
    }
}
