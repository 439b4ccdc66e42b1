package dev.karakuri.animation;

import dev.karakuri.animation.internal.hit.PosedCapsule;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a ray or a blade met a puppet's {@link HitShapes}. The vectors belong to this object and change when it is
 * filled again. For one thread.
 */
public final class BoneHit {
    // Scratch space for the queries, which keeps the shapes themselves free to share.
    final PosedCapsule capsule = new PosedCapsule();
    final Vector3f start = new Vector3f();
    final Vector3f end = new Vector3f();
    final Vector3f touch = new Vector3f();
    final Vector3f hilt = new Vector3f();
    final Vector3f tip = new Vector3f();

    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private float distance;
    private int bone = -1;
    private @Nullable HumanBone part;

    /** An empty hit, to be filled. */
    public BoneHit() {}

    /** The point on the shape's surface, in world metres. */
    public Vector3fc point() {
        return point;
    }

    /** The shape's unit normal there, in world space. */
    public Vector3fc normal() {
        return normal;
    }

    /** Metres along the ray from its origin, or along the blade from its hilt. */
    public float distance() {
        return distance;
    }

    /** The index of the bone that carries the shape. */
    public int bone() {
        return bone;
    }

    /** The part of the body that this bone is or hangs from, or null where the model's humanoid has none. */
    public @Nullable HumanBone part() {
        return part;
    }

    /** Fills it from {@link #capsule}, which what began at {@link #start} has met at {@link #touch}. */
    void fill(RootPlacement root, int bone, @Nullable HumanBone part) {
        this.bone = bone;
        this.part = part;
        distance = touch.distance(start) * root.metresPerUnit();
        touch.sub(capsule.nearestOnAxis(touch, point), normal);
        if (!(normal.lengthSquared() > 1e-12f)) {
            start.sub(point, normal);
        }
        if (!normal.normalize().isFinite()) {
            normal.set(0, 1, 0);
        }
        root.pointToWorld(point.fma(capsule.radius, normal));
        root.vectorToWorld(normal).normalize();
    }
}
