package dev.karakuri.assets.internal.sheet;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads both formats of libGDX atlas: blocks of a name and its {@code key: value} lines. libGDX starts a page after
 * each blank line. This reader tells a page from a region by its keys instead, so that stray blank lines do no harm.
 */
public final class AtlasReader {
    private static final List<String> REGION_KEYS =
            List.of("bounds", "xy", "offsets", "offset", "orig", "rotate", "index");

    private record Field(String value, int line) {}

    private final String file;
    private final SheetLayout layout;
    private final Map<String, Field> fields = new HashMap<>();
    private @Nullable SheetPage page;
    private boolean pageHasFrames;
    private @Nullable String name;
    private int nameLine;

    private AtlasReader(String file) {
        this.file = file;
        this.layout = new SheetLayout(file);
    }

    public static SheetLayout read(String text, String file) throws AssetException {
        if (text.isBlank()) {
            throw new AssetException(file, "", "the file is empty");
        }
        AtlasReader reader = new AtlasReader(file);
        Iterator<String> lines = Text.linesOf(text).iterator();
        for (int number = 1; lines.hasNext(); number++) {
            reader.readLine(lines.next().strip(), number);
        }
        reader.endBlock();
        reader.endPage();
        return reader.layout;
    }

    private void readLine(String line, int number) throws AssetException {
        int colon = line.indexOf(':');
        if (colon < 0 || line.startsWith(":\\", 1) || line.startsWith(":/", 1)) {
            if (!line.isEmpty()) {
                endBlock();
                name = line;
                nameLine = number;
            }
            return;
        }
        String key = line.substring(0, colon).strip().toLowerCase(Locale.ROOT);
        if (name != null && (key.equals("size") || key.equals("origin") || REGION_KEYS.contains(key))) {
            if (fields.put(key, new Field(line.substring(colon + 1).strip(), number)) != null) {
                throw error(number, Text.quote(name) + " has " + key + " twice");
            }
        }
    }

    private void endBlock() throws AssetException {
        if (name == null) {
            return;
        }
        if (REGION_KEYS.stream().anyMatch(fields::containsKey)) {
            if (page == null) {
                throw error(nameLine, "the region " + Text.quote(name) + " comes before any page");
            }
            layout.add(region(new PackedFrame(name, nameLine, page)));
            pageHasFrames = true;
        } else {
            if (page != null && !pageHasFrames && page.width() == 0) {
                throw error(
                        page.line(), "not a sprite sheet: no page size or region follows " + Text.quote(page.image()));
            }
            endPage();
            int[] size = numbersOr("size", 0, 0);
            page = new SheetPage(name, nameLine, size[0], size[1]);
            pageHasFrames = false;
        }
        fields.clear();
    }

    private void endPage() {
        if (page != null && !pageHasFrames) {
            layout.addEmptyPage(page);
            layout.warn(
                    "empty-page",
                    page.line(),
                    Text.quote(page.image())
                            + " has neither bounds nor regions, and is left out; the file may be cut short");
        }
    }

    private PackedFrame region(PackedFrame frame) throws AssetException {
        if (!fields.containsKey("bounds") && !(fields.containsKey("xy") && fields.containsKey("size"))) {
            throw error(nameLine, "the region " + Text.quote(frame.name) + " needs bounds, or xy and size");
        }
        int[] corner = numbersOr("xy", 0, 0);
        int[] size = numbersOr("size", 0, 0);
        int[] bounds = numbersOr("bounds", corner[0], corner[1], size[0], size[1]);
        int[] offset = numbersOr("offset", 0, 0);
        int[] full = numbersOr("orig", 0, 0);
        int[] offsets = numbersOr("offsets", offset[0], offset[1], full[0], full[1]);
        boolean untrimmed = offsets[2] == 0 && offsets[3] == 0;
        frame.x = bounds[0];
        frame.y = bounds[1];
        frame.width = bounds[2];
        frame.height = bounds[3];
        frame.fullWidth = untrimmed ? frame.width : offsets[2];
        frame.fullHeight = untrimmed ? frame.height : offsets[3];
        frame.left = offsets[0];
        // An atlas measures from the bottom.
        frame.top = frame.fullHeight - frame.height - offsets[1];
        frame.index = numbersOr("index", -1)[0];
        frame.quarterTurns = quarterTurns();
        // A custom field to libGDX, which may hold anything; two whole numbers are a pivot, from the bottom left.
        Field origin = fields.get("origin");
        if (origin != null && origin.value().matches("-?\\d{1,6}\\s*,\\s*-?\\d{1,6}")) {
            int[] pivot = numbersOr("origin", 0, 0);
            frame.pivotX = (double) pivot[0] / Math.max(1, frame.fullWidth);
            frame.pivotY = 1 - (double) pivot[1] / Math.max(1, frame.fullHeight);
        }
        return frame;
    }

    /** An atlas turns counter-clockwise. */
    private int quarterTurns() throws AssetException {
        Field field = fields.getOrDefault("rotate", new Field("false", nameLine));
        return switch (field.value().toLowerCase(Locale.ROOT)) {
            case "false", "0" -> 0;
            case "true", "90" -> 3;
            case "180" -> 2;
            case "270" -> 1;
            default ->
                throw error(
                        field.line(), "rotate is " + Text.quote(field.value()) + "; need true, false, 90, 180 or 270");
        };
    }

    /** As many numbers as there are fallbacks. */
    private int[] numbersOr(String key, int... fallbacks) throws AssetException {
        Field field = fields.get(key);
        if (field == null) {
            return fallbacks;
        }
        String[] parts = field.value().split(",", fallbacks.length);
        if (parts.length < fallbacks.length) {
            throw notNumbers(key, field, fallbacks.length);
        }
        int[] numbers = new int[parts.length];
        try {
            for (int i = 0; i < parts.length; i++) {
                numbers[i] = Integer.parseInt(parts[i].strip());
            }
        } catch (NumberFormatException e) {
            throw notNumbers(key, field, fallbacks.length);
        }
        return numbers;
    }

    private AssetException notNumbers(String key, Field field, int count) {
        return error(
                field.line(),
                key + " is " + Text.quote(field.value()) + "; need "
                        + (count == 1 ? "a whole number" : count + " whole numbers with commas between"));
    }

    private AssetException error(int line, String reason) {
        return new AssetException(file, "line " + line, reason);
    }
}
