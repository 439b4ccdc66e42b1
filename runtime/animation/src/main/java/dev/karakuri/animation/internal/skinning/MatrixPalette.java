package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.math.Affines.WIDTH;
import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;

/** The matrices that take a mesh's vertices from rest to one pose, in the order that {@link PackedMesh} gives. */
public final class MatrixPalette {
    public final float[] matrices;

    /** Whether a matrix may scale or shear, so that normals need more than turning. */
    boolean stretches;

    private final BindPose bind;
    private final PosedSkeleton skeleton;

    public MatrixPalette(BindPose bind, PosedSkeleton skeleton) {
        this.skeleton = skeleton;
        this.bind = bind;
        matrices = new float[bind.mesh.matrixCount() * WIDTH];
        Affines.setRigid(Transforms.IDENTITY, 0, matrices, 0);
    }

    /** Computes every matrix from the skeleton, which is finished. */
    public void update() {
        int firstJoint = bind.mesh.firstJoint();
        for (int matrix = 1; matrix < firstJoint; matrix++) {
            place(matrix, matrix - 1);
        }
        for (int matrix = firstJoint; matrix * WIDTH < matrices.length; matrix++) {
            place(matrix, bind.mesh.boneOf(matrix));
            Affines.multiply(
                    matrices, matrix * WIDTH, bind.toRest, (matrix - firstJoint) * WIDTH, matrices, matrix * WIDTH);
        }
        stretches = bind.stretches || skeleton.scales != null;
    }

    /** Sets the same for the bones alone, as rigid transforms. SDEF and QDEF mix these. */
    void rigidTransforms(float[] dest) {
        for (int matrix = 1; matrix < bind.mesh.firstJoint(); matrix++) {
            int at = matrix * WIDTH;
            Transforms.copy(skeleton.world, (matrix - 1) * SIZE, dest, matrix * SIZE);
            for (int axis = 0; axis < 3; axis++) {
                dest[matrix * SIZE + axis] = matrices[at + 4 * axis + 3];
            }
        }
    }

    private void place(int matrix, int bone) {
        float[] rest = bind.rig.restPositions;
        float x = -rest[3 * bone];
        float y = -rest[3 * bone + 1];
        float z = -rest[3 * bone + 2];
        int at = matrix * WIDTH;
        if (skeleton.scales == null) {
            Affines.setRigid(skeleton.world, bone * SIZE, x, y, z, matrices, at);
            return;
        }
        System.arraycopy(skeleton.affine, bone * WIDTH, matrices, at, WIDTH);
        for (int row = at; row < at + WIDTH; row += 4) {
            matrices[row + 3] += Affines.dot(matrices, row, x, y, z);
        }
    }
}
