package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.ColliderShape;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Ground;
import dev.karakuri.particles.Impact;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The plane or ground that an emitter's particles collide with, and the colliders beside it. */
final class CollisionSurface {
    /** How far to each side the ground is sampled for its slope, in metres. */
    private static final float SLOPE_STEP = 0.05f;

    private final Vector3f planeNormal = new Vector3f(0, 1, 0);
    private final float planeDistance;
    private final boolean followsGround;

    private final Surroundings surroundings;
    private final boolean local;
    private final List<ColliderShape> shapes;
    private final EmitterTransform transform = new EmitterTransform();
    private final Vector3f ownFrom = new Vector3f();
    private final Vector3f ownTo = new Vector3f();

    CollisionSurface(EffectEmitter emitter, Surroundings surroundings) {
        this.surroundings = surroundings;
        local = emitter.isLocal();
        Impact impact = emitter.impact();
        Vector3fc normal = impact == null ? null : impact.normal();
        if (normal != null) {
            normal.normalize(planeNormal);
        }
        shapes = impact == null ? List.of() : impact.shapes();
        planeDistance = impact == null ? 0 : impact.distance();
        followsGround = normal == null && !emitter.isLocal();
    }

    void place(EmitterTransform now) {
        transform.set(now);
    }

    boolean hasColliders() {
        return !shapes.isEmpty() || (!local && !surroundings.colliders.isEmpty());
    }

    /** The share of the way at which a path meets the nearest collider, or {@link Surroundings#MISS}. */
    float cast(Vector3fc from, Vector3fc to, Vector3f destNormal) {
        float share = Surroundings.MISS;
        if (!shapes.isEmpty()) {
            share = surroundings.cast(
                    shapes, transform.unplace(ownFrom.set(from)), transform.unplace(ownTo.set(to)), share, destNormal);
            transform.turn(destNormal);
        }
        return local ? share : surroundings.cast(surroundings.colliders, from, to, share, destNormal);
    }

    private @Nullable Ground ground() {
        return followsGround ? surroundings.ground : null;
    }

    /** How far above the surface a point is, along the direction in which {@link #lift} moves it. */
    float clearance(Vector3f point) {
        Ground ground = ground();
        return ground == null
                ? point.dot(planeNormal) - planeDistance
                : point.y - (float) ground.heightAt(point.x, point.z);
    }

    void lift(Vector3f point, float distance) {
        point.add(planeNormal.x * distance, planeNormal.y * distance, planeNormal.z * distance);
    }

    Vector3f normal(Vector3f point, Vector3f dest) {
        Ground ground = ground();
        if (ground == null) {
            return dest.set(planeNormal);
        }
        float fallX = (float)
                (ground.heightAt(point.x - SLOPE_STEP, point.z) - ground.heightAt(point.x + SLOPE_STEP, point.z));
        float fallZ = (float)
                (ground.heightAt(point.x, point.z - SLOPE_STEP) - ground.heightAt(point.x, point.z + SLOPE_STEP));
        // At the edge of a hole there is no slope to measure.
        return Float.isFinite(fallX + fallZ)
                ? dest.set(fallX, 2 * SLOPE_STEP, fallZ).normalize()
                : dest.set(planeNormal);
    }
}
