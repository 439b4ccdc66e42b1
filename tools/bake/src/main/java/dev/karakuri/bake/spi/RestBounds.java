package dev.karakuri.bake.spi;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A model's box at rest, in world metres.
 *
 * @param isStage whether it is a place to stand in: no file says so, but a stage has no legs and is metres across
 */
public record RestBounds(Vector3fc min, Vector3fc max, boolean isStage) {
    private static final float SMALLEST_STAGE = 4;

    public static RestBounds of(CharacterModel model) {
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        Puppet.of(model).skin().bounds(min, max);
        return new RestBounds(
                min, max, model.legLength() == 0 && Math.max(max.x - min.x, max.z - min.z) >= SMALLEST_STAGE);
    }
}
