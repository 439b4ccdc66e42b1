package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import java.util.List;
import java.util.Map;

/** Reads our JSON. */
public final class JsonEffectReader {
    public static final String FORMAT = "karakuri-effect";
    static final int VERSION = 2;
    public static final List<String> KEYS =
            List.of("$schema", "format", "version", "prewarm", "planar", "target", "emitters", "meshes", "images");

    private JsonEffectReader() {}

    public static Effect read(JsonTree root, LoadContext loading) throws AssetException {
        // A misspelt "format" or "version" is best reported as that; a newer file's unknown keys are not.
        if (root.has("format") && root.has("version")) {
            root.checkFormat(FORMAT, VERSION);
        }
        root.allowOnly(KEYS).checkFormat(FORMAT, VERSION);
        Effect.Builder builder = Effect.builder().planar(root.booleanOr("planar", false));
        if (root.has("prewarm")) {
            JsonValues.checked(root.get("prewarm"), value -> builder.prewarm(value.asFloat()));
        }
        if (root.has("target")) {
            float[] target = root.get("target").asFloats(3);
            JsonValues.checked(root.get("target"), value -> builder.target(target[0], target[1], target[2]));
        }
        if (root.has("meshes")) {
            for (Map.Entry<String, JsonTree> mesh : root.get("meshes").asMap().entrySet()) {
                loading.embed(
                        JsonValues.checked(mesh.getValue(), parts -> JsonGeometries.readMesh(mesh.getKey(), parts)));
            }
        }
        List<JsonTree> emitters = root.get("emitters").asList();
        for (int i = 0; i < emitters.size(); i++) {
            String name = emitters.get(i).stringOr("name", "emitter " + (i + 1));
            JsonValues.checked(emitters.get(i), value -> builder.add(emitter(name, value, loading)));
        }
        Effect effect = JsonValues.checked(root.get("emitters"), value -> builder.build());
        if (root.has("images")) {
            for (Map.Entry<String, JsonTree> image : root.get("images").asMap().entrySet()) {
                loading.embed(
                        image.getKey(),
                        image.getValue().asString(),
                        image.getValue().line());
            }
        }
        return effect;
    }

    private static EffectEmitter emitter(String name, JsonTree object, LoadContext loading) throws AssetException {
        object.allowOnly(EmitterKeys.names());
        EmitterBuilder builder = EffectEmitter.builder(name);
        for (EmitterKeys.Key key : EmitterKeys.ALL) {
            if (object.has(key.name())) {
                JsonValues.checked(object.get(key.name()), value -> key.reader().read(builder, value, loading));
            }
        }
        return builder.build();
    }
}
