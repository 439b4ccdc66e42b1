package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.ik.ChainSpec;
import dev.karakuri.animation.internal.skinning.PackedMesh;
import java.util.List;

/** Checks the references between a model's parts, so that no loop over them has to. */
final class ModelChecks {
    private ModelChecks() {}

    static void check(CharacterModel model, List<Bone> skeleton) {
        int bones = skeleton.size();
        reference("the mesh", "", "highest bone", model.mesh().packed.highestBone, -1, bones);
        for (PackedMesh.Joint joint : model.mesh().packed.joints) {
            reference("a joint of the mesh", "", "bone", joint.bone(), 0, bones);
        }
        long triangles = model.materials().stream()
                .mapToLong(ToonMaterial::triangleCount)
                .sum();
        if (triangles > model.mesh().triangleCount()) {
            throw Require.broken(
                    "the materials' triangle count",
                    triangles,
                    "at most " + model.mesh().triangleCount());
        }
        for (Bone bone : skeleton) {
            reference("bone ", bone.name(), "parent", bone.parent(), -1, bones);
            reference("bone ", bone.name(), "append source", bone.appendSource(), -1, bones);
            BoneConstraint constraint = bone.constraint();
            reference(
                    "bone ",
                    bone.name(),
                    "constraint's source",
                    constraint == null ? -1 : constraint.source(),
                    -1,
                    bones);
        }
        checkParentLoops(skeleton);
        for (IkChain chain : model.ikChains()) {
            reference("an IK chain", "", "goal", chain.goal(), 0, bones);
            String name = skeleton.get(chain.goal()).name();
            reference("IK chain ", name, "effector", chain.effector(), 0, bones);
            for (ChainSpec.Link link : chain.spec.links()) {
                reference("IK chain ", name, "link", link.bone(), 0, bones);
            }
        }
        for (Morph morph : model.morphs()) {
            checkTargets(model, bones, morph);
        }
        for (RigidBody body : model.rigidBodies()) {
            reference("rigid body ", body.name(), "bone", body.bone(), -1, bones);
        }
        for (SpringChain chain : model.springChains()) {
            reference("spring chain ", chain.name(), "center", chain.center(), -1, bones);
            for (SpringChain.Link link : chain.links()) {
                reference("spring chain ", chain.name(), "bone", link.bone(), 0, bones);
                reference("spring chain ", chain.name(), "tail bone", link.tailBone(), 0, bones);
            }
            for (SpringCollider collider : chain.colliders()) {
                reference("spring chain ", chain.name(), "collider's bone", collider.bone(), 0, bones);
            }
        }
        int bodies = model.rigidBodies().size();
        for (SpringJoint joint : model.joints()) {
            reference("joint ", joint.name(), "bodyA", joint.bodyA(), 0, bodies);
            reference("joint ", joint.name(), "bodyB", joint.bodyB(), 0, bodies);
        }
    }

    private static void checkTargets(CharacterModel model, int bones, Morph morph) {
        int count = switch (morph.kind()) {
            case VERTEX, UV, EXTRA_UV -> model.mesh().vertexCount();
            case BONE -> bones;
            case MATERIAL -> model.materials().size();
            case GROUP, FLIP, INERT -> model.morphs().size();
        };
        int least = morph.kind() == Morph.Kind.MATERIAL ? MaterialChange.ALL : 0;
        for (int target : morph.targets) {
            reference("morph ", morph.name(), "target", target, least, count);
        }
    }

    private static void checkParentLoops(List<Bone> bones) {
        int[] reachedFrom = new int[bones.size()];
        for (int start = 0; start < bones.size(); start++) {
            int bone = start;
            while (bone >= 0 && reachedFrom[bone] == 0) {
                reachedFrom[bone] = start + 1;
                bone = bones.get(bone).parent();
            }
            if (bone >= 0 && reachedFrom[bone] == start + 1) {
                throw new IllegalArgumentException("bone " + bones.get(bone).name() + " is its own ancestor");
            }
        }
    }

    private static void reference(String owner, String name, String field, int index, int least, int count) {
        if (index < least || index >= count) {
            Require.within("the " + field + " of " + owner + name, index, least, count - 1);
        }
    }
}
