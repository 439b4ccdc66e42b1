package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * What a particle does when it meets a surface from above. Immutable.
 *
 * <p>The surface is the instance's {@link Ground}, unless a plane is given. For an emitter in local space the ground is
 * the effect's own XZ plane. Particles also meet the impact's own shapes and, unless they are local, the instance's
 * colliders.
 */
public final class Impact {
    private final boolean kills;
    private final float restitution;
    private final float friction;
    private final @Nullable Vector3fc normal;
    private final float distance;
    private final List<ColliderShape> shapes;

    private Impact(
            boolean kills,
            float restitution,
            float friction,
            @Nullable Vector3fc normal,
            float distance,
            List<ColliderShape> shapes) {
        this.shapes = shapes;
        this.kills = kills;
        this.restitution = Checks.within("restitution", restitution, 0f, 1f);
        this.friction = Checks.within("friction", friction, 0f, 1f);
        this.normal = normal;
        this.distance = Checks.number("distance", distance);
    }

    /** It bounces, keeping a share of its speed into the surface and losing a share of its speed along it, each 0 to 1. */
    public static Impact bounce(float restitution, float friction) {
        return new Impact(false, restitution, friction, null, 0, List.of());
    }

    /** It dies. */
    public static Impact die() {
        return new Impact(true, 0, 0, null, 0, List.of());
    }

    /** The same on the plane that lies {@code distance} along its normal from the origin of the emitter's space. */
    public Impact onPlane(float normalX, float normalY, float normalZ, float distance) {
        return new Impact(
                kills, restitution, friction, Checks.direction("normal", normalX, normalY, normalZ), distance, shapes);
    }

    /** The same, and on a shape too; up to 16. The shape is in the effect's own space, and moves with it. */
    public Impact with(ColliderShape shape) {
        Checks.within("the number of shapes", shapes.size() + 1, 1, 16);
        List<ColliderShape> all = new ArrayList<>(shapes);
        all.add(shape);
        return new Impact(kills, restitution, friction, normal, distance, List.copyOf(all));
    }

    /** The shapes that it has beside the ground or the plane. */
    public List<ColliderShape> shapes() {
        return shapes;
    }

    /** Whether the particle dies. */
    public boolean kills() {
        return kills;
    }

    /** The share of the speed into the surface that a bounce keeps. */
    public float restitution() {
        return restitution;
    }

    /** The share of the speed along the surface that a bounce loses. */
    public float friction() {
        return friction;
    }

    /** The plane's normal as it was given, or null for the ground. */
    public @Nullable Vector3fc normal() {
        return normal;
    }

    /** The plane's distance from the origin. */
    public float distance() {
        return distance;
    }
}
