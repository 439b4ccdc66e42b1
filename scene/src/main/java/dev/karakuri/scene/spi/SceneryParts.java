package dev.karakuri.scene.spi;

import dev.karakuri.scene.Scenery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one kind of {@link Scenery}.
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
        int direct)
        implements Scenery {

    public static SceneryParts of(Scenery scenery) {
        if (scenery instanceof SceneryParts parts) {
            return parts;
        }
        throw new IllegalArgumentException("scenery is " + scenery + "; need a scene's, or one that Scenery makes");
    }

    /** The ground's height, which is 0 where there is no ground. */
    public double height(long seed, double x, double z) {
        return ground == null ? 0 : ground.height(seed, x, z);
    }
}
