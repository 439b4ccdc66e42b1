package dev.karakuri.particles;

import org.joml.Vector3f;

/** A caller's own place of birth, such as a mask's pixels or a posed mesh. It is called during updates, once a birth. */
@FunctionalInterface
public interface SpawnSampler {
    /**
     * Chooses a point from three random numbers in [0, 1). The same numbers should give the same point.
     *
     * @param destPosition receives the point, in the effect's own space; it holds the origin
     * @param destDirection may receive the unit direction of flight; it holds +Y
     */
    void sample(float u, float v, float w, Vector3f destPosition, Vector3f destDirection);
}
