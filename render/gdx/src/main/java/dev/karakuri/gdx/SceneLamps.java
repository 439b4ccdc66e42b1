package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Color;
import dev.karakuri.scene.Landscape;
import dev.karakuri.scene.spi.Lamp;
import dev.karakuri.scene.spi.SceneryParts;
import java.util.ArrayList;
import java.util.List;

/** A scenery's lamps as local lights, for the characters. The scenery is lit by the lamps themselves. */
final class SceneLamps {
    /** The intensity, for each square metre of its range, at which a local light matches a lamp a few metres away. */
    private static final float INTENSITY = 0.16f;

    private final List<Lamp> lamps;
    private final List<LocalLight> lights = new ArrayList<>();

    SceneLamps(Landscape landscape) {
        lamps = SceneryParts.of(landscape.scenery()).lamps();
        for (Lamp lamp : lamps) {
            lights.add(new LocalLight()
                    .setPosition((float) lamp.x(), (float) (landscape.height(lamp.x(), lamp.z()) + lamp.y()), (float)
                            lamp.z())
                    .setColor(new Color(lamp.color() << 8 | 255))
                    .setRange(1.2f * (float) lamp.range()));
        }
    }

    void addTo(Lighting lighting, double seconds) {
        for (int i = 0; i < lamps.size(); i++) {
            Lamp lamp = lamps.get(i);
            lighting.add(lights.get(i)
                    .setIntensity((float) (INTENSITY * lamp.range() * lamp.range() * lamp.brightness(seconds))));
        }
    }

    void removeFrom(Lighting lighting) {
        for (int i = 0; i < lights.size(); i++) {
            lighting.remove(lights.get(i));
        }
    }
}
