package dev.karakuri.gdxcollision;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.maps.tiled.tiles.AnimatedTiledMapTile;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what is solid of a tile or an object, and lays that where its picture is drawn. */
final class TileShapes {
    private final SpritePlacer pixels;
    private final UnshapedTiles unshaped;
    private final double unitScale;
    private final IdentityHashMap<MapObjects, Placement> drawn = new IdentityHashMap<>();

    /** How a cell shows a tile: flipped, then given quarter turns counter-clockwise, then moved by pixels. */
    record Pose(boolean flipX, boolean flipY, int quarterTurns, float offsetX, float offsetY) {}

    TileShapes(SpritePlacer pixels, UnshapedTiles unshaped, double unitScale) {
        this.pixels = pixels;
        this.unshaped = unshaped;
        this.unitScale = unitScale;
    }

    /**
     * A new placement, from the least corner of the cell.
     *
     * @param frame a frame of {@code tile}'s animation, or else that tile
     */
    Placement place(TiledMapTile tile, TiledMapTile frame, Pose pose) {
        TextureRegion region = frame.getTextureRegion();
        double width = region.getRegionWidth();
        double height = region.getRegionHeight();
        Placement shape = SpritePlacer.newPlacement();
        Placement shapes = shapesOf(frame.getObjects());
        shapes = shapes != null ? shapes : shapesOf(tile.getObjects());
        if (shapes != null) {
            shape.set(shapes);
        } else if (unshaped == UnshapedTiles.PIXELS) {
            pixels.place(region, 0, 0, shape);
        } else if (unshaped == UnshapedTiles.SOLID) {
            shape.setMask(Mask.rectangle((int) width, (int) height));
        }
        // A turned picture is stretched over the same quad, which matters if that is no square.
        double stretch = pose.quarterTurns() % 2 == 0 ? 1 : height / width;
        return shape.setPivot(width / 2 - shape.x(), height / 2 - shape.y())
                .setScale(
                        (pose.flipX() ? -unitScale : unitScale) * stretch,
                        (pose.flipY() ? -unitScale : unitScale) / stretch)
                .setDegrees(90.0 * pose.quarterTurns())
                .setPosition(
                        unitScale * (pose.offsetX() + frame.getOffsetX() + width / 2),
                        unitScale * (pose.offsetY() + frame.getOffsetY() + height / 2));
    }

    /** A new placement, from the least corner of the object's layer. */
    Placement place(MapObject object) {
        if (object instanceof TiledMapTileMapObject tile) {
            return placeTile(tile);
        }
        Placement shape = ShapeRaster.of(List.of(object));
        if (shape == null) {
            throw new IllegalArgumentException("the object " + object.getName()
                    + " has no area; need a rectangle, an ellipse, a polygon, a line or a tile");
        }
        return shape.setPosition(shape.x() * unitScale, shape.y() * unitScale).setScale(unitScale, unitScale);
    }

    /** Tiled scales such an object, and turns it clockwise, about its bottom-left corner. */
    private Placement placeTile(TiledMapTileMapObject object) {
        TiledMapTile tile = object.getTile();
        if (!TiledFlags.isSolid(tile)) {
            return SpritePlacer.newPlacement();
        }
        Placement shape = place(
                tile,
                tile instanceof AnimatedTiledMapTile animated ? animated.getCurrentFrame() : tile,
                new Pose(object.isFlipHorizontally(), object.isFlipVertically(), 0, 0, 0));
        Placement frame = SpritePlacer.newPlacement()
                .setScale(object.getScaleX(), object.getScaleY())
                .setDegrees(-object.getRotation())
                .setPosition(object.getX() * unitScale, object.getY() * unitScale);
        return shape.setPosition(frame.worldX(shape.x(), shape.y()), frame.worldY(shape.x(), shape.y()))
                .setScale(shape.scaleX() * object.getScaleX(), shape.scaleY() * object.getScaleY())
                .setDegrees(-object.getRotation());
    }

    private @Nullable Placement shapesOf(MapObjects objects) {
        return drawn.computeIfAbsent(objects, ShapeRaster::of);
    }
}
