package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleMesh;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Geometries and their meshes in our JSON, read and written. */
final class JsonGeometries {
    private static final List<String> KINDS = List.of("quad", "trail", "beam", "decal", "ring", "cylinder", "mesh");

    private JsonGeometries() {}

    static ParticleGeometry read(JsonTree value, LoadContext loading) throws AssetException {
        value.allowOnly("kind", "jitter", "segments", "flicker", "branches", "reach", "hole", "top", "model");
        String kind = value.get("kind").asOneOf(KINDS);
        return switch (kind) {
            case "beam" -> {
                value.allowOnly("kind", "jitter", "segments", "flicker", "branches");
                float jitter = value.floatOr("jitter", 0);
                yield ParticleGeometry.lightning(
                                jitter, value.intOr("segments", jitter > 0 ? 32 : 1), value.floatOr("flicker", 0))
                        .withBranches(value.intOr("branches", 0));
            }
            case "decal" ->
                ParticleGeometry.decal(value.allowOnly("kind", "reach").floatOr("reach", 1));
            case "ring" -> ParticleGeometry.ring(value.allowOnly("kind", "hole").floatOr("hole", 0.5f));
            case "cylinder" ->
                ParticleGeometry.cylinder(value.allowOnly("kind", "top").floatOr("top", 1));
            case "mesh" ->
                ParticleGeometry.of(loading.mesh(
                        value.allowOnly("kind", "model").get("model").asString(), value.line()));
            default -> {
                value.allowOnly("kind");
                yield kind.equals("trail") ? ParticleGeometry.trail() : ParticleGeometry.quad();
            }
        };
    }

    static Object write(ParticleGeometry geometry) {
        Map<String, Object> written = JsonValues.object("kind", JsonTree.nameOf(geometry.kind()));
        written.putAll(
                switch (geometry.kind()) {
                    case QUAD, TRAIL -> JsonValues.object();
                    case BEAM ->
                        JsonValues.object(
                                "jitter",
                                geometry.jitter(),
                                "segments",
                                geometry.segments(),
                                "flicker",
                                geometry.flicker(),
                                "branches",
                                geometry.branches());
                    case DECAL -> JsonValues.object("reach", geometry.reach());
                    case RING -> JsonValues.object("hole", geometry.hole());
                    case CYLINDER -> JsonValues.object("top", geometry.top());
                    case MESH ->
                        JsonValues.object(
                                "model", Objects.requireNonNull(geometry.mesh()).name());
                });
        return written;
    }

    static ParticleMesh readMesh(String name, JsonTree parts) throws AssetException {
        ParticleMesh.Builder mesh = ParticleMesh.builder(name);
        for (JsonTree part : parts.asList()) {
            part.allowOnly("texture", "color", "positions", "normals", "uvs", "indices");
            int vertices = part.get("positions").asList().size() / 3;
            List<JsonTree> given = part.get("indices").asList();
            int[] indices = new int[given.size()];
            for (int i = 0; i < indices.length; i++) {
                indices[i] = given.get(i).asInt();
            }
            JsonValues.checked(
                    part,
                    each -> mesh.add(
                            each.get("positions").asFloats(3 * vertices),
                            each.get("normals").asFloats(3 * vertices),
                            each.has("uvs") ? each.get("uvs").asFloats(2 * vertices) : new float[2 * vertices],
                            indices,
                            each.has("texture") ? each.get("texture").asString() : null,
                            each.has("color") ? JsonValues.color(each.get("color")) : 0xffffff));
        }
        return mesh.build();
    }

    /** An effect's meshes by name, each as a list of its parts. */
    static Map<String, Object> writeMeshes(Effect effect) {
        Map<String, Object> meshes = new LinkedHashMap<>();
        long numbers = 0;
        for (EffectEmitter emitter : effect.emitters()) {
            ParticleMesh mesh = emitter.geometry().mesh();
            if (mesh == null || emitter.geometry().kind() != ParticleGeometry.Kind.MESH) {
                continue;
            }
            List<Object> parts =
                    mesh.parts().stream().map(JsonGeometries::write).collect(Collectors.toList());
            Object earlier = meshes.put(mesh.name(), parts);
            if (earlier != null && !earlier.equals(parts)) {
                throw new IllegalArgumentException(
                        "two different meshes are named " + Text.quote(mesh.name()) + "; need a name for each");
            }
            numbers += earlier != null
                    ? 0
                    : mesh.parts().stream()
                            .mapToLong(part -> 4L * part.uvs().length + part.indices().length)
                            .sum();
        }
        if (numbers > Limits.JSON_VALUES * 9L / 10) {
            throw new IllegalArgumentException(
                    "its meshes come to " + numbers + " numbers; need at most " + Limits.JSON_VALUES * 9L / 10);
        }
        return meshes;
    }

    private static Object write(ParticleMesh.Part part) {
        Map<String, Object> written =
                part.texture() == null ? JsonValues.object() : JsonValues.object("texture", part.texture());
        written.putAll(JsonValues.object(
                "color",
                JsonValues.write(part.color()),
                "positions",
                list(part.positions()),
                "normals",
                list(part.normals()),
                "uvs",
                list(part.uvs()),
                "indices",
                Arrays.stream(part.indices()).boxed().collect(Collectors.toList())));
        return written;
    }

    private static List<Float> list(float[] values) {
        return IntStream.range(0, values.length).mapToObj(i -> values[i]).collect(Collectors.toList());
    }
}
