package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.math.Affines.WIDTH;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;

/** The matrices that take a mesh's vertices from rest to one pose, in the order that {@link PackedMesh} gives. */
public final class MatrixPalette {
    public final float[] matrices;

    /** The same as rigid transforms, for the bones alone. SDEF and QDEF mix these. */
    final float[] fromRest;

    /** Whether a matrix may scale or shear, so that normals need more than turning. */
    boolean stretches;

    private final BindPose bind;

    public MatrixPalette(BindPose bind) {
        this.bind = bind;
        matrices = new float[bind.mesh.matrixCount() * WIDTH];
        fromRest = Transforms.identities(bind.mesh.matrixCount());
        Affines.setRigid(Transforms.IDENTITY, 0, matrices, 0);
    }

    /** Computes every matrix from a finished skeleton. */
    public void update(PosedSkeleton skeleton) {
        int firstJoint = bind.mesh.firstJoint();
        for (int matrix = 1; matrix < firstJoint; matrix++) {
            place(matrix, matrix - 1, skeleton);
        }
        for (int matrix = firstJoint; matrix * WIDTH < matrices.length; matrix++) {
            place(matrix, bind.mesh.boneOf(matrix), skeleton);
            Affines.multiply(
                    matrices, matrix * WIDTH, bind.toRest, (matrix - firstJoint) * WIDTH, matrices, matrix * WIDTH);
        }
        stretches = bind.stretches || skeleton.scales != null;
    }

    private void place(int matrix, int bone, PosedSkeleton skeleton) {
        float[] rest = bind.rig.restPositions;
        float x = -rest[3 * bone];
        float y = -rest[3 * bone + 1];
        float z = -rest[3 * bone + 2];
        Transforms.copy(skeleton.world, bone * SIZE, fromRest, matrix * SIZE);
        Transforms.transformPoint(skeleton.world, bone * SIZE, x, y, z, fromRest, matrix * SIZE);
        int at = matrix * WIDTH;
        if (skeleton.scales == null) {
            Affines.setRigid(fromRest, matrix * SIZE, matrices, at);
            return;
        }
        System.arraycopy(skeleton.affine, bone * WIDTH, matrices, at, WIDTH);
        for (int row = at; row < at + WIDTH; row += 4) {
            matrices[row + 3] += Affines.dot(matrices, row, x, y, z);
        }
    }
}
