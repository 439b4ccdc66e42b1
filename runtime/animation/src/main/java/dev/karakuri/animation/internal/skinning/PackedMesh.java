package dev.karakuri.animation.internal.skinning;

import java.util.List;
import org.joml.Matrix4fc;

/**
 * A mesh's arrays. Vertices name the matrices of the palette: 0 is the identity, b + 1 is bone b's, and the joints'
 * follow those of the bones.
 */
public final class PackedMesh {
    public static final int INFLUENCES = 4;
    public static final byte SPHERICAL = 1;
    public static final byte DUAL_QUATERNION = 2;

    /** Floats for each vertex in {@link #geometry}: position, then normal. */
    public static final int GEOMETRY = 6;

    /** Floats for each vertex in {@link #surface}: UV, extra UV, edge scale. */
    public static final int SURFACE = 5;

    /** Floats for each vertex in {@link #spheres}: the centre, then half of R0 - R1. */
    public static final int SPHERE = 6;

    /** A bone as a skin was bound to it: the matrix from those vertices to the bone's own space, in metres. */
    public record Joint(int bone, Matrix4fc inverseBind) {}

    public final float[] geometry;
    public final float[] surface;
    public final byte[] deformations;

    /** Each influence's matrix, less 1. Influences of non-zero weight come first; the rest have -1. */
    public final int[] bones;

    public final float[] weights;

    /** Empty where no vertex is spherical. */
    public final float[] spheres;

    /** The highest bone that a vertex names directly, or -1. */
    public final int highestBone;

    public final List<Joint> joints;

    public PackedMesh(
            float[] geometry,
            float[] surface,
            byte[] deformations,
            int[] bones,
            float[] weights,
            float[] spheres,
            int highestBone,
            List<Joint> joints) {
        this.geometry = geometry;
        this.surface = surface;
        this.deformations = deformations;
        this.bones = bones;
        this.weights = weights;
        this.spheres = spheres;
        this.highestBone = highestBone;
        this.joints = joints;
    }

    public int vertexCount() {
        return deformations.length;
    }

    /** The number of matrices in the palette. */
    public int matrixCount() {
        return firstJoint() + joints.size();
    }

    /** The bone that moves a matrix of the palette, or -1. */
    public int boneOf(int matrix) {
        return matrix < firstJoint()
                ? matrix - 1
                : joints.get(matrix - firstJoint()).bone();
    }

    /** The matrix that has the most weight on a vertex. */
    public int heaviestMatrix(int vertex) {
        int heaviest = vertex * INFLUENCES;
        for (int at = heaviest + 1; at < (vertex + 1) * INFLUENCES; at++) {
            heaviest = weights[at] > weights[heaviest] ? at : heaviest;
        }
        return bones[heaviest] + 1;
    }

    int firstJoint() {
        return highestBone + 2;
    }
}
