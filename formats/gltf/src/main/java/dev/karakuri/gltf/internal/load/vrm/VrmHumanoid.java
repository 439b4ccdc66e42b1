package dev.karakuri.gltf.internal.load.vrm;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The table of human bones that a VRM or a VRM animation has. */
public final class VrmHumanoid {
    private VrmHumanoid() {}

    /** The node of each part; empty for a file without a table. */
    public static Map<HumanBone, Integer> read(GltfFile file, NodeTree tree, Warnings warnings) throws AssetException {
        Map<String, JsonTree> entries = new LinkedHashMap<>();
        JsonTree table = GltfFile.find(file.vrm1 != null ? file.vrm1 : file.vrma, "humanoid", "humanBones");
        if (table != null) {
            entries.putAll(table.asMap());
        }
        for (JsonTree entry : GltfFile.listAt(file.vrm0, "humanoid", "humanBones")) {
            entries.putIfAbsent(entry.stringOr("bone", ""), entry);
        }
        // VRM 0.x and the drafts of 1.0 call the thumb's bones proximal, intermediate and distal.
        boolean oldThumbs = file.vrm0 != null || entries.containsKey("leftThumbIntermediate");
        Map<HumanBone, Integer> parts = new EnumMap<>(HumanBone.class);
        entries.forEach((name, entry) ->
                warnings.attempt("bad-reference", "a human bone names no node; left it out", () -> {
                    HumanBone part = HumanBone.ofVrmName(
                            oldThumbs
                                    ? name.replace("ThumbProximal", "ThumbMetacarpal")
                                            .replace("ThumbIntermediate", "ThumbProximal")
                                    : name);
                    JsonTree node = GltfFile.reference(entry, "node");
                    if (part != null && node != null) {
                        parts.put(part, tree.index(node));
                    }
                }));
        return parts;
    }
}
