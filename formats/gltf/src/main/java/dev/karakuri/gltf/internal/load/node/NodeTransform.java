package dev.karakuri.gltf.internal.load.node;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A node's place relative to its parent, right-handed and in metres. */
public record NodeTransform(Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
    /** Axes whose cosine is beyond this are not at right angles. */
    private static final float SQUARE = 1e-2f;

    private static final float SHORTEST = 1e-12f;

    /** Reads either form that a node may have. */
    public static NodeTransform of(JsonTree node, Warnings warnings) throws AssetException {
        if (isMatrix(node)) {
            return split(new Matrix4f().set(sane(node, "matrix", warnings, new float[16])), node, warnings);
        }
        float[] q = sane(node, "rotation", warnings, 0, 0, 0, 1);
        Quaternionf rotation = new Quaternionf(q[0], q[1], q[2], q[3]);
        if (rotation.lengthSquared() < SHORTEST) {
            warnings.note("bad-number", node, "a rotation has no length; used none");
            rotation.identity();
        }
        return new NodeTransform(
                new Vector3f(sane(node, "translation", warnings, 0, 0, 0)),
                rotation.normalize(),
                new Vector3f(sane(node, "scale", warnings, 1, 1, 1)));
    }

    /** Whether a node is placed by a matrix. One that has both forms, which it may not, goes by the other. */
    public static boolean isMatrix(JsonTree node) {
        return node.has("matrix") && !node.has("translation") && !node.has("rotation") && !node.has("scale");
    }

    /** Turns vectors of three numbers, or rotations of four, half round the Y axis, in a new array. It is its own undoing. */
    public static float[] turn(float[] values, int width) {
        float[] turned = values.clone();
        for (int at = 0; at < values.length; at += width) {
            if (width == 3) {
                turned[at] = -values[at];
                turned[at + 2] = -values[at + 2];
            } else {
                turned[at] = values[at + 2];
                turned[at + 1] = values[at + 3];
                turned[at + 2] = -values[at];
                turned[at + 3] = -values[at + 1];
            }
        }
        return turned;
    }

    NodeTransform turned() {
        return new NodeTransform(
                translation.mul(-1, 1, -1, new Vector3f()), new Quaternionf(0, 1, 0, 0).mul(rotation), scale);
    }

    private static float[] sane(JsonTree node, String key, Warnings warnings, float... fallback) throws AssetException {
        float[] values = GltfFile.floatsOr(node, key, fallback);
        for (int i = 0; i < values.length; i++) {
            if (Math.abs(values[i]) > Accessors.LARGEST) {
                warnings.note("bad-number", node, "a number is absurd; used a neutral one");
                values[i] = fallback[i];
            }
        }
        return values;
    }

    /** A mirroring matrix gets a negative scale along X. */
    private static NodeTransform split(Matrix4f matrix, JsonTree node, Warnings warnings) {
        Vector3f scale = matrix.getScale(new Vector3f());
        Vector3f[] axes = new Vector3f[3];
        for (int axis = 0; axis < 3; axis++) {
            axes[axis] = matrix.getColumn(axis, new Vector3f()).div(Math.max(scale.get(axis), SHORTEST));
        }
        for (int axis = 0; axis < 3; axis++) {
            if (scale.get(axis) < SHORTEST) {
                fillIn(axes, axis);
            }
        }
        if (new Matrix3f(axes[0], axes[1], axes[2]).determinant() < 0) {
            scale.x = -scale.x;
            axes[0].negate();
        }
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(axes[axis].dot(axes[(axis + 1) % 3])) > SQUARE) {
                warnings.note("unsupported", node, "a matrix shears, which glTF does not allow; left the shear out");
            }
        }
        Quaternionf rotation = new Quaternionf().setFromNormalized(new Matrix3f(axes[0], axes[1], axes[2]));
        return new NodeTransform(matrix.getTranslation(new Vector3f()), rotation.normalize(), scale);
    }

    /** Gives a flattened axis a direction at right angles to those that the others have. */
    private static void fillIn(Vector3f[] axes, int axis) {
        Vector3f second = axes[(axis + 1) % 3];
        Vector3f third = axes[(axis + 2) % 3];
        second.cross(third, axes[axis]);
        Vector3f other = second.lengthSquared() > third.lengthSquared() ? second : third;
        for (int tried = 0; axes[axis].lengthSquared() < 0.25f; tried++) {
            axes[axis].zero().setComponent((axis + tried) % 3, 1);
            axes[axis].fma(-axes[axis].dot(other), other);
        }
        axes[axis].normalize();
    }
}
