package dev.karakuri.bake.internal.atlas;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.bake.spi.StagedFiles;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Frames of one size, written as a libGDX texture atlas with straight alpha. Equal frames are stored once. */
public final class AtlasWriter {
    private record Entry(String name, int index, TrimmedFrame trim) {}

    private record Pixels(int width, IntBuffer values) {}

    private final int width;
    private final int height;
    private final String pivot;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Pixels, ArgbImage> distinct = new LinkedHashMap<>();

    /** The pivot is in pixels from the bottom left of an untrimmed frame. */
    public AtlasWriter(int width, int height, int pivotX, int pivotY) {
        this.width = width;
        this.height = height;
        pivot = pivotX + ", " + pivotY;
    }

    /** The text as a name that an atlas can hold, where a colon or a line break would start something else. */
    public static String safeName(String text) {
        String name = text.replaceAll("[\\p{Cntrl}:#]", "_").strip();
        return name.isEmpty() ? "sprite" : name;
    }

    public void add(String name, int index, ArgbImage frame) {
        TrimmedFrame trim = TrimmedFrame.of(frame);
        ArgbImage trimmed = trim.image();
        ArgbImage stored =
                distinct.computeIfAbsent(new Pixels(trimmed.width(), IntBuffer.wrap(trimmed.pixels())), key -> trimmed);
        entries.add(new Entry(name, index, new TrimmedFrame(stored, trim.left(), trim.bottom())));
    }

    /**
     * Writes the atlas and its pages: for {@code cat.atlas}, {@code cat.png}, {@code cat-2.png} and so on. A name is passed
     * over where it belongs to a picture that is no page of the older atlas, such as the texture of what was baked.
     */
    public void writeTo(StagedFiles files, Path target) throws IOException {
        String fileName = String.valueOf(target.getFileName());
        List<String> older = Files.isRegularFile(target)
                ? new String(Files.readAllBytes(target), StandardCharsets.UTF_8)
                        .lines()
                        .toList()
                : List.of();
        int number = 0;
        String stem = safeName(fileName.substring(0, fileName.lastIndexOf('.')));
        List<AtlasPage> pages = AtlasPage.pack(List.copyOf(distinct.values()));
        // Older readers take the frames of an animation in the order of the file.
        entries.sort(Comparator.comparing(Entry::name));
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < pages.size(); i++) {
            String pageName;
            do {
                pageName = stem + (++number == 1 ? "" : "-" + number) + ".png";
            } while (Files.exists(target.resolveSibling(pageName)) && !older.contains(pageName));
            ArgbImage image = pages.get(i).draw();
            files.write(pageName, Images.encodePng(image));
            lines.add(pageName);
            lines.add("size: " + image.width() + ", " + image.height());
            lines.addAll(List.of("format: RGBA8888", "filter: Linear, Linear", "repeat: none"));
            describeRegions(pages.get(i), lines);
            lines.add("");
        }
        files.write(fileName, String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
    }

    private void describeRegions(AtlasPage page, List<String> dest) {
        for (Entry entry : entries) {
            TrimmedFrame trim = entry.trim();
            ArgbImage image = trim.image();
            AtlasPage.Spot spot = page.spots().get(image);
            if (spot != null) {
                dest.add(entry.name());
                dest.add("  index: " + entry.index());
                dest.add("  bounds: " + spot.x() + ", " + spot.y() + ", " + image.width() + ", " + image.height());
                dest.add("  offsets: " + trim.left() + ", " + trim.bottom() + ", " + width + ", " + height);
                dest.add("  origin: " + pivot);
            }
        }
    }
}
