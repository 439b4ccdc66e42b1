package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.skinning.PackedMesh.INFLUENCES;
import static dev.karakuri.animation.internal.skinning.PackedMesh.SPHERE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A mesh's weights, packed for skinning. Every way of mixing bones, SDEF and QDEF included, comes to one affine matrix
 * a vertex, and many vertices mix alike. So each distinct mix is listed once, by kind, and each vertex names its
 * matrix.
 *
 * <p>The palette's matrices come first; those of the mixes follow, in the order of the kinds here.
 */
public final class SkinPlan {
    /** Floats for each of {@link #sphericalData}: the second bone's weight, the centre C, then w0 · C0 and w1 · C1. */
    static final int SPHERICAL_WIDTH = 10;

    /** In a shorter run, keeping the matrix in registers saves less than a loop of its own costs. */
    private static final int SHORTEST_RUN = 32;

    private static final int PAIR = 0;
    private static final int QUAD = 1;
    private static final int SPHERICAL = 2;
    private static final int DUAL = 3;

    /** Mixes of a fixed number of bones: that many matrices and weights each. */
    static final class Mixes {
        final int count;
        final int[] matrices;
        final float[] weights;

        Mixes(PackedMesh mesh, int[] examples, int count, int width) {
            this.count = count;
            matrices = new int[count * width];
            weights = new float[count * width];
            for (int mix = 0; mix < count; mix++) {
                for (int i = 0; i < width; i++) {
                    matrices[mix * width + i] = mesh.bones[examples[mix] * INFLUENCES + i] + 1;
                    weights[mix * width + i] = mesh.weights[examples[mix] * INFLUENCES + i];
                }
            }
        }
    }

    final int boneMatrices;
    final int matrixCount;
    final int[] matrixOfVertex;

    /** Pairs of a first vertex and an end: the long runs that take one matrix, as rigid parts do. */
    final int[] runs;

    final Mixes pairs;
    final Mixes quads;
    final Mixes duals;

    /** Two matrices for each pair of bones that spherical mixes lie between. */
    final int[] hinges;

    /** Where each hinge's spherical mixes start, and where the last one's end. */
    final int[] hingeStarts;

    final float[] sphericalData;

    public SkinPlan(PackedMesh mesh) {
        int vertices = mesh.vertexCount();
        boneMatrices = mesh.matrixCount();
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
        int[] spherical = examples[SPHERICAL];
        int[] places = sortByBones(mesh, spherical, counts[SPHERICAL]);
        for (int vertex = 0; vertex < vertices; vertex++) {
            int code = ~matrixOfVertex[vertex];
            if (code >= 0) {
                int kind = code & 3;
                matrixOfVertex[vertex] = firstMatrix[kind] + (kind == SPHERICAL ? places[code >> 2] : code >> 2);
            }
        }
        runs = runs(matrixOfVertex);
        pairs = new Mixes(mesh, examples[PAIR], counts[PAIR], 2);
        quads = new Mixes(mesh, examples[QUAD], counts[QUAD], INFLUENCES);
        duals = new Mixes(mesh, examples[DUAL], counts[DUAL], INFLUENCES);
        sphericalData = packSpherical(mesh, spherical, places.length);
        hingeStarts = IntStream.rangeClosed(0, places.length)
                .filter(mix -> mix == 0
                        || mix == places.length
                        || bonePair(mesh, spherical[mix]) != bonePair(mesh, spherical[mix - 1]))
                .toArray();
        hinges = new int[2 * (hingeStarts.length - 1)];
        Arrays.setAll(hinges, at -> mesh.bones[spherical[hingeStarts[at / 2]] * INFLUENCES + at % 2] + 1);
    }

    /**
     * Finds one example vertex for each distinct mix, and leaves ~(number << 2 | kind) as each mixed vertex's matrix.
     */
    private void listDistinctMixes(PackedMesh mesh, int[][] examples, int[] counts) {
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
                case PackedMesh.SPHERICAL -> SPHERICAL;
                case PackedMesh.DUAL_QUATERNION -> DUAL;
                default -> mesh.weights[at + 2] == 0 ? PAIR : QUAD;
            };
            if (counts[kind] == examples[kind].length) {
                examples[kind] = Arrays.copyOf(examples[kind], 2 * counts[kind]);
            }
            examples[kind][counts[kind]] = vertex;
            matrixOfVertex[vertex] = ~(counts[kind]++ << 2 | kind);
        }
    }

    private static int[] runs(int[] matrixOfVertex) {
        IntStream.Builder runs = IntStream.builder();
        int start = 0;
        for (int vertex = 1; vertex <= matrixOfVertex.length; vertex++) {
            if (vertex == matrixOfVertex.length || matrixOfVertex[vertex] != matrixOfVertex[start]) {
                if (vertex - start >= SHORTEST_RUN) {
                    runs.add(start).add(vertex);
                }
                start = vertex;
            }
        }
        return runs.build().toArray();
    }

    private static int hash(PackedMesh mesh, int vertex) {
        long hash = 0;
        for (int at = vertex * INFLUENCES; at < (vertex + 1) * INFLUENCES && mesh.weights[at] != 0; at++) {
            hash = stir(hash + ((long) mesh.bones[at] << 32) + Float.floatToRawIntBits(mesh.weights[at]));
        }
        if (mesh.deformations[vertex] == PackedMesh.SPHERICAL) {
            for (int at = vertex * SPHERE; at < (vertex + 1) * SPHERE; at += 2) {
                hash = stir(hash
                        + ((long) Float.floatToRawIntBits(mesh.spheres[at]) << 32)
                        + Float.floatToRawIntBits(mesh.spheres[at + 1]));
            }
        }
        return (int) hash;
    }

    private static long stir(long bits) {
        return Long.rotateLeft(bits * 0x9E3779B97F4A7C15L, 29);
    }

    private static boolean mixAlike(PackedMesh mesh, int one, int other) {
        boolean alike = mesh.deformations[one] == mesh.deformations[other];
        for (int i = 0; alike && i < INFLUENCES; i++) {
            alike = mesh.bones[one * INFLUENCES + i] == mesh.bones[other * INFLUENCES + i]
                    && mesh.weights[one * INFLUENCES + i] == mesh.weights[other * INFLUENCES + i];
        }
        for (int i = 0; alike && i < SPHERE && mesh.deformations[one] == PackedMesh.SPHERICAL; i++) {
            alike = mesh.spheres[one * SPHERE + i] == mesh.spheres[other * SPHERE + i];
        }
        return alike;
    }

    /** Sorts the examples of spherical mixes by their bones, and returns each one's new place. */
    private static int[] sortByBones(PackedMesh mesh, int[] examples, int count) {
        Map<Long, Integer> hingeOfBones = new HashMap<>();
        int[] places = new int[count];
        int[] next = new int[count + 1];
        for (int mix = 0; mix < count; mix++) {
            boolean asBefore = mix > 0 && bonePair(mesh, examples[mix]) == bonePair(mesh, examples[mix - 1]);
            places[mix] = asBefore
                    ? places[mix - 1]
                    : hingeOfBones.computeIfAbsent(bonePair(mesh, examples[mix]), unused -> hingeOfBones.size());
            next[places[mix] + 1]++;
        }
        for (int hinge = 1; hinge < hingeOfBones.size(); hinge++) {
            next[hinge] += next[hinge - 1];
        }
        int[] unsorted = examples.clone();
        for (int mix = 0; mix < count; mix++) {
            places[mix] = next[places[mix]]++;
            examples[places[mix]] = unsorted[mix];
        }
        return places;
    }

    private static long bonePair(PackedMesh mesh, int vertex) {
        return (long) mesh.bones[vertex * INFLUENCES] << 32
                | Integer.toUnsignedLong(mesh.bones[vertex * INFLUENCES + 1]);
    }

    private static float[] packSpherical(PackedMesh mesh, int[] examples, int count) {
        float[] data = new float[count * SPHERICAL_WIDTH];
        for (int mix = 0; mix < count; mix++) {
            int vertex = examples[mix];
            float second = mesh.weights[vertex * INFLUENCES + 1];
            float first = 1 - second;
            int at = mix * SPHERICAL_WIDTH;
            data[at] = second;
            for (int axis = 0; axis < 3; axis++) {
                float center = mesh.spheres[vertex * SPHERE + axis];
                float spread = mesh.spheres[vertex * SPHERE + 3 + axis];
                data[at + 1 + axis] = center;
                data[at + 4 + axis] = first * (center + second * spread);
                data[at + 7 + axis] = second * (center - first * spread);
            }
        }
        return data;
    }
}
