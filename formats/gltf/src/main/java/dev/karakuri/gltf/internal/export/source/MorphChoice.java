package dev.karakuri.gltf.internal.export.source;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.export.sample.MorphUse;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import dev.karakuri.gltf.internal.export.write.GlbFile;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.clip.ClipReader;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.node.MorphTable;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which targets each of a file's meshes keeps, and the edits to all that counts its targets. */
final class MorphChoice {
    private final GltfFile source;
    private final NodeTree tree;
    private final MorphTable morphs;
    private final Accessors accessors;

    /** For each mesh that loses some, the targets that it keeps, in order. */
    private final Map<Integer, int[]> kept = new TreeMap<>();

    /** Weighs the recordings and the {@code own} animations that stay. */
    MorphChoice(
            GltfFile source,
            NodeTree tree,
            Accessors accessors,
            List<RecordedClip> recorded,
            List<JsonTree> own,
            int limit)
            throws AssetException {
        this.source = source;
        this.tree = tree;
        this.accessors = accessors;
        morphs = new MorphTable(source, tree, List.of(), source.budget());
        MorphUse use = MorphUse.of(recorded, morphs.first(tree.count()));
        for (JsonTree animation : own) {
            for (JsonTree channel : animation.listOrEmpty("channels")) {
                int node = weightedNode(channel);
                if (node >= 0 && morphs.targetCount(node) > limit) {
                    JsonTree sampler = ClipReader.samplerOf(channel, animation.listOrEmpty("samplers"));
                    use.add(
                            morphs.first(node),
                            morphs.targetCount(node),
                            accessors.floats(sampler.get("input"), 1),
                            accessors.floats(sampler.get("output"), 1));
                }
            }
        }
        for (int mesh = 0; mesh < source.list("meshes").size(); mesh++) {
            List<Integer> nodes = morphs.nodesOf(mesh);
            if (!nodes.isEmpty() && morphs.targetCount(nodes.get(0)) > limit) {
                kept.put(
                        mesh,
                        use.most(
                                nodes.stream().mapToInt(morphs::first).toArray(),
                                morphs.targetCount(nodes.get(0)),
                                limit));
            }
        }
    }

    /** The model's morphs for the targets that a node's mesh keeps. */
    int[] morphsOf(int node) throws AssetException {
        int[] targets = kept.get(meshOf(node));
        return (targets == null ? IntStream.range(0, morphs.targetCount(node)) : IntStream.of(targets))
                .map(target -> morphs.first(node) + target)
                .toArray();
    }

    /** The model's morphs that go. */
    IntStream dropped() {
        return kept.entrySet().stream()
                .flatMapToInt(mesh -> morphs.nodesOf(mesh.getKey()).stream()
                        .flatMapToInt(node -> IntStream.range(0, morphs.targetCount(node))
                                .filter(target -> Arrays.binarySearch(mesh.getValue(), target) < 0)
                                .map(target -> morphs.first(node) + target)));
    }

    /** Takes the targets that go out of meshes, nodes and VRM's expressions. */
    void edit(JsonEdits edits) throws AssetException {
        for (Map.Entry<Integer, int[]> choice : kept.entrySet()) {
            JsonTree mesh = source.list("meshes").get(choice.getKey());
            List<JsonTree> owners = new ArrayList<>(mesh.listOrEmpty("primitives"));
            owners.add(mesh);
            morphs.nodesOf(choice.getKey()).forEach(node -> owners.add(tree.nodes.get(node)));
            for (JsonTree owner : owners) {
                keepOnly(owner.find("targets"), choice.getValue(), edits);
                keepOnly(owner.find("weights"), choice.getValue(), edits);
                keepOnly(GltfFile.find(owner, "extras", "targetNames"), choice.getValue(), edits);
            }
        }
        for (JsonTree group : GltfFile.listAt(source.vrm0, "blendShapeMaster", "blendShapeGroups")) {
            for (JsonTree bind : group.listOrEmpty("binds")) {
                rebind(bind, bind.intOr("mesh", -1), edits);
            }
        }
        for (String kind : List.of("preset", "custom")) {
            for (JsonTree expression :
                    GltfFile.membersAt(source.vrm1, "expressions", kind).values()) {
                for (JsonTree bind : expression.listOrEmpty("morphTargetBinds")) {
                    rebind(bind, meshOf(bind.intOr("node", -1)), edits);
                }
            }
        }
    }

    /** Gives a channel of an animation that stays only the weights that stay, and returns its sampler if so. */
    @Nullable
    JsonTree edit(JsonTree channel, JsonTree animation, GlbFile file, JsonEdits edits) throws AssetException {
        int node = weightedNode(channel);
        int[] targets = kept.get(meshOf(node));
        if (targets == null) {
            return null;
        }
        JsonTree sampler = ClipReader.samplerOf(channel, animation.listOrEmpty("samplers"));
        float[] all = accessors.floats(sampler.get("output"), 1);
        int count = morphs.targetCount(node);
        float[] values = new float[all.length / count * targets.length];
        for (int at = 0; at < values.length; at++) {
            values[at] = all[at / targets.length * count + targets[at % targets.length]];
        }
        if (values.length == 0) {
            edits.omit(channel);
            return null;
        }
        edits.replace(sampler.get("output"), file.floats(values, 1, GlbFile.Use.OTHER));
        return sampler;
    }

    private int weightedNode(JsonTree channel) throws AssetException {
        JsonTree node = GltfFile.reference(channel.get("target"), "node");
        return node != null && channel.get("target").stringOr("path", "").equals("weights") ? tree.index(node) : -1;
    }

    private int meshOf(int node) throws AssetException {
        return node >= 0 && node < tree.count() ? tree.nodes.get(node).intOr("mesh", -1) : -1;
    }

    private void rebind(JsonTree bind, int mesh, JsonEdits edits) throws AssetException {
        int[] targets = kept.get(mesh);
        if (targets != null) {
            int place = Arrays.binarySearch(targets, bind.intOr("index", -1));
            if (place < 0) {
                edits.omit(bind);
            } else {
                edits.replace(bind.get("index"), place);
            }
        }
    }

    private static void keepOnly(@Nullable JsonTree list, int[] targets, JsonEdits edits) throws AssetException {
        List<JsonTree> elements = list != null && list.isArray() ? list.asList() : List.of();
        for (int target = 0; target < elements.size(); target++) {
            edits.omit(Arrays.binarySearch(targets, target) < 0 ? elements.get(target) : null);
        }
    }
}
