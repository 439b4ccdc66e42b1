package dev.karakuri.gdxcollision;

import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The custom properties that say how a tile collides. A layer takes them from its groups. */
final class TiledFlags {
    private static final String SOLID = "solid";
    private static final String ONE_WAY = "oneWay";

    private TiledFlags() {}

    static boolean isSolid(MapLayer layer) {
        return read(layer, SOLID, true);
    }

    static boolean isSolid(TiledMapTile tile) {
        return read(tile.getProperties(), SOLID, true);
    }

    static boolean isOneWay(TiledMapTile tile, MapLayer layer) {
        return read(tile.getProperties(), ONE_WAY, read(layer, ONE_WAY, false));
    }

    private static boolean read(@Nullable MapLayer layer, String name, boolean otherwise) {
        return layer == null ? otherwise : read(layer.getProperties(), name, read(layer.getParent(), name, otherwise));
    }

    /** A new property in Tiled is an empty string, which many maps use as a mark. */
    private static boolean read(MapProperties properties, String name, boolean otherwise) {
        if (!properties.containsKey(name)) {
            return otherwise;
        }
        Object value = properties.get(name);
        return switch (value == null ? "" : value.toString().trim().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1", "1.0", "" -> true;
            case "false", "no", "0", "0.0" -> false;
            default ->
                throw new IllegalArgumentException("the property " + name + " is " + value + "; need true or false");
        };
    }
}
