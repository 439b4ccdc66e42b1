package dev.karakuri.gltf.internal.load.node;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers and names a model's morphs: one for each target of each node's mesh. Where several nodes have a target of one
 * name, as a head and its teeth do, each is called {@code node.name}, and a group under the plain name drives them all.
 */
public final class MorphTable {
    private final int[] firsts;
    private final List<String> names = new ArrayList<>();
    private final List<Morph.Builder> morphs = new ArrayList<>();
    private final Map<Integer, List<Integer>> nodesOfMeshes = new HashMap<>();

    /** No morph gets one of the {@code reserved} names, which are those of the expressions that follow. */
    public MorphTable(GltfFile file, NodeTree tree, List<String> reserved, Budget budget) throws AssetException {
        firsts = new int[tree.count() + 1];
        List<List<String>> byMesh = new ArrayList<>();
        for (JsonTree mesh : file.list("meshes")) {
            byMesh.add(targetNames(mesh));
        }
        List<String> plain = new ArrayList<>();
        for (int node = 0; node < tree.count(); node++) {
            JsonTree mesh = GltfFile.reference(tree.nodes.get(node), "mesh");
            if (mesh != null) {
                List<String> targets = byMesh.get(file.index(mesh, "meshes"));
                for (String target : targets) {
                    budget.spend(
                            1,
                            Budget.OBJECT_BYTES
                                    + target.length()
                                    + tree.name(node).length());
                }
                plain.addAll(targets);
                nodesOfMeshes
                        .computeIfAbsent(mesh.asInt(), unused -> new ArrayList<>())
                        .add(node);
            }
            firsts[node + 1] = plain.size();
        }
        name(file, tree, plain, reserved);
    }

    /** The morph of a node's first target. */
    public int first(int node) {
        return firsts[node];
    }

    public int targetCount(int node) {
        return firsts[node + 1] - firsts[node];
    }

    public String name(int morph) {
        return names.get(morph);
    }

    /** The nodes that show a mesh. */
    public List<Integer> nodesOf(int mesh) {
        return nodesOfMeshes.getOrDefault(mesh, List.of());
    }

    /** Where a morph's entries are collected. */
    public Morph.Builder builder(int morph) {
        return morphs.get(morph);
    }

    /** Adds a morph after all others, and returns its index. */
    public int add(Morph.Builder morph) {
        morphs.add(morph);
        return morphs.size() - 1;
    }

    public void addTo(CharacterModel.Builder model) {
        morphs.forEach(morph -> model.morph(morph.build()));
    }

    private void name(GltfFile file, NodeTree tree, List<String> plain, List<String> reserved) throws AssetException {
        Map<String, List<Integer>> uses = new LinkedHashMap<>();
        for (int morph = 0; morph < plain.size(); morph++) {
            uses.computeIfAbsent(plain.get(morph), unused -> new ArrayList<>()).add(morph);
        }
        uses.remove("");
        reserved.forEach(uses::remove);
        UniqueNames unique = new UniqueNames(plain);
        reserved.forEach(name -> unique.take(name, name));
        for (int node = 0; node < tree.count(); node++) {
            List<JsonTree> weights = restWeights(file, tree.nodes.get(node));
            for (int target = 0; target < targetCount(node); target++) {
                String own = plain.get(first(node) + target);
                boolean alone = uses.getOrDefault(own, List.of()).size() == 1;
                String name = unique.take(alone ? own : "", tree.name(node) + "." + (own.isEmpty() ? target : own));
                names.add(name);
                morphs.add(Morph.builder(name, Morph.Kind.VERTEX)
                        .restWeight(
                                target < weights.size()
                                        ? Accessors.bounded(weights.get(target).asFloat())
                                        : 0));
            }
        }
        uses.forEach((name, members) -> {
            if (members.size() > 1) {
                Morph.Builder group = Morph.builder(name, Morph.Kind.GROUP);
                members.forEach(member -> group.member(member, 1));
                add(group);
            }
        });
    }

    private static List<JsonTree> restWeights(GltfFile file, JsonTree node) throws AssetException {
        JsonTree mesh = GltfFile.reference(node, "mesh");
        return (node.has("weights") || mesh == null ? node : file.entry(mesh, "meshes")).listOrEmpty("weights");
    }

    /** A name for each target, which is empty if it has none. Most exporters list them on the mesh, UniVRM on a primitive. */
    private static List<String> targetNames(JsonTree mesh) throws AssetException {
        int count = 0;
        JsonTree listed = GltfFile.find(mesh, "extras", "targetNames");
        for (JsonTree primitive : mesh.listOrEmpty("primitives")) {
            count = Math.max(count, primitive.listOrEmpty("targets").size());
            listed = listed != null ? listed : GltfFile.find(primitive, "extras", "targetNames");
        }
        List<JsonTree> given = listed != null && listed.isArray() ? listed.asList() : List.of();
        List<String> names = new ArrayList<>();
        for (int target = 0; target < count; target++) {
            boolean named = target < given.size() && given.get(target).isString();
            names.add(
                    named && !given.get(target).asString().isBlank()
                            ? given.get(target).asString()
                            : "");
        }
        return names;
    }
}
