package dev.karakuri.gltf.internal.load.vrm;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A model's name, its authors and what they allow: from VRM's meta, or from what other files keep under "asset". */
public final class LicenceTerms {
    /** What VRM 1.0 says of a permission that a file leaves out. */
    private static final List<Map.Entry<String, String>> DEFAULTS = List.of(
            Map.entry("avatarPermission", "onlyAuthor"),
            Map.entry("allowExcessivelyViolentUsage", "false"),
            Map.entry("allowExcessivelySexualUsage", "false"),
            Map.entry("commercialUsage", "personalNonProfit"),
            Map.entry("allowPoliticalOrReligiousUsage", "false"),
            Map.entry("allowAntisocialOrHateUsage", "false"),
            Map.entry("creditNotation", "required"),
            Map.entry("allowRedistribution", "false"),
            Map.entry("modification", "prohibited"));

    private static final Set<String> NO_TERMS = Set.of("name", "title", "texture", "thumbnailImage");

    private LicenceTerms() {}

    public static void read(GltfFile file, CharacterModel.Builder model) throws AssetException {
        JsonTree asset = file.root.get("asset");
        Map<String, String> terms = new LinkedHashMap<>();
        JsonTree meta = GltfFile.find(file.vrm1 != null ? file.vrm1 : file.vrm0, "meta");
        if (meta != null) {
            for (Map.Entry<String, JsonTree> member : meta.asMap().entrySet()) {
                if (!NO_TERMS.contains(member.getKey())) {
                    terms.put(member.getKey(), text(member.getValue()));
                }
            }
        }
        if (file.vrm1 != null) {
            DEFAULTS.forEach(term -> terms.putIfAbsent(term.getKey(), term.getValue()));
        }
        terms.putIfAbsent("copyright", text(asset.find("copyright")));
        // These are where Sketchfab puts them.
        for (String key : List.of("author", "license", "source")) {
            terms.putIfAbsent(key, text(GltfFile.find(asset, "extras", key)));
        }
        terms.values().removeIf(String::isBlank);
        terms.forEach(model::term);
        String title = text(
                meta != null
                        ? meta.find(file.vrm1 != null ? "name" : "title")
                        : GltfFile.find(asset, "extras", "title"));
        model.name(title.isBlank() ? Names.stem(file.location.name()) : title)
                .comment(text(GltfFile.find(asset, "extras", "comment")));
    }

    private static String text(@Nullable JsonTree value) throws AssetException {
        if (value == null || value.isObject() || value.isNull()) {
            return "";
        }
        if (!value.isArray()) {
            return value.isString() ? value.asString() : value.toString();
        }
        List<String> parts = new ArrayList<>();
        for (JsonTree element : value.asList()) {
            parts.add(text(element));
        }
        return String.join(", ", parts);
    }
}
