package dev.karakuri.gltf.internal.load.node;

import dev.karakuri.animation.Bone;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A file's nodes as a forest. Node n becomes bone n, under a name that no other has. */
public final class NodeTree {
    private static final int MOST_NODES = 100_000;

    public final List<JsonTree> nodes;

    private final int[] parents;
    private final boolean[] shown;
    private final String[] names;
    private final boolean facesBack;

    public NodeTree(GltfFile file, Warnings warnings) throws AssetException {
        nodes = file.list("nodes");
        if (nodes.size() > MOST_NODES) {
            throw file.root.get("nodes").mismatch("at most " + MOST_NODES);
        }
        facesBack = file.vrm0 != null;
        parents = new int[nodes.size()];
        link(warnings);
        cutLoops(warnings);
        shown = shown(file);
        names = names(file);
    }

    public int count() {
        return parents.length;
    }

    /** The node that an index names. */
    public int index(JsonTree index) throws AssetException {
        return GltfFile.index(index, count(), "nodes");
    }

    public int parent(int node) {
        return parents[node];
    }

    public String name(int node) {
        return names[node];
    }

    /** Whether it is in the default scene. */
    public boolean isShown(int node) {
        return shown[node];
    }

    /** Whether it is turned half round, as the roots of a VRM 0.x are, so that the character faces +Z like all others. */
    public boolean isTurned(int node) {
        return facesBack && parents[node] < 0;
    }

    /** Starts the node's bone. */
    public Bone.Builder bone(int node, Warnings warnings) throws AssetException {
        NodeTransform local = NodeTransform.of(nodes.get(node), warnings);
        if (isTurned(node)) {
            local = local.turned();
        }
        return Bone.builder(names[node])
                .parent(parents[node])
                .node(local.translation(), local.rotation(), local.scale());
    }

    private void link(Warnings warnings) throws AssetException {
        Arrays.fill(parents, -1);
        for (int node = 0; node < parents.length; node++) {
            for (JsonTree child : nodes.get(node).listOrEmpty("children")) {
                if (parents[index(child)] < 0) {
                    parents[index(child)] = node;
                } else {
                    warnings.note("bad-reference", child, "a node has a second parent; it stays with the first");
                }
            }
        }
    }

    private void cutLoops(Warnings warnings) {
        int[] reachedFrom = new int[parents.length];
        for (int start = 0; start < parents.length; start++) {
            int node = start;
            while (node >= 0 && reachedFrom[node] == 0) {
                reachedFrom[node] = start + 1;
                node = parents[node];
            }
            if (node >= 0 && reachedFrom[node] == start + 1) {
                parents[node] = -1;
                warnings.note("parent-loop", nodes.get(node), "a node is its own ancestor; made it a root");
            }
        }
    }

    /** A file without scenes shows every node. */
    private boolean[] shown(GltfFile file) throws AssetException {
        boolean[] in = new boolean[parents.length];
        JsonTree scene = file.defaultScene();
        if (scene == null) {
            Arrays.fill(in, true);
            return in;
        }
        boolean[] known = new boolean[parents.length];
        for (JsonTree root : scene.listOrEmpty("nodes")) {
            in[index(root)] = true;
            known[index(root)] = true;
        }
        for (int start = 0; start < parents.length; start++) {
            int above = start;
            while (above >= 0 && !known[above]) {
                above = parents[above];
            }
            for (int node = start; node != above; node = parents[node]) {
                known[node] = true;
                in[node] = above >= 0 && in[above];
            }
        }
        return in;
    }

    /**
     * Where names repeat, a skin's joint keeps its own before any other node, and a mesh comes last: a mesh and a bone
     * are often both called Head, and clips from another file mean the bone.
     */
    private String[] names(GltfFile file) throws AssetException {
        int[] ranks = new int[parents.length];
        List<String> given = new ArrayList<>();
        for (int node = 0; node < ranks.length; node++) {
            given.add(nodes.get(node).stringOr("name", ""));
            ranks[node] = GltfFile.reference(nodes.get(node), "mesh") == null ? 1 : 2;
        }
        for (JsonTree skin : file.list("skins")) {
            for (JsonTree joint : skin.listOrEmpty("joints")) {
                if (joint.asInt() != -1) {
                    ranks[index(joint)] = 0;
                }
            }
        }
        UniqueNames unique = new UniqueNames(given);
        String[] result = new String[ranks.length];
        for (int rank = 0; rank <= 2; rank++) {
            for (int node = 0; node < ranks.length; node++) {
                if (ranks[node] == rank) {
                    result[node] = unique.take(given.get(node), "node_" + node);
                }
            }
        }
        return result;
    }
}
