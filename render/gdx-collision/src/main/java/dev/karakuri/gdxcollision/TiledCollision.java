package dev.karakuri.gdxcollision;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.tiles.AnimatedTiledMapTile;
import dev.karakuri.collision.Placement;
import dev.karakuri.collision.TileGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Makes an orthogonal {@link TiledMap} one body that collides as it is drawn, with Y up. Flipped, turned, offset, oversized
 * and animated tiles all count.
 *
 * <pre>{@code
 * long level = world.add(TiledCollision.of(map).grid());
 * }</pre>
 *
 * <p>A tile is solid in the shapes of Tiled's collision editor, or without any in its opaque pixels. Two custom properties
 * of a tile, a layer or a group change that: {@code solid} set to false, and {@code oneWay} set to true.
 *
 * <p>Reading pixels takes the GL thread, once for each texture. It holds nothing on the GPU. For one thread at a time.
 */
public final class TiledCollision {
    private final TileGrid grid;
    private final TileShapes shapes;
    private final double unitScale;
    private final List<TiledMapTileLayer> layers = new ArrayList<>();
    private final Map<Look, Integer> numbers = new HashMap<>();
    private final List<Animation> animations = new ArrayList<>();

    /** An object does not know its layer. These are the objects of those that are offset. */
    private final IdentityHashMap<MapObject, MapLayer> offsetLayers = new IdentityHashMap<>();

    /** All that makes one tile of the grid differ from another. */
    private record Look(TiledMapTile tile, TileShapes.Pose pose, boolean isOneWay) {}

    private record Animation(int number, AnimatedTiledMapTile tile, List<Placement> frames) {}

    private TiledCollision(Builder builder) {
        Object orientation = builder.map.getProperties().get("orientation");
        if (orientation != null && !orientation.equals("orthogonal")) {
            throw new IllegalArgumentException("the map is " + orientation + "; need an orthogonal one");
        }
        List<String> names = new ArrayList<>();
        choose(builder.map.getLayers(), builder.layers, false, names);
        for (String wanted : builder.layers) {
            if (!names.contains(wanted)) {
                throw new IllegalArgumentException("no tile layer or group is named " + wanted + "; the map has "
                        + names + ". For an object layer, give each of its objects to place");
            }
        }
        unitScale = builder.unitScale;
        shapes = new TileShapes(builder.pixels, builder.unshaped, unitScale);
        grid = emptyGrid();
        for (int layer = 0; layer < layers.size(); layer++) {
            if (layer > 0) {
                grid.addLayer();
            }
            for (int row = 0; row < layers.get(layer).getHeight(); row++) {
                for (int column = 0; column < layers.get(layer).getWidth(); column++) {
                    read(layer, column, row);
                }
            }
        }
    }

    /** Reads every tile layer that scrolls with the map, hidden or not, at one world unit to a pixel. */
    public static TiledCollision of(TiledMap map) {
        return builder(map).build();
    }

    /** Starts to choose the layers, the scale and what is solid. */
    public static Builder builder(TiledMap map) {
        return new Builder(map);
    }

    /** The body's shape, for a {@code CollisionWorld}. Its columns and rows are those of the map's layers. */
    public TileGrid grid() {
        return grid;
    }

    /**
     * Gives animated tiles the frame that the map's renderer last drew. Call it once a frame; it costs what the kinds of
     * animated tile cost, however many cells hold them, and allocates nothing.
     */
    public void update() {
        for (int i = 0; i < animations.size(); i++) {
            Animation animation = animations.get(i);
            grid.setTile(
                    animation.number(), animation.frames().get(animation.tile().getCurrentFrameIndex()));
        }
    }

    /** Reads a cell of every layer again, after the game has changed it in the map. */
    public void refresh(int column, int row) {
        for (int layer = 0; layer < layers.size(); layer++) {
            read(layer, column, row);
        }
    }

    /**
     * The pixels of a rectangle, an ellipse, a polygon, a line or a tile from an object layer, where Tiled shows them and at
     * the map's scale, as a new placement. A line is one pixel thick. A tile is solid as it would be in a cell.
     *
     * @throws IllegalArgumentException for any other object
     */
    public Placement place(MapObject object) {
        Placement shape = shapes.place(object);
        MapLayer layer = offsetLayers.get(object);
        return layer == null
                ? shape
                : shape.setPosition(
                        shape.x() + layer.getRenderOffsetX() * unitScale,
                        shape.y() - layer.getRenderOffsetY() * unitScale);
    }

    private void choose(MapLayers among, List<String> wanted, boolean groupIsWanted, List<String> names) {
        for (MapLayer layer : among) {
            boolean isNamed = groupIsWanted || wanted.stream().anyMatch(name -> name.equals(layer.getName()));
            if (layer instanceof MapGroupLayer group) {
                names.add(layer.getName());
                choose(group.getLayers(), wanted, isNamed, names);
            } else if (layer instanceof TiledMapTileLayer tiles) {
                names.add(layer.getName());
                if (isNamed
                        || (wanted.isEmpty()
                                && layer.getParallaxX() == 1
                                && layer.getParallaxY() == 1
                                && TiledFlags.isSolid(layer))) {
                    layers.add(tiles);
                }
            } else if (layer.getRenderOffsetX() != 0 || layer.getRenderOffsetY() != 0) {
                layer.getObjects().forEach(object -> offsetLayers.put(object, layer));
            }
        }
    }

    private TileGrid emptyGrid() {
        int columns = 0;
        int rows = 0;
        int cellWidth = layers.isEmpty() ? 1 : layers.get(0).getTileWidth();
        int cellHeight = layers.isEmpty() ? 1 : layers.get(0).getTileHeight();
        for (TiledMapTileLayer layer : layers) {
            if (layer.getTileWidth() != cellWidth || layer.getTileHeight() != cellHeight) {
                throw new IllegalArgumentException("the layer " + layer.getName() + " has cells of "
                        + layer.getTileWidth() + " x " + layer.getTileHeight() + "; need those of the first, "
                        + cellWidth + " x " + cellHeight);
            }
            columns = Math.max(columns, layer.getWidth());
            rows = Math.max(rows, layer.getHeight());
        }
        return new TileGrid(columns, rows, cellWidth * unitScale, cellHeight * unitScale);
    }

    private void read(int index, int column, int row) {
        TiledMapTileLayer layer = layers.get(index);
        TiledMapTileLayer.Cell cell = layer.getCell(column, row);
        grid.setCell(index, column, row, cell == null || cell.getTile() == null ? TileGrid.EMPTY : number(layer, cell));
    }

    private int number(TiledMapTileLayer layer, TiledMapTileLayer.Cell cell) {
        TiledMapTile tile = cell.getTile();
        TileShapes.Pose pose = new TileShapes.Pose(
                cell.getFlipHorizontally(),
                cell.getFlipVertically(),
                cell.getRotation(),
                layer.getRenderOffsetX(),
                -layer.getRenderOffsetY());
        try {
            return TiledFlags.isSolid(tile)
                    ? numbers.computeIfAbsent(new Look(tile, pose, TiledFlags.isOneWay(tile, layer)), this::add)
                    : TileGrid.EMPTY;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the tile " + tile.getId() + " in the layer " + layer.getName() + ": " + e.getMessage(), e);
        }
    }

    private int add(Look look) {
        if (!(look.tile() instanceof AnimatedTiledMapTile animated)) {
            Placement shape = shapes.place(look.tile(), look.tile(), look.pose());
            return shape.mask().count() == 0 ? TileGrid.EMPTY : add(shape, look);
        }
        List<Placement> frames = new ArrayList<>();
        for (TiledMapTile frame : animated.getFrameTiles()) {
            frames.add(
                    TiledFlags.isSolid(frame)
                            ? shapes.place(animated, frame, look.pose())
                            : SpritePlacer.newPlacement());
        }
        Placement current = frames.get(animated.getCurrentFrameIndex());
        int number = add(current, look);
        // A frame that the grid refuses must fail here, and not in a later update.
        frames.forEach(frame -> grid.setTile(number, frame));
        grid.setTile(number, current);
        animations.add(new Animation(number, animated, frames));
        return number;
    }

    private int add(Placement shape, Look look) {
        int number = grid.addTile(shape);
        grid.setOneWay(number, look.isOneWay());
        return number;
    }

    /** The options for reading a map. */
    public static final class Builder {
        private final TiledMap map;
        private List<String> layers = List.of();
        private double unitScale = 1;
        private UnshapedTiles unshaped = UnshapedTiles.PIXELS;
        private SpritePlacer pixels = new SpritePlacer();

        private Builder(TiledMap map) {
            this.map = Objects.requireNonNull(map, "map");
        }

        /** Reads only the tile layers of these names, and those in groups of these names. */
        public Builder layers(String... names) {
            layers = List.of(names);
            return this;
        }

        /** The world size of a pixel, as given to the map's renderer; 1 unless set. */
        public Builder unitScale(double scale) {
            if (!(scale >= 1e-6 && scale <= 1e6)) {
                throw new IllegalArgumentException("unitScale is " + scale + "; need 1e-6 to 1e6");
            }
            unitScale = scale;
            return this;
        }

        /** What is solid of a tile without collision shapes; its pixels unless set. */
        public Builder unshapedTiles(UnshapedTiles rule) {
            unshaped = Objects.requireNonNull(rule, "rule");
            return this;
        }

        /** Takes pixels from this placer: one with another threshold, or one that was given masks and so needs no GL. */
        public Builder pixels(SpritePlacer placer) {
            pixels = Objects.requireNonNull(placer, "placer");
            return this;
        }

        /**
         * Reads the map as it is now.
         *
         * @throws IllegalArgumentException if it is not orthogonal, lacks a layer that was named, has a tile that lies
         *     more than 32 cells from its own, or has a {@code solid} or {@code oneWay} that is neither true nor false
         */
        public TiledCollision build() {
            return new TiledCollision(this);
        }
    }
}
