package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Sorts a model's bones and vertices into the parts of its body. */
final class BodyParts {
    /** Fewer vertices than this enclose nothing. */
    private static final int FEWEST_VERTICES = 4;

    /** What reaches further from a wrist than this many forearms is something that the hand holds. */
    private static final float HAND_REACH = 1.5f;

    /** These are too small to aim at, and count as the part that they hang from, as fingers do. */
    private static final Set<HumanBone> SMALL = Set.of(
            HumanBone.LEFT_EYE,
            HumanBone.RIGHT_EYE,
            HumanBone.JAW,
            HumanBone.LEFT_SHOULDER,
            HumanBone.RIGHT_SHOULDER,
            HumanBone.LEFT_TOES,
            HumanBone.RIGHT_TOES);

    /** Where the long bones of the limbs end. */
    private static final List<HumanBone> LIMB_JOINTS = List.of(
            HumanBone.LEFT_LOWER_ARM,
            HumanBone.LEFT_HAND,
            HumanBone.RIGHT_LOWER_ARM,
            HumanBone.RIGHT_HAND,
            HumanBone.LEFT_LOWER_LEG,
            HumanBone.LEFT_FOOT,
            HumanBone.RIGHT_LOWER_LEG,
            HumanBone.RIGHT_FOOT);

    /** Each end of a long bone counts as one in this many of its vertices, too many to be taken for strays. */
    private static final int JOINT_SHARE = 20;

    private final CharacterModel model;
    private final Humanoid humanoid;
    private final @Nullable HumanBone[] parts;

    BodyParts(CharacterModel model) {
        this.model = model;
        humanoid = model.humanoid();
        HumanBone[] own = new HumanBone[model.rig.boneCount];
        for (HumanBone part : HumanBone.values()) {
            if (humanoid.bone(part) >= 0 && !part.isFinger() && !SMALL.contains(part)) {
                own[humanoid.bone(part)] = part;
            }
        }
        parts = own.clone();
        for (int bone : model.rig.order) {
            Bone data = model.bones().get(bone);
            // MikuMikuDance's legs are often skinned to copies of themselves.
            boolean copies = data.appendSource() >= 0 && data.appendsRotation() && data.appendRatio() == 1;
            if (parts[bone] == null && copies) {
                parts[bone] = own[data.appendSource()];
            }
            if (parts[bone] == null && data.parent() >= 0) {
                parts[bone] = parts[data.parent()];
            }
        }
    }

    /** The part that a bone is, copies or hangs from, or null. */
    @Nullable
    HumanBone partOf(int bone) {
        return parts[bone];
    }

    /** The vertices at rest, in model space, of each bone that is to have a shape, in the bones' order. */
    Map<Integer, List<Vector3f>> flesh() {
        boolean whole = humanoid.isComplete();
        boolean[] swings = swingingBones();
        Map<Integer, List<Vector3f>> flesh = new TreeMap<>();
        verticesByBone().forEach((bone, points) -> {
            HumanBone part = whole ? parts[bone] : null;
            if (!swings[bone] && (part == null || !isHeld(part, bone, points))) {
                flesh.computeIfAbsent(part == null ? bone : humanoid.bone(part), unused -> new ArrayList<>())
                        .addAll(points);
            }
        });
        flesh.values().removeIf(points -> points.size() < FEWEST_VERTICES);
        for (HumanBone joint : whole ? LIMB_JOINTS : List.<HumanBone>of()) {
            int bone = humanoid.bone(Objects.requireNonNull(joint.parent()));
            List<Vector3f> points = flesh.get(bone);
            if (points != null) {
                // A coarse limb has its vertices at the joints, and may have given those of one end to its neighbour.
                int copies = 1 + points.size() / JOINT_SHARE;
                points.addAll(Collections.nCopies(copies, restPosition(bone)));
                points.addAll(Collections.nCopies(copies, restPosition(humanoid.bone(joint))));
            }
        }
        return flesh;
    }

    private Vector3f restPosition(int bone) {
        return new Vector3f(model.bones().get(bone).position());
    }

    private boolean[] swingingBones() {
        boolean[] driven = new boolean[model.rig.boneCount];
        for (RigidBody body : model.rigidBodies()) {
            if (body.isSimulated() && body.bone() >= 0) {
                driven[body.bone()] = true;
            }
        }
        model.springChains().forEach(chain -> chain.links().forEach(link -> driven[link.bone()] = true));
        return model.rig.withDescendants(driven);
    }

    private boolean isHeld(HumanBone part, int bone, List<Vector3f> points) {
        if ((part != HumanBone.LEFT_HAND && part != HumanBone.RIGHT_HAND) || bone == humanoid.bone(part)) {
            return false;
        }
        Vector3fc wrist = restPosition(humanoid.bone(part));
        Vector3fc elbow = restPosition(humanoid.bone(Objects.requireNonNull(part.parent())));
        return points.stream().anyMatch(point -> point.distance(wrist) > HAND_REACH * elbow.distance(wrist));
    }

    /** The vertices of the triangles that show, each under its heaviest bone. */
    private Map<Integer, List<Vector3f>> verticesByBone() {
        SkinnedMesh mesh = model.mesh();
        Map<Integer, List<Vector3f>> byBone = new TreeMap<>();
        boolean[] seen = new boolean[mesh.vertexCount()];
        int end = 0;
        for (ToonMaterial material : model.materials()) {
            int start = end;
            end += 3 * material.triangleCount();
            for (int corner = start; corner < end && material.diffuse().w() > 0; corner++) {
                int vertex = mesh.indices[corner];
                int matrix = mesh.packed.heaviestMatrix(vertex);
                if (!seen[vertex] && matrix > 0) {
                    byBone.computeIfAbsent(mesh.matrixBone(matrix), unused -> new ArrayList<>())
                            .add(model.bindPose.restPosition(vertex, matrix, new Vector3f()));
                }
                seen[vertex] = true;
            }
        }
        return byBone;
    }
}
