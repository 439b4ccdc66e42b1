package dev.karakuri.particles;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Something that particles with an {@link Impact} collide with: a {@link ColliderShape}, or a game's own ray cast. It is
 * asked during updates, once or twice a tick for each particle.
 */
@FunctionalInterface
public interface ParticleCollider {
    /**
     * Finds where a straight path in world metres first enters it. The same path should give the same answer.
     *
     * @param destNormal receives the surface's unit normal there
     * @return the share of the way, from 0 to 1; or any other number for a miss
     */
    float cast(Vector3fc from, Vector3fc to, Vector3f destNormal);
}
