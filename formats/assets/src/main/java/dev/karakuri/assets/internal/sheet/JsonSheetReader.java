package dev.karakuri.assets.internal.sheet;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Reads the JSON sheets of TexturePacker, Aseprite and the tools that copy them: frames in an object or a list, on one
 * page or under {@code textures}. Tools add keys freely, so unknown ones are passed over.
 */
public final class JsonSheetReader {
    private final SheetLayout layout;
    private int taggedFrames;

    private JsonSheetReader(String file) {
        layout = new SheetLayout(file);
    }

    /** A sheet that names no image has {@code image}. */
    public static SheetLayout read(byte[] bytes, String file, String image) throws AssetException {
        JsonTree root = JsonTree.parse(bytes, file);
        JsonSheetReader reader = new JsonSheetReader(file);

        if (root.has("frames")) {
            JsonTree meta = root.has("meta") ? root.get("meta") : root;
            reader.readPage(root.get("frames"), meta, image);
            for (JsonTree tag : meta.listOrEmpty("frameTags")) {
                reader.readTag(tag);
            }
        } else if (root.has("textures")) {
            for (JsonTree texture : root.get("textures").asList()) {
                reader.readPage(texture.get("frames"), texture, image);
            }
        } else {
            throw root.error("not a sprite sheet: the key \"frames\" is missing");
        }
        return reader.layout;
    }

    private void readPage(JsonTree frames, JsonTree meta, String fallbackImage) throws AssetException {
        JsonTree size = meta.find("size");
        SheetPage page = new SheetPage(
                meta.stringOr("image", fallbackImage).strip(),
                meta.has("image") ? meta.get("image").line() : meta.line(),
                size == null ? 0 : size.intOr("w", 0),
                size == null ? 0 : size.intOr("h", 0));
        int before = layout.frameCount();
        if (frames.isObject()) {
            for (Map.Entry<String, JsonTree> named : frames.asMap().entrySet()) {
                readFrame(named.getKey(), named.getValue(), page);
            }
        } else {
            for (JsonTree entry : frames.asList()) {
                readFrame(entry.stringOr("filename", Integer.toString(layout.frameCount())), entry, page);
            }
        }
        if (layout.frameCount() == before) {
            layout.addEmptyPage(page);
        }
    }

    private void readFrame(String name, JsonTree entry, SheetPage page) throws AssetException {
        PackedFrame frame = new PackedFrame(name, entry.line(), page);
        JsonTree bounds = entry.get("frame");
        frame.x = bounds.get("x").asInt();
        frame.y = bounds.get("y").asInt();
        frame.width = bounds.get("w").asInt();
        frame.height = bounds.get("h").asInt();
        frame.quarterTurns = entry.booleanOr("rotated", false) ? 1 : 0;
        JsonTree kept = entry.find("spriteSourceSize");
        if (kept != null) {
            frame.left = kept.get("x").asInt();
            frame.top = kept.get("y").asInt();
            removePadding(frame, kept.intOr("w", frame.width), kept.intOr("h", frame.height));
        }
        JsonTree full = entry.find("sourceSize");
        frame.fullWidth =
                full == null ? frame.left + frame.width : full.get("w").asInt();
        frame.fullHeight =
                full == null ? frame.top + frame.height : full.get("h").asInt();
        JsonTree pivot = entry.find(entry.has("pivot") ? "pivot" : "anchor");
        if (pivot != null) {
            frame.pivotX = pivot.doubleOr("x", 0);
            frame.pivotY = pivot.doubleOr("y", 0);
        }
        frame.seconds = entry.doubleOr("duration", 0) / 1000;
        for (JsonTree triangle : entry.listOrEmpty("triangles")) {
            frame.triangles.add(triangle(triangle, entry.get("vertices").asList()));
        }
        layout.add(frame);
    }

    /** Aseprite counts its inner padding in a frame's bounds, and not in the size of what it kept. */
    private static void removePadding(PackedFrame frame, int keptWidth, int keptHeight) {
        int extra = frame.width - keptWidth;
        if (extra > 0 && extra % 2 == 0 && frame.height - keptHeight == extra) {
            frame.x += extra / 2;
            frame.y += extra / 2;
            frame.width = keptWidth;
            frame.height = keptHeight;
        }
    }

    private static PackedFrame.Triangle triangle(JsonTree corners, List<JsonTree> vertices) throws AssetException {
        if (corners.asList().size() != 3) {
            throw corners.mismatch("a list of 3 vertex numbers");
        }
        double[][] points = new double[3][];
        for (int i = 0; i < 3; i++) {
            JsonTree corner = corners.asList().get(i);
            if (corner.asInt() < 0 || corner.asInt() >= vertices.size()) {
                throw corner.mismatch("the number of one of the " + vertices.size() + " vertices");
            }
            points[i] = vertices.get(corner.asInt()).asDoubles(2);
        }
        return new PackedFrame.Triangle(
                points[0][0], points[0][1], points[1][0], points[1][1], points[2][0], points[2][1]);
    }

    private void readTag(JsonTree tag) throws AssetException {
        String name = tag.get("name").asString();
        int from = tag.get("from").asInt();
        int to = tag.get("to").asInt();
        if (from < 0 || to < from || to >= layout.frameCount()) {
            layout.warn(
                    "bad-tag",
                    tag.line(),
                    "the tag " + Text.quote(name) + " names frames that the sheet lacks, and is left out");
            return;
        }
        taggedFrames += to - from + 1;
        if (taggedFrames > Limits.JSON_VALUES) {
            throw tag.error("the tags hold more than the limit of " + Limits.JSON_VALUES + " frames");
        }
        List<Integer> positions = new ArrayList<>();
        for (int position = from; position <= to; position++) {
            positions.add(position);
        }
        String direction = tag.stringOr("direction", "forward");
        if (direction.endsWith("reverse")) {
            Collections.reverse(positions);
        }
        if (direction.startsWith("pingpong")) {
            for (int back = positions.size() - 2; back > 0; back--) {
                positions.add(positions.get(back));
            }
        }
        layout.addTag(name, positions);
    }
}
