package dev.karakuri.cli.tuning;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One line of an emitter's settings.
 *
 * @param depth how far it is nested
 * @param values numbers, colours, flags or words that stand side by side; or one curve; or none for a heading
 * @param quantity the plain number or range that can be given a curve, or null
 */
public record Setting(
        String label,
        int depth,
        List<JsonTree> values,
        boolean isCurve,
        @Nullable JsonTree quantity) {
    /** The keys that run over a life, and so are worth a curve. */
    private static final Set<String> CURVED = Set.of(
            "rate",
            "speed",
            "size",
            "height",
            "angle",
            "spin",
            "alpha",
            "strength",
            "emissive",
            "dissolve",
            "intensity",
            "tumble");

    /** What can be added to an emitter that lacks it, with a value that changes nothing. */
    private static final List<List<String>> DEFAULTS = List.of(
            List.of("rate", "0"),
            List.of("life", "1"),
            List.of("speed", "0"),
            List.of("gravity", "[0, 0, 0]"),
            List.of("drag", "0"),
            List.of("size", "1"),
            List.of("angle", "0"),
            List.of("spin", "0"),
            List.of("alpha", "{\"to\": 1, \"curve\": \"puff\"}"),
            List.of("color", "[\"#ffffff\", \"#ffffff\"]"));

    private static final int MOST_IN_A_LINE = 4;

    /** All that an emitter's JSON says, in its order. */
    public static List<Setting> of(JsonTree emitter) throws AssetException {
        List<Setting> settings = new ArrayList<>();
        for (Map.Entry<String, JsonTree> member : emitter.asMap().entrySet()) {
            if (!member.getKey().equals("name")) {
                collect(member.getKey(), member.getValue(), 0, settings);
            }
        }
        return settings;
    }

    /** The usual keys that an emitter lacks, with their defaults as JSON. */
    public static Map<String, String> absentFrom(JsonTree emitter) {
        Map<String, String> absent = new LinkedHashMap<>();
        DEFAULTS.stream()
                .filter(pair -> !emitter.has(pair.get(0)))
                .forEach(pair -> absent.put(pair.get(0), pair.get(1)));
        return absent;
    }

    private static void collect(String label, JsonTree value, int depth, List<Setting> dest) throws AssetException {
        List<JsonTree> flat = value.isArray() ? value.asList() : List.of(value);
        if (label.equals("curve")) {
            dest.add(new Setting(label, depth, List.of(value), true, null));
        } else if (flat.size() <= MOST_IN_A_LINE
                && flat.stream().noneMatch(each -> each.isArray() || each.isObject())) {
            boolean bends =
                    CURVED.contains(label) && !value.path().matches(".*\\.(spawn\\.\\w+|forces\\[\\d+]\\.size)");
            dest.add(new Setting(label, depth, flat, false, bends ? value : null));
        } else {
            dest.add(new Setting(label, depth, List.of(), false, null));
            if (value.isObject()) {
                for (Map.Entry<String, JsonTree> member : value.asMap().entrySet()) {
                    collect(member.getKey(), member.getValue(), depth + 1, dest);
                }
            }
            for (int i = 0; value.isArray() && i < flat.size(); i++) {
                collect(Integer.toString(i + 1), flat.get(i), depth + 1, dest);
            }
        }
    }
}
