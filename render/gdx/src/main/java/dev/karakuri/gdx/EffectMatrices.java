package dev.karakuri.gdx;

import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.particles.EffectInstance;

/**
 * Places effects with libGDX's {@link Matrix4}, which takes the effect's own units to the world. One instance serves any
 * number of effects on one thread, and allocates nothing.
 *
 * <pre>{@code
 * matrices.setTransform(exhaust, rocket.transform);
 * exhaust.update(seconds);
 * }</pre>
 */
public final class EffectMatrices {
    private final Similarity parts = new Similarity();

    /** Makes its working space. */
    public EffectMatrices() {}

    /**
     * Sets an effect's position, rotation and scale. It travels there as {@link EffectInstance#setPosition} describes.
     *
     * @throws IllegalArgumentException if the matrix mirrors, shears or scales its axes unequally, or by more than {@link
     *     EffectInstance#setScale} takes; nothing then changes
     */
    public void setTransform(EffectInstance instance, Matrix4 transform) {
        parts.set(transform);
        instance.setScale(parts.scale);
        instance.setRotation(parts.rotation);
        instance.setPosition(parts.position.x, parts.position.y, parts.position.z);
    }
}
