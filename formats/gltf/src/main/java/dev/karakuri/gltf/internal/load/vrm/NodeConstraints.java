package dev.karakuri.gltf.internal.load.vrm;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.BoneConstraint;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.List;
import org.joml.Vector3f;

/** Reads {@code VRMC_node_constraint}. */
public final class NodeConstraints {
    private static final List<String> ROLL_AXES = List.of("X", "Y", "Z");
    private static final List<String> AIM_AXES =
            List.of("PositiveX", "PositiveY", "PositiveZ", "NegativeX", "NegativeY", "NegativeZ");

    private NodeConstraints() {}

    /** Gives a node's bone its constraint, if it has one. */
    public static void read(NodeTree tree, int node, Bone.Builder bone, Warnings warnings) throws AssetException {
        JsonTree kinds = GltfFile.find(tree.nodes.get(node), "extensions", "VRMC_node_constraint", "constraint");
        if (kinds == null) {
            return;
        }
        warnings.attempt("bad-constraint", "a node constraint could not be read; left it out", () -> {
            JsonTree rule = kinds.get(kinds.has("roll") ? "roll" : kinds.has("aim") ? "aim" : "rotation");
            int source = tree.index(rule.get("source"));
            if (source == node) {
                throw rule.get("source").mismatch("another node than its own");
            }
            float weight = Math.max(0, Math.min(1, rule.floatOr("weight", 1)));
            if (kinds.has("roll")) {
                bone.constraint(BoneConstraint.roll(source, axis(rule.get("rollAxis"), ROLL_AXES), weight));
            } else if (kinds.has("aim")) {
                bone.constraint(BoneConstraint.aim(source, axis(rule.get("aimAxis"), AIM_AXES), weight));
            } else {
                bone.constraint(BoneConstraint.rotation(source, weight));
            }
        });
    }

    private static Vector3f axis(JsonTree name, List<String> names) throws AssetException {
        int index = names.indexOf(name.asOneOf(names));
        return new Vector3f().setComponent(index % 3, index < 3 ? 1 : -1);
    }
}
