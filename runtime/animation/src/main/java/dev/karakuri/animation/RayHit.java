package dev.karakuri.animation;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a ray met a posed mesh, filled by {@link DeformedMesh#raycast}. The vectors belong to this object and change
 * when it is filled again. For one thread.
 */
public final class RayHit {
    private static final float PARALLEL = 1e-12f;

    /** Keeps the box of a flat mesh from having no thickness, in model space. */
    private static final float BOX_MARGIN = 1e-3f;

    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Vector3f a = new Vector3f();
    private final Vector3f b = new Vector3f();
    private final Vector3f c = new Vector3f();
    private final Vector2f span = new Vector2f();
    private float distance;
    private int triangle = -1;
    private int material = -1;
    private int bone = -1;

    /** An empty hit, to be filled. */
    public RayHit() {}

    /** The point, in world metres. */
    public Vector3fc point() {
        return point;
    }

    /** The triangle's unit normal on the ray's side, in world space. */
    public Vector3fc normal() {
        return normal;
    }

    /** Metres from the ray's origin. */
    public float distance() {
        return distance;
    }

    /** The triangle's index in the mesh. */
    public int triangle() {
        return triangle;
    }

    /** The index of the triangle's material. */
    public int material() {
        return material;
    }

    /** The bone with the most weight on the triangle's nearest corner, which tells a head from a hand; or -1. */
    public int bone() {
        return bone;
    }

    boolean cast(
            CharacterModel model,
            DeformedMesh mesh,
            RootPlacement stance,
            Vector3fc origin,
            Vector3fc direction,
            Vector3fc low,
            Vector3fc high) {
        stance.pointToModel(origin.x(), origin.y(), origin.z(), from);
        stance.directionToModel(direction.normalize(along));
        low.sub(BOX_MARGIN, BOX_MARGIN, BOX_MARGIN, a);
        high.add(BOX_MARGIN, BOX_MARGIN, BOX_MARGIN, b);
        if (!Intersectionf.intersectRayAab(from, along, a, b, span)) {
            return false;
        }
        int[] indices = model.mesh().indices;
        float nearest = Float.POSITIVE_INFINITY;
        int end = 0;
        for (int index = 0; index < model.materials().size(); index++) {
            int start = end;
            end += model.materials().get(index).triangleCount();
            if (mesh.materials().get(index).diffuse().w() <= 0) {
                continue;
            }
            for (int candidate = start; candidate < end; candidate++) {
                loadCorners(mesh, indices, candidate);
                float reach = Intersectionf.intersectRayTriangle(from, along, a, b, c, PARALLEL);
                if (reach >= 0 && reach < nearest) {
                    nearest = reach;
                    triangle = candidate;
                    material = index;
                }
            }
        }
        if (nearest == Float.POSITIVE_INFINITY) {
            return false;
        }
        distance = nearest * stance.metresPerUnit();
        point.set(along).mul(nearest).add(from);
        loadCorners(mesh, indices, triangle);
        bone = model.mesh().matrixBone(model.mesh().packed.heaviestMatrix(indices[3 * triangle + nearestCorner()]));
        b.sub(a).cross(c.sub(a), normal).normalize();
        stance.vectorToWorld(normal.dot(along) > 0 ? normal.negate() : normal).normalize();
        stance.pointToWorld(point);
        return true;
    }

    private void loadCorners(DeformedMesh mesh, int[] indices, int index) {
        Transforms.position(mesh.vertices(), indices[3 * index] * mesh.stride(), a);
        Transforms.position(mesh.vertices(), indices[3 * index + 1] * mesh.stride(), b);
        Transforms.position(mesh.vertices(), indices[3 * index + 2] * mesh.stride(), c);
    }

    private int nearestCorner() {
        float toA = point.distanceSquared(a);
        float toB = point.distanceSquared(b);
        if (point.distanceSquared(c) < Math.min(toA, toB)) {
            return 2;
        }
        return toB < toA ? 1 : 0;
    }
}
