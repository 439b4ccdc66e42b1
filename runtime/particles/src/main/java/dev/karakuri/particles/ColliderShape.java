package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A plane, a sphere or a box that particles collide with from outside. Those inside it pass out freely. Immutable. */
public final class ColliderShape implements ParticleCollider {
    /** Which factory made a shape. */
    public enum Kind {
        /** {@link ColliderShape#plane}. */
        PLANE,
        /** {@link ColliderShape#sphere}. */
        SPHERE,
        /** {@link ColliderShape#box}. */
        BOX
    }

    private static final float MISS = -1;

    private final Kind kind;
    private final Vector3fc position;

    /** A plane's normal, a box's sides, or three times a sphere's radius. */
    private final Vector3fc measure;

    private ColliderShape(Kind kind, float x, float y, float z, Vector3fc measure) {
        this.kind = kind;
        position = Checks.vector("position", x, y, z);
        this.measure = measure;
    }

    /** All that lies behind the plane through a point. */
    public static ColliderShape plane(float x, float y, float z, float normalX, float normalY, float normalZ) {
        return new ColliderShape(Kind.PLANE, x, y, z, Checks.direction("normal", normalX, normalY, normalZ));
    }

    /** A sphere about a point. */
    public static ColliderShape sphere(float x, float y, float z, float radius) {
        return new ColliderShape(
                Kind.SPHERE, x, y, z, new Vector3f(Checks.within("radius", radius, 1e-6f, Checks.LARGEST)));
    }

    /** A box along the axes, about a point. */
    public static ColliderShape box(float x, float y, float z, float width, float height, float depth) {
        return new ColliderShape(
                Kind.BOX,
                x,
                y,
                z,
                new Vector3f(
                        Checks.nonNegative("width", width),
                        Checks.nonNegative("height", height),
                        Checks.nonNegative("depth", depth)));
    }

    /** Which shape this is. */
    public Kind kind() {
        return kind;
    }

    /** Its centre, or a point of the plane. */
    public Vector3fc position() {
        return position;
    }

    /** A plane's normal as it was given; otherwise zero. */
    public Vector3fc normal() {
        return kind == Kind.PLANE ? measure : new Vector3f();
    }

    /** A box's sides; otherwise zero. */
    public Vector3fc size() {
        return kind == Kind.BOX ? measure : new Vector3f();
    }

    /** A sphere's radius; otherwise 0. */
    public float radius() {
        return kind == Kind.SPHERE ? measure.x() : 0;
    }

    @Override
    public float cast(Vector3fc from, Vector3fc to, Vector3f destNormal) {
        return switch (kind) {
            case PLANE -> castPlane(from, to, destNormal);
            case SPHERE -> castSphere(from, to, destNormal);
            case BOX -> castBox(from, to, destNormal);
        };
    }

    private float castPlane(Vector3fc from, Vector3fc to, Vector3f destNormal) {
        float before = from.sub(position, destNormal).dot(measure);
        float after = to.sub(position, destNormal).dot(measure);
        measure.normalize(destNormal);
        return before >= 0 && after < 0 ? before / (before - after) : MISS;
    }

    private float castSphere(Vector3fc from, Vector3fc to, Vector3f destNormal) {
        double x = from.x() - position.x();
        double y = from.y() - position.y();
        double z = from.z() - position.z();
        Vector3f way = to.sub(from, destNormal);
        double outside = x * x + y * y + z * z - (double) radius() * radius();
        double approach = -(x * way.x + y * way.y + z * way.z);
        double discriminant = approach * approach - way.lengthSquared() * outside;
        if (outside < 0 || approach <= 0 || discriminant < 0) {
            return MISS;
        }
        float share = (float) (outside / (approach + Math.sqrt(discriminant)));
        way.mul(share).add((float) x, (float) y, (float) z).normalize();
        return share;
    }

    private float castBox(Vector3fc from, Vector3fc to, Vector3f destNormal) {
        float enters = Float.NEGATIVE_INFINITY;
        float leaves = Float.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float start = from.get(axis) - position.get(axis);
            float way = to.get(axis) - from.get(axis);
            float near = Math.copySign(measure.get(axis) / 2, -way);
            if (way == 0) {
                if (Math.abs(start) > Math.abs(near)) {
                    return MISS;
                }
                continue;
            }
            if ((near - start) / way > enters) {
                enters = (near - start) / way;
                destNormal.zero().setComponent(axis, -Math.signum(way));
            }
            leaves = Math.min(leaves, (-near - start) / way);
        }
        return enters <= leaves ? enters : MISS;
    }
}
