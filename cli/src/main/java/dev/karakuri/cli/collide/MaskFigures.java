package dev.karakuri.cli.collide;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.assets.SheetFrame;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.Mask;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** What {@code inspect} says about the mask of an image, and about each frame of a sheet. */
public final class MaskFigures {
    private MaskFigures() {}

    /** The value of an image's {@code mask} field. */
    public static ObjectNode json(Mask mask) {
        Box bounds = mask.bounds(new Box());
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        node.put("width", mask.width()).put("height", mask.height()).put("count", mask.count());
        node.set("bounds", Numbers.json(bounds.x(), bounds.y(), bounds.width(), bounds.height()));
        node.put("components", mask.componentCount());
        node.set("centroid", mask.count() == 0 ? node.nullNode() : Numbers.json(mask.centroidX(), mask.centroidY()));
        return node.put("crc32", checksum(mask));
    }

    /** The value of a sheet's {@code frames} field. */
    public static ArrayNode json(SpriteSheet sheet, MaskRule rule) {
        ArrayNode frames = JsonNodeFactory.instance.arrayNode();
        for (SheetFrame frame : sheet.frames()) {
            frames.addObject()
                    .put("name", frame.name())
                    .put("index", frame.index())
                    .put("rotated", frame.isRotated())
                    .set("mask", json(rule.apply(frame)));
        }
        return frames;
    }

    /** The same figures in one line for people. */
    public static String text(Mask mask) {
        String size = mask.width() + "x" + mask.height();
        if (mask.count() == 0) {
            return size + ", nothing solid";
        }
        Box bounds = mask.bounds(new Box());
        int pieces = mask.componentCount();
        return size + ", " + mask.count() + " solid in " + pieces + (pieces == 1 ? " piece" : " pieces") + ", bounds "
                + Numbers.text(bounds.x(), bounds.y(), bounds.width(), bounds.height());
    }

    /** The CRC-32 of one byte, 0 or 1, for each pixel in reading order. */
    private static String checksum(Mask mask) {
        CRC32 crc = new CRC32();
        byte[] row = new byte[mask.width()];
        for (int y = 0; y < mask.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = (byte) (mask.isSolid(x, y) ? 1 : 0);
            }
            crc.update(row);
        }
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
