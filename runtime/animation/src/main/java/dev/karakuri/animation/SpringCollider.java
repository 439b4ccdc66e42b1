package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A shape on a bone that a {@link SpringChain} keeps out of, such as a head or a thigh. Its points are in the bone's
 * own space, right-handed and in metres, as {@link CharacterModel#restTransform} has it. Immutable, and safe to share
 * between threads and chains.
 */
public final class SpringCollider {
    private final int bone;
    private final Vector3fc start;
    private final Vector3fc end;
    private final Vector3fc normal;
    private final float radius;
    private final boolean inside;

    private SpringCollider(int bone, Vector3fc start, Vector3fc end, Vector3fc normal, float radius, boolean inside) {
        this.bone = Require.notNegative("bone", bone);
        this.start = Require.vector("the collider's position", start.x(), start.y(), start.z());
        this.end = Require.vector("the collider's end", end.x(), end.y(), end.z());
        this.normal = normal;
        this.radius = Require.notNegative("radius", radius);
        this.inside = inside;
    }

    /** A sphere. */
    public static SpringCollider sphere(int bone, Vector3fc centre, float radius) {
        return capsule(bone, centre, centre, radius);
    }

    /** All within {@code radius} of the line between two points. */
    public static SpringCollider capsule(int bone, Vector3fc start, Vector3fc end, float radius) {
        return new SpringCollider(bone, start, end, new Vector3f(), radius, false);
    }

    /** All behind the plane through a point. The normal is normalised. */
    public static SpringCollider plane(int bone, Vector3fc point, Vector3fc normal) {
        Vector3f unit = normal.normalize(new Vector3f());
        if (!(unit.isFinite() && unit.lengthSquared() > 0)) {
            throw Require.broken("normal", normal, "a direction");
        }
        return new SpringCollider(bone, point, point, unit, 0, false);
    }

    /** This shape as one that chains keep within. */
    public SpringCollider inside() {
        return new SpringCollider(bone, start, end, normal, radius, true);
    }

    /** The bone that carries it. */
    public int bone() {
        return bone;
    }

    /** A sphere's centre, one end of a capsule's line, or a point of a plane. */
    public Vector3fc start() {
        return start;
    }

    /** The other end of a capsule's line; else the same as {@link #start()}. */
    public Vector3fc end() {
        return end;
    }

    /** A plane's unit normal; zero for the other shapes. */
    public Vector3fc normal() {
        return normal;
    }

    /** In metres, whatever the bone's scale; 0 for a plane. */
    public float radius() {
        return radius;
    }

    /** Whether chains keep within it. */
    public boolean isInside() {
        return inside;
    }
}
