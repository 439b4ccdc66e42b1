package dev.karakuri.assets;

import dev.karakuri.assets.internal.sheet.AtlasReader;
import dev.karakuri.assets.internal.sheet.JsonSheetReader;
import dev.karakuri.assets.internal.sheet.PlistSheetReader;
import dev.karakuri.assets.internal.sheet.SheetLayout;
import dev.karakuri.assets.spi.BinaryPropertyList;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.PropertyList;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.assets.spi.XmlElement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The frames of a libGDX atlas, in either of its formats; of a TexturePacker or Aseprite JSON sheet; or of a cocos
 * {@code .plist}, in formats 0 to 3, XML or binary. They are told apart by content. Immutable, and safe to share between threads.
 *
 * <p>A sheet may have 100,000 frames, each within the limits of {@link Images}. Its pages together may hold eight times
 * the pixels of the largest image, and so may its frames.
 */
public final class SpriteSheet {
    private final List<SheetFrame> frames;
    private final Map<String, List<SheetFrame>> byName = new LinkedHashMap<>();
    private final Map<String, List<SheetFrame>> byTag = new LinkedHashMap<>();

    private SpriteSheet(SheetLayout layout, List<ArgbImage> pages) {
        List<SheetFrame> cut = new ArrayList<>();
        for (int position = 0; position < pages.size(); position++) {
            cut.add(new SheetFrame(layout.frames().get(position), pages.get(position)));
        }
        frames = List.copyOf(cut);
        layout.tags()
                .forEach((tag, positions) ->
                        byTag.put(tag, positions.stream().map(cut::get).toList()));
        for (SheetFrame frame : frames) {
            byName.computeIfAbsent(frame.name(), name -> new ArrayList<>()).add(frame);
        }
        layout.aliases().forEach((alias, position) -> byName.putIfAbsent(alias, List.of(cut.get(position))));
        byName.replaceAll((name, named) -> named.stream()
                .sorted(Comparator.comparingInt(SheetFrame::index))
                .toList());
    }

    /**
     * Reads a sheet and the pages that it names, which lie in or below its folder. A page that is not where its path
     * says is looked for without the leading folders.
     *
     * @throws AssetException also if a page is missing or broken, since its frames would have no pixels
     */
    public static Loaded<SpriteSheet> load(Path file) throws AssetException {
        return load(Bytes.sourceOf(file), Bytes.nameOf(file));
    }

    /** Like {@link #load(Path)}, for the sheet of exactly this name in a source. */
    public static Loaded<SpriteSheet> load(AssetSource source, String name) throws AssetException {
        byte[] bytes = Bytes.read(source, name, Limits.TEXT_BYTES);
        String file = source.describe(name);
        SheetLayout layout = read(bytes, file, Names.base(name).replaceFirst("\\.[^.]*$", "") + ".png");
        Loaded<List<ArgbImage>> pages = layout.loadPages(source, name);
        return Loaded.of(new SpriteSheet(layout, pages.asset()), pages.images(), pages.warnings());
    }

    private static SheetLayout read(byte[] bytes, String file, String ownImage) throws AssetException {
        if (BinaryPropertyList.recognizes(bytes)) {
            return PlistSheetReader.read(BinaryPropertyList.read(bytes, file), file, ownImage);
        }
        UnreadFormats.refuse(bytes, file);
        String text = Text.decode(bytes);
        String start = text.stripLeading();
        if (start.startsWith("<")) {
            return PlistSheetReader.read(PropertyList.read(XmlElement.parse(text, file)), file, ownImage);
        }
        return start.startsWith("{") ? JsonSheetReader.read(bytes, file, ownImage) : AtlasReader.read(text, file);
    }

    /** Every frame, in the file's order. */
    public List<SheetFrame> frames() {
        return frames;
    }

    /**
     * The frames of one animation: those of an Aseprite tag in its playing order, or else those of this name by rising
     * index. Empty if there are none.
     */
    public List<SheetFrame> frames(String name) {
        return byTag.getOrDefault(name, byName.getOrDefault(name, List.of()));
    }

    /**
     * The frame of this name, or of this alias in a plist; of several, the one with the least index.
     *
     * @throws IllegalArgumentException if there is none; the message gives the nearest name
     */
    public SheetFrame frame(String name) {
        List<SheetFrame> named = byName.get(name);
        if (named == null) {
            String nearest = Names.nearest(name, byName.keySet());
            throw new IllegalArgumentException("no frame is named " + Text.quote(name)
                    + (nearest == null ? "" : "; did you mean " + Text.quote(nearest) + "?"));
        }
        return named.get(0);
    }

    /**
     * The frame of this name and index.
     *
     * @throws IllegalArgumentException if there is none
     */
    public SheetFrame frame(String name, int index) {
        SheetFrame least = frame(name);
        List<SheetFrame> named = byName.getOrDefault(name, List.of());
        return named.stream()
                .filter(frame -> frame.index() == index)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Text.quote(name) + " has no index " + index
                        + "; its least is " + least.index() + " and its greatest "
                        + named.get(named.size() - 1).index()));
    }
}
