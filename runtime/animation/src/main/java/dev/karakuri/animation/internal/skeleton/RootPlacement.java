package dev.karakuri.animation.internal.skeleton;

import dev.karakuri.animation.internal.math.ModelSpace;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where a puppet stands at one moment: the map between its model space and the world. */
public final class RootPlacement {
    public final Vector3d position = new Vector3d();
    public final Quaternionf rotation = new Quaternionf();
    public float scale = 1;

    public void set(RootPlacement other) {
        position.set(other.position);
        rotation.set(other.rotation);
        scale = other.scale;
    }

    /** Equal ends give exactly that value, so that standing still is the same at every frame rate. */
    public void mix(RootPlacement from, RootPlacement to, double share) {
        set(from);
        position.add(
                share * (to.position.x - from.position.x),
                share * (to.position.y - from.position.y),
                share * (to.position.z - from.position.z));
        if (!from.rotation.equals(to.rotation)) {
            rotation.slerp(to.rotation, (float) share).normalize();
        }
        scale += (float) share * (to.scale - from.scale);
    }

    public float metresPerUnit() {
        return scale * ModelSpace.METRES_PER_UNIT;
    }

    /** Turns a vector of model space, in place, into world metres. */
    public Vector3f vectorToWorld(Vector3f vector) {
        float metres = metresPerUnit();
        return rotation.transform(vector.mul(metres, metres, -metres));
    }

    /** Turns a vector in world metres, in place, into model space. */
    public Vector3f vectorToModel(Vector3f vector) {
        return directionToModel(vector).div(metresPerUnit());
    }

    /** As {@link #vectorToModel}, keeping its length. */
    public Vector3f directionToModel(Vector3f vector) {
        return rotation.transformInverse(vector).mul(1, 1, -1);
    }

    /** Turns a rotation in world space, in place, into one of model space. */
    public Quaternionf rotationToModel(Quaternionf world) {
        return ModelSpace.mirror(world.premul(-rotation.x, -rotation.y, -rotation.z, rotation.w));
    }

    public Vector3f pointToModel(double x, double y, double z, Vector3f dest) {
        return vectorToModel(dest.set(x - position.x, y - position.y, z - position.z));
    }

    /** Turns a point of model space, in place, into world metres. */
    public Vector3f pointToWorld(Vector3f point) {
        vectorToWorld(point);
        return point.set(point.x + position.x, point.y + position.y, point.z + position.z);
    }

    /** Sets the corners of the box along the world's axes that holds one of model space. The last is scratch space. */
    public void boxToWorld(Vector3fc low, Vector3fc high, Vector3f destMin, Vector3f destMax, Vector3f corner) {
        destMin.set(Float.POSITIVE_INFINITY);
        destMax.set(Float.NEGATIVE_INFINITY);
        for (int i = 0; i < 8; i++) {
            corner.set(
                    (i & 1) == 0 ? low.x() : high.x(),
                    (i & 2) == 0 ? low.y() : high.y(),
                    (i & 4) == 0 ? low.z() : high.z());
            pointToWorld(corner);
            destMin.min(corner);
            destMax.max(corner);
        }
    }

    public void move(Vector3fc metres) {
        position.add(metres.x(), metres.y(), metres.z());
    }
}
