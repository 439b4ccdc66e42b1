package dev.karakuri.scene.internal.play;

import dev.karakuri.particles.Effect;
import org.joml.Vector3fc;

/**
 * When, where and how a scene starts an effect.
 *
 * @param every the period, or 0 to play it once
 * @param position with y measured from the ground
 */
public record CueSchedule(
        Effect effect, double time, double every, Vector3fc position, float scale, int tint, long seed) {
    /** The most playings of one cue that may be alive together. */
    public static final int MOST_AT_ONCE = 256;

    /** How many playings may be alive together. */
    public static int overlap(Effect effect, double every) {
        return every == 0 ? 1 : (int) Math.min(MOST_AT_ONCE + 1, Math.floor(effect.duration() / every) + 1);
    }
}
