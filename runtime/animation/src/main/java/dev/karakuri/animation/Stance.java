package dev.karakuri.animation;

import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where a puppet stands at one moment: the map between its model space and the world. */
final class Stance {
    final Vector3d position = new Vector3d();
    final Quaternionf rotation = new Quaternionf();
    float scale = 1;

    void set(Stance other) {
        position.set(other.position);
        rotation.set(other.rotation);
        scale = other.scale;
    }

    /** Equal ends give exactly that value, so that standing still is the same at every frame rate. */
    void mix(Stance from, Stance to, double share) {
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

    float metresPerUnit() {
        return scale * CharacterModel.METRES_PER_UNIT;
    }

    /** Turns a vector of model space, in place, into world metres. */
    Vector3f vectorToWorld(Vector3f vector) {
        float metres = metresPerUnit();
        return rotation.transform(vector.mul(metres, metres, -metres));
    }

    /** Turns a vector in world metres, in place, into model space. */
    Vector3f vectorToModel(Vector3f vector) {
        return directionToModel(vector).div(metresPerUnit());
    }

    /** As {@link #vectorToModel}, keeping its length. */
    Vector3f directionToModel(Vector3f vector) {
        return rotation.transformInverse(vector).mul(1, 1, -1);
    }

    Vector3f pointToModel(double x, double y, double z, Vector3f dest) {
        return vectorToModel(dest.set(x - position.x, y - position.y, z - position.z));
    }

    /** Turns a point of model space, in place, into world metres. */
    Vector3f pointToWorld(Vector3f point) {
        vectorToWorld(point);
        return point.set(point.x + position.x, point.y + position.y, point.z + position.z);
    }

    void move(Vector3fc metres) {
        position.add(metres.x(), metres.y(), metres.z());
    }

    /** Turns a rotation, in place, from either handedness into the other. */
    static Quaternionf mirror(Quaternionf rotation) {
        return rotation.set(-rotation.x, -rotation.y, rotation.z, rotation.w);
    }
}
