package dev.karakuri.scene.internal.layout;

import dev.karakuri.scene.spi.Fog;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.SceneryParts;
import dev.karakuri.scene.spi.Sky;
import java.util.List;
import org.joml.Vector3f;

/** The sceneries for a subject that comes without a scene. */
public final class Studio {
    private static final int AMBIENT = 0xA4A4A4;
    private static final int DIRECT = 0x999999;

    public static final SceneryParts NONE =
            new SceneryParts(null, new Fog(0, 0, 1, false), null, List.of(), List.of(), List.of(), AMBIENT, DIRECT);
    public static final SceneryParts PALE = of(0x8FA6C8, 0xD5DCE6, 0xD4D8E0);
    public static final SceneryParts DARK = of(0x06070C, 0x14171F, 0x23262F);

    private Studio() {}

    private static SceneryParts of(int zenith, int horizon, int floor) {
        return new SceneryParts(
                new Sky(zenith, horizon, horizon, new Vector3f(0, 0, -1), null, 0, 0, 0),
                new Fog(horizon, 5, 40, false),
                new Ground(0, 1, floor, floor, floor, 1, List.of(), List.of(), null, null),
                List.of(),
                List.of(),
                List.of(),
                AMBIENT,
                DIRECT);
    }
}
