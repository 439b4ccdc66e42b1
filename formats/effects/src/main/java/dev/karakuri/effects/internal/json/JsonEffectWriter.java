package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes our JSON as a person would: one setting a line, and none that has its default. */
public final class JsonEffectWriter {
    private JsonEffectWriter() {}

    public static String write(Loaded<Effect> loaded) {
        Effect effect = loaded.asset();
        List<String> members = new ArrayList<>();
        members.add(member("format", JsonEffectReader.FORMAT));
        List<Map<String, Object>> emitters = effect.emitters().stream()
                .map(emitter -> settings(emitter, loaded.images()))
                .toList();
        boolean aimed = !effect.target().equals(0, 1, 0);
        members.add(member("version", aimed ? 2 : Versions.neededBy(emitters)));
        if (effect.prewarm() > 0) {
            members.add(member("prewarm", effect.prewarm()));
        }
        if (effect.isPlanar()) {
            members.add(member("planar", true));
        }
        if (aimed) {
            members.add(member("target", JsonValues.write(effect.target())));
        }
        members.add("\"emitters\": "
                + block("[", emitters.stream().map(JsonEffectWriter::emitter).toList(), "]", 1));
        List<String> meshes = new ArrayList<>();
        JsonGeometries.writeMeshes(effect).forEach((name, parts) -> meshes.add(member(name, parts)));
        if (!meshes.isEmpty()) {
            members.add("\"meshes\": " + block("{", meshes, "}", 1));
        }
        List<String> images = new ArrayList<>();
        loaded.images()
                .forEach((name, image) ->
                        images.add(member(name, Base64.getEncoder().encodeToString(Images.encodePng(image)))));
        if (!images.isEmpty()) {
            members.add("\"images\": " + block("{", images, "}", 1));
        }
        return block("{", members, "}", 0) + "\n";
    }

    private static String emitter(Map<String, Object> settings) {
        List<String> members = new ArrayList<>();
        settings.forEach((key, value) -> members.add(member(key, value)));
        return block("{", members, "}", 2);
    }

    private static Map<String, Object> settings(EffectEmitter emitter, Map<String, ArgbImage> images) {
        EffectEmitter defaults = EffectEmitter.builder("").build();
        Map<String, Object> settings = JsonValues.object("name", emitter.name());
        for (EmitterKeys.Key key : EmitterKeys.ALL) {
            Object value = key.writer().write(emitter);
            if (value != null && !value.equals(key.writer().write(defaults))) {
                settings.put(key.name(), value);
            }
        } // A file that holds its image, and that image's aspect, says all without a key that older releases lack.
        ArgbImage image = emitter.textures().isEmpty()
                ? null
                : images.get(emitter.textures().get(0));
        if (image != null && emitter.aspect() == image.height() / (float) image.width()) {
            settings.remove("regionAspect");
        }
        return settings;
    }

    private static String block(String open, List<String> lines, String close, int depth) {
        String indent = "\n" + "  ".repeat(depth);
        return open + indent + "  " + String.join("," + indent + "  ", lines) + indent + close;
    }

    private static String member(Object key, Object value) {
        return inline(key) + ": " + inline(value);
    }

    private static String inline(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> member(entry.getKey(), entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(JsonEffectWriter::inline).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof String text) {
            return JsonObject.quote(text);
        }
        return value instanceof Float number && number == number.intValue()
                ? Integer.toString(number.intValue())
                : value.toString();
    }
}
