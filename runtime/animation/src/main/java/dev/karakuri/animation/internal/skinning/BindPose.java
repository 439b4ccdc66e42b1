package dev.karakuri.animation.internal.skinning;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.ModelSpace;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** How a model's mesh lies on its skeleton at rest. Immutable. */
public final class BindPose {
    /** Joints whose matrices are this near to rigid leave normals at their length. */
    private static final float RIGID = 1e-3f;

    final PackedMesh mesh;
    final PackedSkeleton rig;

    /** For each joint, the matrix that takes its vertices to where they are at rest. */
    final float[] toRest;

    /** Whether any of those scales or shears. */
    final boolean stretches;

    /** No less than the most that any of those lengthens a vector by. */
    final float largestScale;

    public BindPose(PackedMesh mesh, PackedSkeleton rig) {
        this.mesh = mesh;
        this.rig = rig;
        toRest = new float[mesh.joints.size() * Affines.WIDTH];
        boolean anyStretches = false;
        float largest = 1;
        for (int joint = 0; joint < mesh.joints.size(); joint++) {
            int bone = mesh.joints.get(joint).bone();
            Matrix4fc inverseBind = mesh.joints.get(joint).inverseBind();
            Matrix3fc axes = rig.frames().axes(bone);
            Matrix3f linear =
                    ModelSpace.mirror(inverseBind.get3x3(new Matrix3f())).mulLocal(axes);
            Vector3f shift = axes.transform(ModelSpace.fromMetres(inverseBind.getTranslation(new Vector3f())));
            shift.add(rig.frames().position(bone));
            Affines.setLinear(linear, toRest, joint * Affines.WIDTH);
            Affines.setTranslation(shift.x, shift.y, shift.z, toRest, joint * Affines.WIDTH);
            if (!linear.transpose(new Matrix3f()).mul(linear).equals(new Matrix3f(), RIGID)) {
                anyStretches = true;
                largest = Math.max(largest, linear.getScale(shift).length());
            }
        }
        stretches = anyStretches;
        largestScale = largest;
    }

    /** For each joint of a bone, a new matrix from the rest pose to the pose that the joint's skin was bound in. */
    public List<Matrix4f> fromRest(int bone) {
        return IntStream.range(0, mesh.joints.size())
                .filter(joint -> mesh.joints.get(joint).bone() == bone)
                .mapToObj(joint -> new Matrix4f(Affines.linear(toRest, joint * Affines.WIDTH, new Matrix3f()))
                        .setTranslation(Affines.transformPoint(toRest, joint * Affines.WIDTH, new Vector3f()))
                        .invertAffine())
                .toList();
    }

    /** Where one matrix of the palette has a vertex at rest. */
    public Vector3f restPosition(int vertex, int matrix, Vector3f dest) {
        Transforms.position(mesh.geometry, vertex * PackedMesh.GEOMETRY, dest);
        int joint = matrix - mesh.firstJoint();
        return joint < 0 ? dest : Affines.transformPoint(toRest, joint * Affines.WIDTH, dest);
    }
}
