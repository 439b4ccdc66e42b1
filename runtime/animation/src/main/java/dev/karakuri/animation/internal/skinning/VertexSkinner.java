package dev.karakuri.animation.internal.skinning;

import static dev.karakuri.animation.internal.math.Affines.WIDTH;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.morph.MorphGraph;
import dev.karakuri.animation.internal.morph.PackedMorph;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Morphs and skins one puppet's vertices on the CPU. */
public final class VertexSkinner {
    private static final int STRIDE = PackedMesh.GEOMETRY;

    /** Positions and normals, interleaved. */
    public final float[] vertices;

    private final PackedMesh mesh;
    private final SkinPlan plan;
    private final MorphGraph graph;
    private final MixMatrices mixes;
    private final Matrix3f linear = new Matrix3f();
    private final Vector3f vector = new Vector3f();

    /** What turns normals where the matrices stretch: their cofactors. Empty until then. */
    private float[] normalMatrices = {};

    public VertexSkinner(PackedMesh mesh, SkinPlan plan, MorphGraph graph) {
        this.mesh = mesh;
        this.plan = plan;
        this.graph = graph;
        mixes = new MixMatrices(plan);
        vertices = new float[mesh.geometry.length];
    }

    public void update(MatrixPalette palette, float[] morphWeights) {
        mixes.update(palette);
        int done = 0;
        for (int run = 0; run < plan.runs.length; run += 2) {
            int start = plan.runs[run];
            transform(mesh.geometry, plan.matrixOfVertex, mixes.matrices, done, start, vertices);
            done = plan.runs[run + 1];
            transformRun(
                    mesh.geometry,
                    mixes.matrices,
                    plan.matrixOfVertex[start] * WIDTH,
                    start * STRIDE,
                    done * STRIDE,
                    vertices);
        }
        transform(mesh.geometry, plan.matrixOfVertex, mixes.matrices, done, mesh.vertexCount(), vertices);
        if (palette.stretches) {
            turnNormalsByCofactors();
        }
        for (int morph : graph.vertexMorphs) {
            if (morphWeights[morph] != 0) {
                addMorph(graph.morphs[morph], morphWeights[morph]);
                addNormals(
                        graph.morphs[morph], morphWeights[morph], palette.stretches ? normalMatrices : mixes.matrices);
            }
        }
        for (int at = 3; palette.stretches && at < vertices.length; at += STRIDE) {
            Transforms.setPosition(unit(Transforms.position(vertices, at, vector)), vertices, at);
        }
    }

    /** Carries tangents, four floats a vertex, to the last pose. One that is mirrored changes the sign of its w. */
    public void skinTangents(float[] rest, float[] dest) {
        for (int at = 0; at < rest.length; at += 4) {
            Affines.linear(mixes.matrices, plan.matrixOfVertex[at / 4] * WIDTH, linear);
            Transforms.setPosition(unit(linear.transform(Transforms.position(rest, at, vector))), dest, at);
            dest[at + 3] = linear.determinant() < 0 ? -rest[at + 3] : rest[at + 3];
        }
    }

    private static void transformRun(float[] rest, float[] m, int row, int from, int to, float[] dest) {
        float xx = m[row];
        float xy = m[row + 1];
        float xz = m[row + 2];
        float shiftX = m[row + 3];
        float yx = m[row + 4];
        float yy = m[row + 5];
        float yz = m[row + 6];
        float shiftY = m[row + 7];
        float zx = m[row + 8];
        float zy = m[row + 9];
        float zz = m[row + 10];
        float shiftZ = m[row + 11];
        for (int at = from; at < to; at += STRIDE) {
            float x = rest[at];
            float y = rest[at + 1];
            float z = rest[at + 2];
            dest[at] = xx * x + xy * y + xz * z + shiftX;
            dest[at + 1] = yx * x + yy * y + yz * z + shiftY;
            dest[at + 2] = zx * x + zy * y + zz * z + shiftZ;
            x = rest[at + 3];
            y = rest[at + 4];
            z = rest[at + 5];
            dest[at + 3] = xx * x + xy * y + xz * z;
            dest[at + 4] = yx * x + yy * y + yz * z;
            dest[at + 5] = zx * x + zy * y + zz * z;
        }
    }

    private static void transform(float[] rest, int[] matrixOfVertex, float[] m, int from, int to, float[] dest) {
        for (int vertex = from; vertex < to; vertex++) {
            int at = vertex * STRIDE;
            int row = matrixOfVertex[vertex] * WIDTH;
            float x = rest[at];
            float y = rest[at + 1];
            float z = rest[at + 2];
            float normalX = rest[at + 3];
            float normalY = rest[at + 4];
            float normalZ = rest[at + 5];
            float movedX = m[row] * x + m[row + 1] * y + m[row + 2] * z + m[row + 3];
            float turnedX = m[row] * normalX + m[row + 1] * normalY + m[row + 2] * normalZ;
            float movedY = m[row + 4] * x + m[row + 5] * y + m[row + 6] * z + m[row + 7];
            float turnedY = m[row + 4] * normalX + m[row + 5] * normalY + m[row + 6] * normalZ;
            float movedZ = m[row + 8] * x + m[row + 9] * y + m[row + 10] * z + m[row + 11];
            float turnedZ = m[row + 8] * normalX + m[row + 9] * normalY + m[row + 10] * normalZ;
            dest[at] = movedX;
            dest[at + 1] = movedY;
            dest[at + 2] = movedZ;
            dest[at + 3] = turnedX;
            dest[at + 4] = turnedY;
            dest[at + 5] = turnedZ;
        }
    }

    /** Skinning is affine, so an offset can be turned and added afterwards. No morphed copy of the mesh is needed. */
    private void addMorph(PackedMorph morph, float weight) {
        int[] matrixOfVertex = plan.matrixOfVertex;
        float[] m = mixes.matrices;
        for (int entry = 0; entry < morph.targets.length; entry++) {
            int vertex = morph.targets[entry];
            int at = vertex * STRIDE;
            int row = matrixOfVertex[vertex] * WIDTH;
            float x = weight * morph.values[3 * entry];
            float y = weight * morph.values[3 * entry + 1];
            float z = weight * morph.values[3 * entry + 2];
            vertices[at] += m[row] * x + m[row + 1] * y + m[row + 2] * z;
            vertices[at + 1] += m[row + 4] * x + m[row + 5] * y + m[row + 6] * z;
            vertices[at + 2] += m[row + 8] * x + m[row + 9] * y + m[row + 10] * z;
        }
    }

    private void addNormals(PackedMorph morph, float weight, float[] m) {
        float[] normals = morph.normals;
        for (int from = 0; from < normals.length; from += 3) {
            int vertex = morph.targets[from / 3];
            int row = plan.matrixOfVertex[vertex] * WIDTH;
            for (int axis = 0; axis < 3; axis++) {
                vertices[vertex * STRIDE + 3 + axis] +=
                        weight * Affines.dot(m, row + 4 * axis, normals[from], normals[from + 1], normals[from + 2]);
            }
        }
    }

    /** The cofactors are the inverse transpose but for its length, and stay finite where a scale is 0. */
    private void turnNormalsByCofactors() {
        float[] m = mixes.matrices;
        if (normalMatrices.length == 0) {
            normalMatrices = new float[m.length];
        }
        for (int at = 0; at < m.length; at += WIDTH) {
            float sign = Affines.linear(m, at, linear).determinant() < 0 ? -1 : 1;
            Affines.setLinear(linear.cofactor().scale(sign), normalMatrices, at);
        }
        float[] rest = mesh.geometry;
        for (int at = 3; at < rest.length; at += STRIDE) {
            int row = plan.matrixOfVertex[at / STRIDE] * WIDTH;
            for (int axis = 0; axis < 3; axis++) {
                vertices[at + axis] = Affines.dot(normalMatrices, row + 4 * axis, rest[at], rest[at + 1], rest[at + 2]);
            }
        }
    }

    private static Vector3f unit(Vector3f direction) {
        return direction.div(Math.max(direction.length(), Float.MIN_NORMAL));
    }
}
