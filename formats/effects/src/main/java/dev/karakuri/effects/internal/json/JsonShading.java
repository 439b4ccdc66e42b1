package dev.karakuri.effects.internal.json;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.ParticleShading;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An emitter's shading and its light in our JSON, read and written. */
final class JsonShading {
    private JsonShading() {}

    static EmitterBuilder read(EmitterBuilder emitter, JsonTree value) throws AssetException {
        value.allowOnly(
                "emissive",
                "dissolve",
                "noise",
                "edge",
                "mask",
                "scroll",
                "tiles",
                "lit",
                "distortion",
                "colorPremultiplied");
        ParticleShading.Builder shading = ParticleShading.builder();
        for (Map.Entry<String, JsonTree> member : value.asMap().entrySet()) {
            JsonValues.checked(member.getValue(), each -> switch (member.getKey()) {
                case "emissive" -> shading.emissive(JsonValues.quantity(each));
                case "dissolve" -> shading.dissolve(JsonValues.quantity(each));
                case "noise" -> shading.noise(each.asString());
                case "edge" -> shading.edge(JsonValues.color(each));
                case "mask" -> shading.mask(each.asString());
                case "scroll" -> shading.scroll(each.asFloats(2)[0], each.asFloats(2)[1]);
                case "tiles" -> shading.tiles(each.asFloats(2)[0], each.asFloats(2)[1]);
                case "lit" -> shading.lit(each.asBoolean());
                case "colorPremultiplied" -> shading.colorPremultiplied(each.asBoolean());
                default -> shading.distortion(each.asFloat());
            });
        }
        return emitter.shading(shading.build());
    }

    static Object write(EffectEmitter emitter) {
        Map<String, Object> written = settings(emitter.shading());
        written.entrySet().removeAll(settings(ParticleShading.builder().build()).entrySet());
        return written;
    }

    private static Map<String, Object> settings(ParticleShading shading) {
        Map<String, Object> all = JsonValues.object(
                "emissive", JsonValues.write(shading.emissive()), "dissolve", JsonValues.write(shading.dissolve()));
        if (shading.noise() != null) {
            all.put("noise", shading.noise());
        }
        all.put("edge", JsonValues.write(shading.edge()));
        if (shading.mask() != null) {
            all.put("mask", shading.mask());
        }
        all.put("scroll", List.of(shading.scroll().x(), shading.scroll().y()));
        all.put("tiles", List.of(shading.tiles().x(), shading.tiles().y()));
        all.put("lit", shading.isLit());
        all.put("distortion", shading.distortion());
        all.put("colorPremultiplied", shading.isColorPremultiplied());
        return all;
    }

    static EmitterBuilder readLight(EmitterBuilder builder, JsonTree value) throws AssetException {
        value.allowOnly("intensity", "range");
        return builder.light(
                JsonValues.quantity(value.get("intensity")), value.get("range").asFloat());
    }

    static @Nullable Object writeLight(EffectEmitter emitter) {
        return emitter.lightRange() == 0
                ? null
                : JsonValues.object("intensity", JsonValues.write(emitter.light()), "range", emitter.lightRange());
    }
}
