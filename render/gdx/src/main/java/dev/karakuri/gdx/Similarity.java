package dev.karakuri.gdx;

import com.badlogic.gdx.math.Matrix4;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A matrix taken apart into a position, a rotation and one scale. */
final class Similarity {
    /** How far the axes may differ in length, or lean on each other, as a share of their length. */
    private static final float TOLERANCE = 0.01f;

    final Vector3f position = new Vector3f();
    final Quaternionf rotation = new Quaternionf();
    float scale = 1;

    private final Matrix4f matrix = new Matrix4f();
    private final Vector3f sides = new Vector3f();

    /** Takes any matrix as nearly as it can, and returns false for one that flattens space. */
    boolean approximate(Matrix4 transform) {
        matrix.set(transform.val).getScale(sides);
        scale = sides.get(sides.maxComponent());
        matrix.getTranslation(position);
        matrix.getUnnormalizedRotation(rotation).normalize();
        return matrix.isFinite() && rotation.isFinite() && sides.get(sides.minComponent()) > 0;
    }

    /** Throws if the matrix mirrors, shears or scales its axes unequally. */
    void set(Matrix4 transform) {
        matrix.set(transform.val).getScale(sides);
        scale = sides.get(sides.maxComponent());
        float unevenness = 1 - sides.get(sides.minComponent()) / scale;
        // The volume falls short of the product of the sides by about half the square of a shear.
        float squareness = matrix.determinant3x3() / (sides.x * sides.y * sides.z);
        if (!(matrix.isFinite() && unevenness <= TOLERANCE && squareness >= 1 - TOLERANCE * TOLERANCE / 2)) {
            throw new IllegalArgumentException(
                    "transform is\n" + transform + "need a finite translation, a rotation and one scale > 0");
        }
        matrix.getTranslation(position);
        matrix.getUnnormalizedRotation(rotation);
    }
}
