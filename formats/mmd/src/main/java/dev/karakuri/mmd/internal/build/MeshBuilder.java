package dev.karakuri.mmd.internal.build;

import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.mmd.PmxVertex;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.sections.PackedMesh;
import java.util.Arrays;
import org.joml.Vector3f;

/** Repairs and packs a document's vertices and triangles. Every vertex and triangle keeps its index. */
final class MeshBuilder {
    /** Weights whose sum is this near to 1 are used as they are, as other players use them. */
    private static final float WEIGHT_SLACK = 0.02f;

    private final PackedMesh mesh;
    private final int boneCount;
    private final RepairLog repairs;
    private final SkinnedMesh.Builder out;
    private final int[] bones = new int[4];
    private final float[] weights = new float[4];
    private final Vector3f center = new Vector3f();
    private final Vector3f r0 = new Vector3f();
    private final Vector3f r1 = new Vector3f();
    private float[] faceNormals = {};

    private MeshBuilder(PackedMesh mesh, int boneCount, RepairLog repairs) {
        this.mesh = mesh;
        this.boneCount = boneCount;
        this.repairs = repairs;
        this.out = SkinnedMesh.builder(mesh.vertexCount);
    }

    static SkinnedMesh build(PackedMesh mesh, int boneCount, RepairLog repairs) {
        MeshBuilder builder = new MeshBuilder(mesh, boneCount, repairs);
        int[] indices = builder.triangles();
        for (int vertex = 0; vertex < mesh.vertexCount; vertex++) {
            builder.addSurface(vertex, indices);
            builder.addWeights(vertex);
        }
        return builder.out.triangles(indices).build();
    }

    private int[] triangles() {
        int count = mesh.vertexCount == 0 ? 0 : 3 * (mesh.indexCount / 3);
        if (count != mesh.indexCount) {
            repairs.note("bad-triangle", "the mesh", "the last vertex indices make no triangle; dropped them");
        }
        int[] indices = Arrays.copyOf(mesh.indices, count);
        for (int i = 0; i < count; i++) {
            if (indices[i] < 0 || indices[i] >= mesh.vertexCount) {
                repairs.note("bad-triangle", "triangle " + i / 3, "a corner is not a vertex; shrank it to nothing");
                Arrays.fill(indices, i - i % 3, i - i % 3 + 3, 0);
            }
        }
        return indices;
    }

    private void addSurface(int vertex, int[] indices) {
        float[] values = mesh.surface;
        int at = vertex * PackedMesh.SURFACE;
        if (!isSaneSurface(values, at)) {
            values = repairedSurface(vertex, indices);
            at = 0;
        }
        out.vertex(
                        values[at],
                        values[at + 1],
                        values[at + 2],
                        values[at + 3],
                        values[at + 4],
                        values[at + 5],
                        values[at + 6],
                        values[at + 7])
                .edgeScale(values[at + 8]);
        if (mesh.extraUvCount > 0) {
            // Effects keep all sorts of data in extra UVs, so odd values there are no fault.
            int extra = vertex * 4 * mesh.extraUvCount;
            out.extraUv(RepairLog.orZero(mesh.extraUvs[extra]), RepairLog.orZero(mesh.extraUvs[extra + 1]));
        }
    }

    private float[] repairedSurface(int vertex, int[] indices) {
        float[] values =
                Arrays.copyOfRange(mesh.surface, vertex * PackedMesh.SURFACE, (vertex + 1) * PackedMesh.SURFACE);
        if (!sane(values, 3, 3)) {
            repairs.note("bad-normal", "vertex " + vertex, "the normal is not a direction; took it from the triangles");
            Vector3f normal = faceNormal(vertex, indices);
            values[3] = normal.x;
            values[4] = normal.y;
            values[5] = normal.z;
        }
        RepairLog.Numbers numbers = repairs.numbers("vertex", vertex, "");
        for (int i = 0; i < values.length; i++) {
            values[i] = numbers.sane(values[i]);
        }
        return values;
    }

    private Vector3f faceNormal(int vertex, int[] indices) {
        if (faceNormals.length == 0) {
            faceNormals = mesh.normalSums(indices, 0, indices.length, 0);
        }
        Vector3f normal =
                PackedMesh.get(faceNormals, 3 * vertex, new Vector3f()).normalize();
        return normal.isFinite() && normal.lengthSquared() > 0 ? normal : normal.set(0, 1, 0);
    }

    private void addWeights(int vertex) {
        PmxVertex.Skinning skinning = mesh.skinning(vertex);
        if (skinning == PmxVertex.Skinning.BDEF1 && isBone(mesh.bones[4 * vertex])) {
            out.weights(mesh.bones[4 * vertex], -1, -1, -1, 1, 0, 0, 0);
            return;
        }
        boolean sound = true;
        float sum = 0;
        for (int i = 0; i < 4; i++) {
            bones[i] = mesh.bones[4 * vertex + i];
            weights[i] = mesh.weights[4 * vertex + i];
            sound &= weights[i] == 0 || (isBone(bones[i]) && weights[i] >= -WEIGHT_SLACK);
            sum += weights[i];
        }
        if (!(sound && Math.abs(sum - 1) <= WEIGHT_SLACK)) {
            repairWeights(vertex);
        }
        if (skinning == PmxVertex.Skinning.SDEF && readSphere(vertex)) {
            out.sphericalWeights(bones[0], bones[1], weights[0], center, r0, r1);
        } else if (skinning == PmxVertex.Skinning.QDEF) {
            out.dualQuaternionWeights(
                    bones[0], bones[1], bones[2], bones[3], weights[0], weights[1], weights[2], weights[3]);
        } else {
            out.weights(bones[0], bones[1], bones[2], bones[3], weights[0], weights[1], weights[2], weights[3]);
        }
    }

    private void repairWeights(int vertex) {
        boolean lostBone = false;
        float sum = 0;
        for (int i = 0; i < 4; i++) {
            lostBone |= weights[i] != 0 && !isBone(bones[i]);
            weights[i] = isBone(bones[i]) && weights[i] > 1 / RepairLog.LARGEST ? RepairLog.orZero(weights[i]) : 0;
            sum += weights[i];
        }
        if (sum > 0) {
            for (int i = 0; i < 4; i++) {
                weights[i] /= sum;
            }
        } else {
            bones[0] = Arrays.stream(bones).filter(this::isBone).findFirst().orElse(boneCount > 0 ? 0 : -1);
            weights[0] = 1;
        }
        // A prop without a skeleton stands still, as its author meant.
        if (boneCount > 0) {
            String fault = lostBone ? "a weight names no bone" : "the weights do not sum to 1";
            String remedy = sum > 0 ? "rescaled the usable weights" : "bound it to one bone";
            repairs.note("bad-weights", "vertex " + vertex, fault + "; " + remedy);
        }
    }

    private boolean readSphere(int vertex) {
        int at = vertex * PackedMesh.SPHERE;
        if (!sane(mesh.spheres, at, PackedMesh.SPHERE)) {
            repairs.note("bad-weights", "vertex " + vertex, "the SDEF points are not numbers; skinned it linearly");
            return false;
        }
        PackedMesh.get(mesh.spheres, at, center);
        PackedMesh.get(mesh.spheres, at + 3, r0);
        PackedMesh.get(mesh.spheres, at + 6, r1);
        return true;
    }

    private boolean isBone(int index) {
        return index >= 0 && index < boneCount;
    }

    private static boolean sane(float[] values, int offset, int count) {
        boolean sane = true;
        for (int i = 0; i < count; i++) {
            sane &= RepairLog.sane(values[offset + i]);
        }
        return sane;
    }

    /** Nearly always the sum tells, which NaN spoils too. */
    private static boolean isSaneSurface(float[] values, int at) {
        return RepairLog.sane(size(values, at) + size(values, at + 3) + size(values, at + 6))
                || sane(values, at, PackedMesh.SURFACE);
    }

    private static float size(float[] values, int at) {
        return Math.abs(values[at]) + Math.abs(values[at + 1]) + Math.abs(values[at + 2]);
    }
}
