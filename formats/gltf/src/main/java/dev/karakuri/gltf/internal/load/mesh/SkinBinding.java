package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * How a skin's vertices hang on the skeleton. They are placed as the first joint in use has them at rest. Usually all
 * joints agree on that, and the vertices are weighted to plain bones; else each joint keeps what is left of its matrix.
 */
final class SkinBinding {
    /** Joints agree if they differ by less than this share of the skeleton's size; exporters leave such noise. */
    private static final float AGREEMENT = 1e-4f;

    private final JsonTree skin;
    private final int[] bones;
    private final int firstJoint;
    private final float[] inverseBinds;
    private final BitSet used = new BitSet();
    private final Matrix4f placement = new Matrix4f();

    /** For each joint, its bone, or its number among the mesh's joints. */
    private final int[] targets;

    private boolean atRest;

    SkinBinding(JsonTree skin, NodeTree tree, Accessors accessors) throws AssetException {
        this.skin = skin;
        List<JsonTree> joints = skin.get("joints").asList();
        bones = new int[joints.size()];
        for (int joint = 0; joint < bones.length; joint++) {
            // UniVRM writes -1 for a bone that was deleted.
            bones[joint] = joints.get(joint).asInt() == -1 ? -1 : tree.index(joints.get(joint));
        }
        firstJoint = IntStream.range(0, bones.length)
                .filter(joint -> bones[joint] >= 0)
                .findFirst()
                .orElseThrow(() -> skin.error("has no joint"));
        JsonTree matrices = GltfFile.reference(skin, "inverseBindMatrices");
        inverseBinds = matrices == null ? new float[0] : accessors.floats(matrices, 16);
        if (matrices != null && inverseBinds.length / 16 < bones.length) {
            throw matrices.error("names " + inverseBinds.length / 16 + " matrices for " + bones.length + " joints");
        }
        targets = bones.clone();
    }

    /** Notes the joints that some vertices use. It comes before {@link #bind}. */
    void use(Influences influences, Warnings warnings) {
        boolean stray = false;
        for (int at = 0; at < influences.joints.length; at++) {
            if (influences.weights[at] > 0) {
                used.set(known(influences.joints[at]));
                stray |= known(influences.joints[at]) != influences.joints[at];
            }
        }
        if (stray) {
            warnings.note("bad-reference", skin, "a vertex names a joint that its skin lacks; used the first");
        }
    }

    /** Settles the placement, and gives the mesh the joints that it needs. */
    void bind(CharacterModel skeleton, SkinnedMesh.Builder mesh) {
        if (used.isEmpty()) {
            return;
        }
        int first = used.nextSetBit(0);
        skeleton.restTransform(bones[first], placement).mulAffine(inverseBind(first));
        Matrix4f unplace = placement.invertAffine(new Matrix4f());
        if (!unplace.isFinite()) {
            placement.identity();
            unplace.identity();
        }
        atRest = agree(skeleton, unplace);
        if (!atRest) {
            used.stream()
                    .forEach(joint -> targets[joint] =
                            mesh.joint(bones[joint], inverseBind(joint).mulAffine(unplace)));
        }
    }

    Matrix4fc placement() {
        return placement;
    }

    /** Weights the mesh's last vertex as a block's {@code vertex}. */
    void weigh(Influences influences, int vertex, SkinnedMesh.Builder mesh) {
        int at = SkinnedMesh.INFLUENCES * vertex;
        int a = targets[known(influences.joints[at])];
        int b = targets[known(influences.joints[at + 1])];
        int c = targets[known(influences.joints[at + 2])];
        int d = targets[known(influences.joints[at + 3])];
        float[] weights = influences.weights;
        if (atRest) {
            mesh.weights(a, b, c, d, weights[at], weights[at + 1], weights[at + 2], weights[at + 3]);
        } else {
            mesh.jointWeights(a, b, c, d, weights[at], weights[at + 1], weights[at + 2], weights[at + 3]);
        }
    }

    /** Whether no joint moves the placed vertices at rest, judged at the joint, since that is where its vertices are. */
    private boolean agree(CharacterModel skeleton, Matrix4fc unplace) {
        Vector3f origin = skeleton.restTransform(bones[used.nextSetBit(0)], new Matrix4f())
                .getTranslation(new Vector3f());
        float size = 0;
        float farthest = 0;
        for (int joint = used.nextSetBit(0); joint >= 0; joint = used.nextSetBit(joint + 1)) {
            Matrix4f moves = skeleton.restTransform(bones[joint], new Matrix4f());
            Vector3f place = moves.getTranslation(new Vector3f());
            moves.mulAffine(inverseBind(joint)).mulAffine(unplace);
            if (!moves.get3x3(new Matrix3f()).equals(new Matrix3f(), AGREEMENT)) {
                return false;
            }
            size = Math.max(size, place.distance(origin));
            farthest = Math.max(
                    farthest, moves.transformPosition(place, new Vector3f()).distance(place));
        }
        return used.cardinality() == 1 || farthest <= AGREEMENT * size;
    }

    private int known(int joint) {
        return joint >= 0 && joint < bones.length && bones[joint] >= 0 ? joint : firstJoint;
    }

    private Matrix4f inverseBind(int joint) {
        return inverseBinds.length == 0
                ? new Matrix4f()
                : new Matrix4f().set(inverseBinds, 16 * joint).setRow(3, new Vector4f(0, 0, 0, 1));
    }
}
