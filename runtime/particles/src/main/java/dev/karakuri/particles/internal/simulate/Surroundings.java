package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.Ground;
import dev.karakuri.particles.ParticleCollider;
import dev.karakuri.particles.internal.emit.BirthSource;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What a game has told one instance about the world around it. */
public final class Surroundings {
    static final float MISS = Float.POSITIVE_INFINITY;

    /** Null is the plane Y = 0. */
    public @Nullable Ground ground;

    /** An immutable list. */
    public List<? extends ParticleCollider> colliders = List.of();

    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f found = new Vector3f();

    /** The ground's Y, or NaN where there is none. */
    public float heightAt(float x, float z) {
        return ground == null ? 0 : (float) ground.heightAt(x, z);
    }

    /** The share of the way at which a path meets the nearest of some colliders, if that is before {@code limit}; else that. */
    public float cast(
            List<? extends ParticleCollider> among, Vector3fc start, Vector3fc end, float limit, Vector3f destNormal) {
        float nearest = limit;
        for (int i = 0; i < among.size(); i++) {
            float share = among.get(i).cast(start, end, found.zero());
            if (share >= 0 && share <= 1 && share < nearest && found.lengthSquared() > 0 && found.isFinite()) {
                nearest = share;
                found.normalize(destNormal);
            }
        }
        return nearest;
    }

    /** Puts a newborn decal on the surface that its parent struck, on a collider under it, or on the ground. */
    void land(EmitterPlan plan, BirthSource source, EmitterTransform transform, float[][] page, int i) {
        float reach = plan.emitter.geometry().reach() * transform.scale;
        Channels.read(page, Channels.POSITION, i, from);
        if (normal.set(source.normal).lengthSquared() == 0) {
            float drop = from.y - heightAt(from.x, from.z);
            boolean grounded = Math.abs(drop) <= reach + 1e-3f * transform.scale;
            // The ray starts a little above, since a foot that leaves a print is on the surface or just in it.
            Vector3f down = transform.turn(to.set(0, -reach, 0));
            float x = from.x;
            float y = from.y;
            float z = from.z;
            from.sub(down.x / 4, down.y / 4, down.z / 4);
            float share = cast(colliders, from, down.add(x, y, z), MISS, normal);
            from.lerp(to, Math.min(share, 1));
            if (share == MISS || (grounded && from.y < y - drop)) {
                from.set(x, grounded ? y - drop : y, z);
                normal.set(grounded ? 0 : Float.NaN);
            }
        }
        Channels.write(from, page, Channels.POSITION, i);
        Channels.write(normal, page, plan.geometry.surfaceChannel, i);
    }
}
