package dev.karakuri.gdx.internal.character;

import dev.karakuri.animation.Puppet;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** The way from a puppet's model space to the camera's space, whose origin a game may move. */
public final class ModelTransform {
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3d origin = new Vector3d();

    public void setOrigin(double x, double y, double z) {
        if (!Double.isFinite(x + y + z)) {
            throw new IllegalArgumentException("origin is (" + x + ", " + y + ", " + z + "); need finite values");
        }
        origin.set(x, y, z);
    }

    /** The matrix of a puppet, valid until the next call. */
    public Matrix4f of(Puppet puppet) {
        return puppet.root().modelToWorld(origin.x, origin.y, origin.z, matrix);
    }
}
