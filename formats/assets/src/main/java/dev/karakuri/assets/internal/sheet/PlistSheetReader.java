package dev.karakuri.assets.internal.sheet;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the property lists of cocos2d, as Zwoptex and TexturePacker write them. Format 0 has a key for each number; 1 and
 * 2 have strings such as <code>{{2,4},{16,16}}</code>; 3 has those under other keys, with aliases and polygons. A frame's
 * own keys tell which it is, since the declared format is often missing.
 */
public final class PlistSheetReader {
    private final SheetLayout layout;
    private final SheetPage page;

    private PlistSheetReader(String file, SheetPage page) {
        this.layout = new SheetLayout(file);
        this.page = page;
    }

    /** A sheet that names no image has {@code ownImage}. */
    public static SheetLayout read(JsonTree root, String file, String ownImage) throws AssetException {
        if (!root.has("frames")) {
            throw root.error("not a sprite sheet: the key \"frames\" is missing");
        }
        PlistSheetReader reader = new PlistSheetReader(file, page(root, ownImage));
        for (Map.Entry<String, JsonTree> named : root.get("frames").asMap().entrySet()) {
            reader.readFrame(named.getKey(), named.getValue());
        }
        return reader.layout;
    }

    /** Games pass cocos their texture themselves, so the name in a sheet is often stale, or that of a GPU's format. */
    private static SheetPage page(JsonTree root, String ownImage) throws AssetException {
        JsonTree meta = root.has("metadata") ? root.get("metadata") : root;
        JsonTree target = meta.has("target") ? meta.get("target") : meta;
        List<String> names = new ArrayList<>();
        for (String name : List.of(
                meta.stringOr("realTextureFileName", ""),
                meta.stringOr("textureFileName", ""),
                target.stringOr("textureFileName", "") + target.stringOr("textureFileExtension", ""))) {
            if (!name.isBlank()) {
                names.add(name.strip());
            }
        }
        names.add(ownImage);
        List<String> standIns = new ArrayList<>(names);
        standIns.replaceAll(name -> name.replaceFirst("(?i)\\.(pvr|pkm|ktx|astc)(\\.ccz|\\.gz)?$", ".png"));
        double[] size = root.has("texture")
                ? new double[] {number(root.get("texture"), "width"), number(root.get("texture"), "height")}
                : pairOrZero(meta, "size");
        return new SheetPage(names.get(0), meta.line(), whole(size[0]), whole(size[1]), standIns);
    }

    private void readFrame(String name, JsonTree entry) throws AssetException {
        PackedFrame frame = new PackedFrame(name, entry.line(), page);
        if (entry.has("textureRect")) {
            double[] bounds = numbers(entry.get("textureRect"), 4);
            if (entry.has("spriteSize")) {
                System.arraycopy(numbers(entry.get("spriteSize"), 2), 0, bounds, 2, 2);
            }
            place(
                    frame,
                    bounds,
                    pairOrZero(entry, "spriteOffset"),
                    pairOrZero(entry, "spriteSourceSize"),
                    entry.find("spriteColorRect"));
        } else if (entry.has("frame")) {
            place(
                    frame,
                    numbers(entry.get("frame"), 4),
                    pairOrZero(entry, "offset"),
                    pairOrZero(entry, "sourceSize"),
                    entry.find("sourceColorRect"));
        } else if (entry.has("width") && entry.has("height")) {
            place(
                    frame,
                    new double[] {
                        number(entry, "x"), number(entry, "y"), number(entry, "width"), number(entry, "height")
                    },
                    new double[] {number(entry, "offsetX"), number(entry, "offsetY")},
                    new double[] {Math.abs(number(entry, "originalWidth")), Math.abs(number(entry, "originalHeight"))},
                    null);
        } else {
            throw entry.error("has no bounds; need textureRect, frame, or x, y, width and height");
        }
        frame.quarterTurns = isSet(entry.find("rotated")) || isSet(entry.find("textureRotated")) ? 1 : 0;
        if (entry.has("anchor")) {
            double[] anchor = numbers(entry.get("anchor"), 2);
            frame.pivotX = anchor[0];
            frame.pivotY = 1 - anchor[1];
        }
        if (entry.has("triangles")) {
            readTriangles(entry.get("triangles"), numbers(entry.get("vertices")), frame);
        }
        for (JsonTree alias : entry.listOrEmpty("aliases")) {
            layout.addAlias(alias.asString(), layout.frameCount());
        }
        layout.add(frame);
    }

    /**
     * @param offset from the untrimmed centre to the trimmed one, with Y up
     * @param kept the trimmed rectangle in the untrimmed sprite. Cocos ignores it, and some tools write anything there; but
     *     others round the offset, so it counts where the two agree to a pixel
     */
    private static void place(
            PackedFrame frame, double[] bounds, double[] offset, double[] full, @Nullable JsonTree kept)
            throws AssetException {
        frame.x = whole(bounds[0]);
        frame.y = whole(bounds[1]);
        frame.width = whole(bounds[2]);
        frame.height = whole(bounds[3]);
        frame.fullWidth = full[0] == 0 ? frame.width : whole(full[0]);
        frame.fullHeight = full[1] == 0 ? frame.height : whole(full[1]);
        double left = ((double) frame.fullWidth - frame.width) / 2 + offset[0];
        double top = ((double) frame.fullHeight - frame.height) / 2 - offset[1];
        double[] corner = kept != null && kept.isString() ? parse(kept.asString()) : null;
        boolean agrees =
                corner != null && corner.length == 4 && Math.abs(corner[0] - left) < 1 && Math.abs(corner[1] - top) < 1;
        frame.left = corner != null && agrees ? whole(corner[0]) : nearestCorner(left);
        frame.top = corner != null && agrees ? whole(corner[1]) : nearestCorner(top);
    }

    /** Half a pixel goes to the lesser side, though not out of the sprite. */
    private static int nearestCorner(double corner) {
        return corner == -0.5 ? 0 : (int) Math.ceil(corner - 0.5);
    }

    private static void readTriangles(JsonTree triangles, double[] vertices, PackedFrame frame) throws AssetException {
        double[] corners = numbers(triangles);
        double[] points = new double[6];
        for (int i = 0; i < corners.length; i++) {
            int vertex = (int) corners[i];
            if (corners.length % 3 != 0 || vertex < 0 || vertex >= vertices.length / 2) {
                throw triangles.mismatch(
                        "three numbers for each triangle, of the " + vertices.length / 2 + " vertices");
            }
            System.arraycopy(vertices, 2 * vertex, points, 2 * (i % 3), 2);
            if (i % 3 == 2) {
                frame.triangles.add(
                        new PackedFrame.Triangle(points[0], points[1], points[2], points[3], points[4], points[5]));
            }
        }
    }

    /** Editors of property lists turn true into 1 or YES. */
    private static boolean isSet(@Nullable JsonTree flag) throws AssetException {
        if (flag != null && flag.isString()) {
            return flag.asString().strip().matches("(?i)true|yes|1");
        }
        return flag != null && (flag.isNumber() ? flag.asDouble() != 0 : flag.asBoolean());
    }

    private static double number(JsonTree entry, String key) throws AssetException {
        JsonTree value = entry.find(key);
        return value == null ? 0 : value.isString() ? numbers(value, 1)[0] : value.asDouble();
    }

    private static double[] pairOrZero(JsonTree entry, String key) throws AssetException {
        return entry.has(key) ? numbers(entry.get(key), 2) : new double[2];
    }

    private static double[] numbers(JsonTree value, int count) throws AssetException {
        double[] numbers = parse(value.asString());
        if (numbers == null || numbers.length != count) {
            throw value.mismatch(
                    count == 1
                            ? "a number"
                            : count == 2 ? "2 numbers, as in {16,32}" : "4 numbers, as in {{0,0},{16,32}}");
        }
        return numbers;
    }

    private static double[] numbers(JsonTree value) throws AssetException {
        double[] numbers = parse(value.asString());
        if (numbers == null) {
            throw value.mismatch("numbers with spaces between");
        }
        return numbers;
    }

    /** The finite numbers between braces, commas and spaces, or null if anything else is there. */
    private static double @Nullable [] parse(String text) {
        StringTokenizer words = new StringTokenizer(text, "{}, \t\n\r");
        double[] numbers = new double[words.countTokens()];
        for (int i = 0; i < numbers.length; i++) {
            try {
                numbers[i] = Double.parseDouble(words.nextToken());
            } catch (NumberFormatException e) {
                return null;
            }
            if (!Double.isFinite(numbers[i])) {
                return null;
            }
        }
        return numbers;
    }

    private static int whole(double value) {
        return (int) Math.rint(value);
    }
}
