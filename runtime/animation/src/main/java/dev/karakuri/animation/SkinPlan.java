package dev.karakuri.animation;

import static dev.karakuri.animation.SkinnedMesh.INFLUENCES;
import static dev.karakuri.animation.SkinnedMesh.SPHERE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A mesh's weights, packed for skinning. Every way of mixing bones, SDEF and QDEF included, comes to one affine matrix a
 * vertex, and many vertices mix alike. So each distinct mix is listed once, by kind, and each vertex names its matrix.
 *
 * <p>Matrix 0 is the identity and matrix b + 1 is bone b's; those of the mixes follow, in the order of the kinds here.
 */
final class SkinPlan {
    /** Floats for each of {@link #sphericalData}: the second bone's weight, the centre C, then C0 and C1. */
    static final int SPHERICAL_WIDTH = 10;

    private static final int PAIR = 0;
    private static final int QUAD = 1;
    private static final int SPHERICAL = 2;
    private static final int DUAL = 3;

    /** Mixes of a fixed number of bones: that many matrices and weights each. */
    record Mixes(int count, int[] matrices, float[] weights) {}

    final int boneMatrices;
    final int matrixCount;
    final int[] matrixOfVertex;
    final Mixes pairs;
    final Mixes quads;
    final Mixes duals;

    /** Two matrices for each pair of bones that spherical mixes lie between. */
    final int[] hinges;

    final int[] hingeOfSpherical;
    final float[] sphericalData;

    SkinPlan(SkinnedMesh mesh) {
        int vertices = mesh.vertexCount();
        boneMatrices = mesh.highestBone + 2;
        matrixOfVertex = new int[vertices];
        int[][] examples = new int[4][16];
        int[] counts = new int[4];
        listDistinctMixes(mesh, examples, counts);
        int[] firstMatrix = new int[4];
        int total = boneMatrices;
        for (int kind = 0; kind < 4; kind++) {
            firstMatrix[kind] = total;
            total += counts[kind];
        }
        matrixCount = total;
        for (int vertex = 0; vertex < vertices; vertex++) {
            int code = ~matrixOfVertex[vertex];
            if (code >= 0) {
                matrixOfVertex[vertex] = firstMatrix[code & 3] + (code >> 2);
            }
        }
        pairs = mixes(mesh, examples[PAIR], counts[PAIR], 2);
        quads = mixes(mesh, examples[QUAD], counts[QUAD], INFLUENCES);
        duals = mixes(mesh, examples[DUAL], counts[DUAL], INFLUENCES);
        hingeOfSpherical = new int[counts[SPHERICAL]];
        sphericalData = new float[counts[SPHERICAL] * SPHERICAL_WIDTH];
        hinges = packSpherical(mesh, examples[SPHERICAL]);
    }

    /** Finds one example vertex for each distinct mix, and leaves ~(number << 2 | kind) as each mixed vertex's matrix. */
    private void listDistinctMixes(SkinnedMesh mesh, int[][] examples, int[] counts) {
        int[] table = new int[Integer.highestOneBit(Math.max(1, matrixOfVertex.length)) * 4];
        for (int vertex = 0; vertex < matrixOfVertex.length; vertex++) {
            int at = vertex * INFLUENCES;
            if (mesh.weights[at] == 1 && mesh.weights[at + 1] == 0) {
                matrixOfVertex[vertex] = mesh.bones[at] + 1;
                continue;
            }
            int slot = hash(mesh, vertex) & (table.length - 1);
            while (table[slot] != 0 && !mixAlike(mesh, vertex, table[slot] - 1)) {
                slot = (slot + 1) & (table.length - 1);
            }
            if (table[slot] != 0) {
                matrixOfVertex[vertex] = matrixOfVertex[table[slot] - 1];
                continue;
            }
            table[slot] = vertex + 1;
            int kind = switch (mesh.deformations[vertex]) {
                case SkinnedMesh.SPHERICAL -> SPHERICAL;
                case SkinnedMesh.DUAL_QUATERNION -> DUAL;
                default -> mesh.weights[at + 2] == 0 ? PAIR : QUAD;
            };
            if (counts[kind] == examples[kind].length) {
                examples[kind] = Arrays.copyOf(examples[kind], 2 * counts[kind]);
            }
            examples[kind][counts[kind]] = vertex;
            matrixOfVertex[vertex] = ~(counts[kind]++ << 2 | kind);
        }
    }

    private static int hash(SkinnedMesh mesh, int vertex) {
        long hash = 0;
        for (int at = vertex * INFLUENCES; at < (vertex + 1) * INFLUENCES; at++) {
            hash = stir(hash + ((long) mesh.bones[at] << 32) + Float.floatToRawIntBits(mesh.weights[at]));
        }
        if (mesh.deformations[vertex] == SkinnedMesh.SPHERICAL) {
            for (int at = vertex * SPHERE; at < (vertex + 1) * SPHERE; at++) {
                hash = stir(hash + Float.floatToRawIntBits(mesh.spheres[at]));
            }
        }
        return (int) hash;
    }

    private static long stir(long bits) {
        return Long.rotateLeft(bits * 0x9E3779B97F4A7C15L, 29);
    }

    private static boolean mixAlike(SkinnedMesh mesh, int one, int other) {
        boolean alike = mesh.deformations[one] == mesh.deformations[other];
        for (int i = 0; alike && i < INFLUENCES; i++) {
            alike = mesh.bones[one * INFLUENCES + i] == mesh.bones[other * INFLUENCES + i]
                    && mesh.weights[one * INFLUENCES + i] == mesh.weights[other * INFLUENCES + i];
        }
        for (int i = 0; alike && i < SPHERE && mesh.deformations[one] == SkinnedMesh.SPHERICAL; i++) {
            alike = mesh.spheres[one * SPHERE + i] == mesh.spheres[other * SPHERE + i];
        }
        return alike;
    }

    private static Mixes mixes(SkinnedMesh mesh, int[] examples, int count, int width) {
        int[] matrices = new int[count * width];
        float[] weights = new float[count * width];
        for (int mix = 0; mix < count; mix++) {
            for (int i = 0; i < width; i++) {
                matrices[mix * width + i] = mesh.bones[examples[mix] * INFLUENCES + i] + 1;
                weights[mix * width + i] = mesh.weights[examples[mix] * INFLUENCES + i];
            }
        }
        return new Mixes(count, matrices, weights);
    }

    private int[] packSpherical(SkinnedMesh mesh, int[] examples) {
        Map<Long, Integer> hingeOfBones = new HashMap<>();
        for (int mix = 0; mix < hingeOfSpherical.length; mix++) {
            int vertex = examples[mix];
            long bones = (mesh.bones[vertex * INFLUENCES] + 1L) << 32 | (mesh.bones[vertex * INFLUENCES + 1] + 1L);
            hingeOfSpherical[mix] = hingeOfBones.computeIfAbsent(bones, unused -> hingeOfBones.size());
            float second = mesh.weights[vertex * INFLUENCES + 1];
            int at = mix * SPHERICAL_WIDTH;
            sphericalData[at] = second;
            for (int axis = 0; axis < 3; axis++) {
                float center = mesh.spheres[vertex * SPHERE + axis];
                float spread = mesh.spheres[vertex * SPHERE + 3 + axis];
                sphericalData[at + 1 + axis] = center;
                sphericalData[at + 4 + axis] = center + second * spread;
                sphericalData[at + 7 + axis] = center - (1 - second) * spread;
            }
        }
        int[] matrices = new int[2 * hingeOfBones.size()];
        hingeOfBones.forEach((bones, hinge) -> {
            matrices[2 * hinge] = (int) (bones >> 32);
            matrices[2 * hinge + 1] = bones.intValue();
        });
        return matrices;
    }
}
