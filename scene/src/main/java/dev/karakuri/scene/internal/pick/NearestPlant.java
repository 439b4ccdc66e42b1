package dev.karakuri.scene.internal.pick;

import dev.karakuri.scatter.Discs;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The nearest plant that a search has met so far. */
public final class NearestPlant {
    public int layer;
    public int kind;
    public long id;
    public double distance;
    public final Vector3d point = new Vector3d();
    public final Vector3f normal = new Vector3f(0, 1, 0);
    /** From the plant's metres to the world. */
    public final Matrix4d place = new Matrix4d();

    void set(int layer, Discs discs, int index, Matrix4d place, double distance) {
        this.layer = layer;
        this.place.set(place);
        this.distance = distance;
        kind = discs.kind(index);
        id = discs.id(index);
    }
}
