package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Ground;
import dev.karakuri.particles.Impact;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The plane or ground that an emitter's particles collide with. */
final class CollisionSurface {
    /** How far to each side the ground is sampled for its slope, in metres. */
    private static final float SLOPE_STEP = 0.05f;

    private final Vector3f planeNormal = new Vector3f(0, 1, 0);
    private final float planeDistance;
    private final boolean followsGround;
    private @Nullable Ground ground;

    CollisionSurface(EffectEmitter emitter) {
        Impact impact = emitter.impact();
        Vector3fc normal = impact == null ? null : impact.normal();
        if (normal != null) {
            normal.normalize(planeNormal);
        }
        planeDistance = impact == null ? 0 : impact.distance();
        followsGround = normal == null && !emitter.isLocal();
    }

    void setGround(@Nullable Ground ground) {
        this.ground = followsGround ? ground : null;
    }

    /** How far above the surface a point is, along the direction in which {@link #lift} moves it. */
    float clearance(Vector3f point) {
        return ground == null
                ? point.dot(planeNormal) - planeDistance
                : point.y - (float) ground.heightAt(point.x, point.z);
    }

    void lift(Vector3f point, float distance) {
        point.add(planeNormal.x * distance, planeNormal.y * distance, planeNormal.z * distance);
    }

    Vector3f normal(Vector3f point, Vector3f dest) {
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
