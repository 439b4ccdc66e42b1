package dev.karakuri.gltf.internal.load.vrm;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SpringChain;
import dev.karakuri.animation.SpringCollider;
import dev.karakuri.animation.SpringSettings;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.material.UnityValues;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** An avatar's spring bones and their colliders. One that cannot be read is left out, with a warning. For one use. */
public final class VrmSprings {
    private static final String CODE = "bad-spring";
    private static final String BAD_COLLIDER = "a collider could not be read; left it out";
    private static final String BAD_CHAIN = "a spring chain could not be read; left it out";

    /** What a bone of a chain, or a pairing of one with a collider, counts for. */
    private static final int PAIR_BYTES = 16;

    private final NodeTree tree;
    private final Budget budget;
    private final Warnings warnings;
    private final List<List<SpringCollider>> groups = new ArrayList<>();

    public VrmSprings(NodeTree tree, Budget budget, Warnings warnings) {
        this.tree = tree;
        this.budget = budget;
        this.warnings = warnings;
    }

    public void read(GltfFile file, CharacterModel skeleton, CharacterModel.Builder model) throws AssetException {
        JsonTree current = GltfFile.extension(file.root, "VRMC_springBone");
        if (current != null && file.vrm0 == null) {
            readGroups(current);
            for (JsonTree spring : current.listOrEmpty("springs")) {
                warnings.attempt(CODE, BAD_CHAIN, () -> chain(spring, model));
            }
            return;
        }
        for (JsonTree group : GltfFile.listAt(file.vrm0, "secondaryAnimation", "colliderGroups")) {
            readLegacyGroup(group);
        }
        for (JsonTree group : GltfFile.listAt(file.vrm0, "secondaryAnimation", "boneGroups")) {
            for (JsonTree root : group.listOrEmpty("bones")) {
                warnings.attempt(CODE, BAD_CHAIN, () -> legacyChain(group, root, skeleton, model));
            }
        }
    }

    private void readGroups(JsonTree springBone) throws AssetException {
        List<List<SpringCollider>> colliders = new ArrayList<>();
        for (JsonTree collider : springBone.listOrEmpty("colliders")) {
            List<SpringCollider> oneOrNone = new ArrayList<>();
            warnings.attempt(CODE, BAD_COLLIDER, () -> oneOrNone.add(collider(collider)));
            colliders.add(oneOrNone);
        }
        for (JsonTree group : springBone.listOrEmpty("colliderGroups")) {
            List<SpringCollider> members = new ArrayList<>();
            for (JsonTree index : group.listOrEmpty("colliders")) {
                warnings.attempt(
                        CODE,
                        BAD_COLLIDER,
                        () -> members.addAll(colliders.get(GltfFile.index(index, colliders.size(), "colliders"))));
            }
            groups.add(members);
        }
    }

    /** Where a collider has an extended shape, its plain one only stands in for that. */
    private SpringCollider collider(JsonTree collider) throws AssetException {
        JsonTree extended = GltfFile.find(collider, "extensions", "VRMC_springBone_extended_collider", "shape");
        JsonTree shapes = extended != null ? extended : collider.get("shape");
        JsonTree shape = shapes.get(shapes.has("plane") ? "plane" : shapes.has("capsule") ? "capsule" : "sphere");
        int bone = tree.index(collider.get("node"));
        Vector3f offset = new Vector3f(GltfFile.floatsOr(shape, "offset", 0, 0, 0));
        if (shapes.has("plane")) {
            return SpringCollider.plane(bone, offset, new Vector3f(GltfFile.floatsOr(shape, "normal", 0, 0, 1)));
        }
        float radius = notNegative(shape, "radius", 0);
        SpringCollider round = shapes.has("capsule")
                ? SpringCollider.capsule(bone, offset, new Vector3f(GltfFile.floatsOr(shape, "tail", 0, 0, 0)), radius)
                : SpringCollider.sphere(bone, offset, radius);
        return shape.booleanOr("inside", false) ? round.inside() : round;
    }

    /** The last joint is only the tail of the one before. */
    private void chain(JsonTree spring, CharacterModel.Builder model) throws AssetException {
        List<JsonTree> joints = spring.listOrEmpty("joints");
        if (joints.size() < 2) {
            return;
        }
        SpringChain.Builder chain = start(
                spring,
                spring.stringOr("name", tree.name(tree.index(joints.get(0).get("node")))),
                joints.size());
        for (int i = 0; i + 1 < joints.size(); i++) {
            JsonTree joint = joints.get(i);
            Vector3f gravity = new Vector3f(GltfFile.floatsOr(joint, "gravityDir", 0, -1, 0));
            chain.joint(
                    tree.index(joint.get("node")),
                    tree.index(joints.get(i + 1).get("node")),
                    settings(joint, "stiffness", gravity));
        }
        model.springChain(chain.build());
    }

    private void readLegacyGroup(JsonTree group) throws AssetException {
        List<SpringCollider> members = new ArrayList<>();
        for (JsonTree collider : group.listOrEmpty("colliders")) {
            warnings.attempt(
                    CODE,
                    BAD_COLLIDER,
                    () -> members.add(SpringCollider.sphere(
                            tree.index(group.get("node")),
                            UnityValues.vector(collider.find("offset")),
                            notNegative(collider, "radius", 0))));
        }
        groups.add(members);
    }

    /** In VRM 0.x a chain is a node and all below it. */
    private void legacyChain(JsonTree group, JsonTree root, CharacterModel skeleton, CharacterModel.Builder model)
            throws AssetException {
        // UniVRM writes -1 for a bone that was deleted.
        if (root.asInt() == -1) {
            return;
        }
        int bone = tree.index(root);
        budget.spend(tree.count(), 4 * PAIR_BYTES);
        Vector3f gravity = group.has("gravityDir")
                ? UnityValues.vector(group.get("gravityDir")).mul(-1, 1, -1)
                : new Vector3f(0, -1, 0);
        // The misspelling is the specification's.
        SpringSettings settings = settings(group, "stiffiness", gravity);
        model.springChain(
                start(group, tree.name(bone), 1).tree(skeleton, bone, settings).build());
    }

    private SpringChain.Builder start(JsonTree spring, String name, int joints) throws AssetException {
        SpringChain.Builder chain = SpringChain.builder(name);
        JsonTree center = GltfFile.reference(spring, "center");
        if (center != null) {
            chain.center(tree.index(center));
        }
        for (JsonTree index : spring.listOrEmpty("colliderGroups")) {
            budget.spend(1, PAIR_BYTES);
            warnings.attempt(CODE, BAD_COLLIDER, () -> {
                List<SpringCollider> group = groups.get(GltfFile.index(index, groups.size(), "colliderGroups"));
                budget.spend((long) joints * group.size(), PAIR_BYTES);
                group.forEach(chain::collider);
            });
            budget.check();
        }
        return chain;
    }

    private static SpringSettings settings(JsonTree joint, String stiffness, Vector3f gravity) throws AssetException {
        return SpringSettings.builder()
                .stiffness(notNegative(joint, stiffness, 1))
                .drag(Math.min(1, notNegative(joint, "dragForce", 0.5f)))
                .gravity(joint.floatOr("gravityPower", 0))
                .gravityDirection(gravity.x, gravity.y, gravity.z)
                .radius(notNegative(joint, "hitRadius", 0))
                .build();
    }

    private static float notNegative(JsonTree owner, String key, float fallback) throws AssetException {
        return Math.max(0, owner.floatOr(key, fallback));
    }
}
