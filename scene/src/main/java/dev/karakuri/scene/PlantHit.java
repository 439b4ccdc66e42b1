package dev.karakuri.scene;

import dev.karakuri.scene.internal.pick.NearestPlant;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The plant that a ray or a moving circle met. The caller owns it; a search that finds none leaves it as it was. */
public final class PlantHit {
    final NearestPlant found = new NearestPlant();

    /** A hit for searches to fill. */
    public PlantHit() {}

    /** The plant's layer, from 0. */
    public int layer() {
        return found.layer;
    }

    /** Its kind in that layer's scatter. */
    public int kind() {
        return found.kind;
    }

    /** The id of its disc, by which it is hidden or removed. */
    public long id() {
        return found.id;
    }

    /** How far the ray or the circle went, in metres. */
    public double distance() {
        return found.distance;
    }

    /** Returns {@code dest}, set to the point that was met, in world metres; for a circle, at the height of the plant's foot. */
    public Vector3f point(Vector3f dest) {
        return dest.set(found.point);
    }

    /** Returns {@code dest}, set to the unit normal there, which faces what met it. */
    public Vector3f normal(Vector3f dest) {
        return dest.set(found.normal);
    }

    /** Returns {@code dest}, set to where the plant stands: from its model, in metres with Y up, to the world. */
    public Matrix4f transform(Matrix4f dest) {
        return dest.set(found.place);
    }
}
