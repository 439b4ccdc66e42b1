package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Takes a primitive's values, through the matrix that places them, from glTF's right-handed metres into model space:
 * left-handed, in units of 8 cm, with clockwise front faces. Nodes and keys need none of this, since the builders of
 * bones and motions take them as glTF has them.
 */
final class ToModelSpace {
    private static final float UNITS_PER_METRE = 1 / CharacterModel.METRES_PER_UNIT;

    private final Matrix4f points = new Matrix4f();
    private final Matrix3f normals = new Matrix3f();
    private final boolean mirrors;

    ToModelSpace(Matrix4fc placement) {
        points.scaling(UNITS_PER_METRE, UNITS_PER_METRE, -UNITS_PER_METRE).mulAffine(placement);
        // The cofactors serve a flattened mesh too, and at unit size they neither overflow nor vanish.
        float size = points.getScale(new Vector3f()).length();
        points.get3x3(normals).scale(size > 0 ? 1 / size : 1);
        mirrors = normals.determinant() > 0;
        normals.cofactor().scale(mirrors ? 1 : -1);
    }

    Vector3f point(float[] values, int at, Vector3f dest) {
        return points.transformPosition(values[at], values[at + 1], values[at + 2], dest);
    }

    /** A difference of points, or a tangent. */
    Vector3f offset(float[] values, int at, Vector3f dest) {
        return points.transformDirection(values[at], values[at + 1], values[at + 2], dest);
    }

    /** A normal, or a difference of normals, at no particular length. */
    Vector3f normal(float[] values, int at, Vector3f dest) {
        return normals.transform(values[at], values[at + 1], values[at + 2], dest);
    }

    /** Each mirroring, that into model space included, reverses a cross product. */
    float bitangentSign(float sign) {
        return (sign < 0) == mirrors ? -1 : 1;
    }

    /** Adds triangles whose vertices count from {@code first}. A mirrored mesh is clockwise already. */
    void addTriangles(int[] corners, int first, SkinnedMesh.Builder mesh) {
        int second = mirrors ? 1 : 2;
        for (int at = 0; at < corners.length; at += 3) {
            mesh.triangle(first + corners[at], first + corners[at + second], first + corners[at + 3 - second]);
        }
    }

    /** Brings a vector to unit length, in place; one that has no direction points up. */
    static Vector3f unit(Vector3f vector) {
        float length = vector.length();
        return length > 1e-18f && length < Float.POSITIVE_INFINITY ? vector.div(length) : vector.set(0, 1, 0);
    }
}
