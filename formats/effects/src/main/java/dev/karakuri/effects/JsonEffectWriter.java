package dev.karakuri.effects;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes our JSON as a person would: one setting a line, and none that has its default. */
final class JsonEffectWriter {
    private JsonEffectWriter() {}

    static String write(Loaded<Effect> loaded) {
        Effect effect = loaded.asset();
        List<String> members = new ArrayList<>();
        members.add(member("format", JsonEffectReader.FORMAT));
        members.add(member("version", JsonEffectReader.VERSION));
        if (effect.prewarm() > 0) {
            members.add(member("prewarm", effect.prewarm()));
        }
        if (effect.isPlanar()) {
            members.add(member("planar", true));
        }
        members.add("\"emitters\": "
                + block(
                        "[",
                        effect.emitters().stream()
                                .map(JsonEffectWriter::emitter)
                                .toList(),
                        "]",
                        1));
        List<String> images = new ArrayList<>();
        loaded.images()
                .forEach((name, image) ->
                        images.add(member(name, Base64.getEncoder().encodeToString(Images.encodePng(image)))));
        if (!images.isEmpty()) {
            members.add("\"images\": " + block("{", images, "}", 1));
        }
        return block("{", members, "}", 0) + "\n";
    }

    private static String emitter(EffectEmitter emitter) {
        EffectEmitter defaults = EffectEmitter.builder("").build();
        List<String> members = new ArrayList<>(List.of(member("name", emitter.name())));
        for (EmitterKeys.Key key : EmitterKeys.ALL) {
            Object value = key.writer().write(emitter);
            if (value != null && !value.equals(key.writer().write(defaults))) {
                members.add(member(key.name(), value));
            }
        }
        return block("{", members, "}", 2);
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
            return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
        }
        return value instanceof Float number && number == number.intValue()
                ? Integer.toString(number.intValue())
                : value.toString();
    }
}
