package dev.karakuri.scene.spi;

import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** What one pass can see, measured from its eye so that far places lose no precision. Reused from frame to frame. */
public final class View {
    private final Matrix4f matrix = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private double x;
    private double y;
    private double z;
    private double focusX;
    private double focusZ;

    /** {@code viewProjection} is column-major, and takes positions relative to the eye. */
    public void setEye(double x, double y, double z, float[] viewProjection) {
        this.x = x;
        this.y = y;
        this.z = z;
        frustum.set(matrix.set(viewProjection));
    }

    /** Sets {@code dest} to the way to the eye from a point relative to it, which in a parallel view is the same everywhere. */
    Vector3f toEye(float x, float y, float z, Vector3f dest) {
        boolean parallel = matrix.m03() == 0 && matrix.m13() == 0 && matrix.m23() == 0;
        return parallel ? dest.set(-matrix.m02(), -matrix.m12(), -matrix.m22()) : dest.set(-x, -y, -z);
    }

    /** Sets the place from which ranges and levels of detail are measured. */
    public void setFocus(double x, double z) {
        focusX = x;
        focusZ = z;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    public double focusX() {
        return focusX;
    }

    public double focusZ() {
        return focusZ;
    }

    /** Whether a sphere, placed relative to the eye, may show. */
    public boolean sees(float x, float y, float z, float radius) {
        return frustum.testSphere(x, y, z, radius);
    }

    /** Whether a square of the world, between two heights, may show. */
    public boolean seesSquare(double left, double top, double size, double low, double high) {
        float x0 = (float) (left - x);
        float z0 = (float) (top - z);
        return frustum.testAab(x0, (float) (low - y), z0, x0 + (float) size, (float) (high - y), z0 + (float) size);
    }

    /** The level distance from the focus to a square of the world. */
    public double distanceToSquare(double left, double top, double size) {
        double across = Math.max(0, Math.max(left - focusX, focusX - left - size));
        double down = Math.max(0, Math.max(top - focusZ, focusZ - top - size));
        return Math.sqrt(across * across + down * down);
    }
}
