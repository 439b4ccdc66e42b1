package dev.karakuri.scene.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What there is to draw of a scenery.
 *
 * @param ambient the light that reaches the scenery from the whole sky, as 0xRRGGBB
 * @param direct what multiplies the scene's light where it falls on the scenery
 */
public record SceneryParts(
        @Nullable Sky sky,
        Fog fog,
        @Nullable Ground ground,
        List<PlantLayer> layers,
        List<PlacedProp> props,
        List<Lamp> lamps,
        int ambient,
        int direct) {

    /** What every scenery of ours is, besides its public type. */
    public interface Holder {
        SceneryParts parts();
    }

    public static SceneryParts of(Object scenery) {
        if (scenery instanceof Holder holder) {
            return holder.parts();
        }
        throw new IllegalArgumentException("scenery is " + scenery + "; need a scene's, or one that Scenery makes");
    }

    /** The ground's height, which is 0 where there is no ground. */
    public double height(long seed, double x, double z) {
        return ground == null ? 0 : ground.height(seed, x, z);
    }
}
