package dev.karakuri.assets.internal.sheet;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what a reader finds in a sheet, checks it against the limits, and loads the pages. */
public final class SheetLayout {
    static final int MAX_FRAMES = 100_000;

    private static final int MOST_FOLDERS = 32;

    private final String file;
    private final List<PackedFrame> frames = new ArrayList<>();
    private final Map<String, List<Integer>> tags = new LinkedHashMap<>();
    private final Map<String, Integer> aliases = new LinkedHashMap<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final Map<String, ArgbImage> imagesByName = new LinkedHashMap<>();
    private final Map<String, ArgbImage> imagesByFile = new HashMap<>();
    private final List<SheetPage> emptyPages = new ArrayList<>();
    private double framePixels;
    private long pagePixels;

    SheetLayout(String file) {
        this.file = file;
    }

    int frameCount() {
        return frames.size();
    }

    void add(PackedFrame frame) throws AssetException {
        if (frames.size() == MAX_FRAMES) {
            throw error(frame, "is past the limit of " + MAX_FRAMES + " frames");
        }
        if (outside(0, frame.x, frame.y, frame.width, frame.height)) {
            throw error(
                    frame,
                    "has the bounds " + frame.x + ", " + frame.y + ", " + frame.width + ", " + frame.height
                            + "; need 0 to " + Limits.IMAGE_SIDE + " for each");
        }
        if (outside(1, frame.fullWidth, frame.fullHeight) || frame.fullWidth * frame.fullHeight > Limits.IMAGE_PIXELS) {
            throw error(
                    frame,
                    "is " + frame.fullWidth + "x" + frame.fullHeight + "; need 1 to " + Limits.IMAGE_SIDE
                            + " a side, and at most the limit of " + Limits.IMAGE_PIXELS + " pixels");
        }
        if (outside(-Limits.IMAGE_SIDE, frame.left, frame.top)) {
            throw error(frame, "has an offset past the limit of " + Limits.IMAGE_SIDE);
        }
        framePixels += (double) frame.fullWidth * frame.fullHeight;
        frame.triangles.forEach(triangle -> framePixels += triangle.cost());
        if (framePixels > Limits.ASSET_PIXELS) {
            throw error(frame, "takes the frames past the limit of " + Limits.ASSET_PIXELS + " pixels in all");
        }
        if (frame.left < 0
                || frame.top < 0
                || frame.left + frame.width > frame.fullWidth
                || frame.top + frame.height > frame.fullHeight) {
            warn(
                    "clipped-frame",
                    frame.line,
                    "frame " + Text.quote(frame.name) + " sticks out of its untrimmed size, and is cut to it");
        }
        frames.add(frame);
    }

    /** A page that no frame is cut from. It is never decoded, but no output may replace it. */
    void addEmptyPage(SheetPage page) {
        emptyPages.add(page);
    }

    /** Takes the positions of frames that are already added. */
    void addTag(String name, List<Integer> positions) {
        tags.putIfAbsent(name, positions);
    }

    void addAlias(String name, int position) {
        aliases.putIfAbsent(name, position);
    }

    /** The position of the frame that each further name stands for. */
    public Map<String, Integer> aliases() {
        return aliases;
    }

    void warn(String code, int line, String message) {
        warnings.add(Problem.warning(code, line == 0 ? message : place(line) + ": " + message));
    }

    /** In the file's order. */
    public List<PackedFrame> frames() {
        return frames;
    }

    /** The positions of each tag's frames, in playing order. */
    public Map<String, List<Integer>> tags() {
        return tags;
    }

    /** The image of each frame's page, in the order of the frames, with all the warnings. */
    public Loaded<List<ArgbImage>> loadPages(AssetSource source, String name) throws AssetException {
        if (frames.isEmpty()) {
            throw new AssetException(file, "", "the sprite sheet has no frames");
        }
        FileFinder finder = new FileFinder(source, name);
        List<ArgbImage> pages = new ArrayList<>();
        for (PackedFrame frame : frames) {
            ArgbImage page = imagesByName.get(frame.page.image());
            if (page == null) {
                page = load(frame.page, source, finder);
                imagesByName.put(frame.page.image(), page);
            }
            boolean sideways = frame.quarterTurns % 2 == 1;
            if (frame.x + (sideways ? frame.height : frame.width) > page.width()
                    || frame.y + (sideways ? frame.width : frame.height) > page.height()) {
                throw error(
                        frame,
                        "reaches outside its page " + Text.quote(frame.page.image()) + ", which is " + page.width()
                                + "x" + page.height());
            }
            pages.add(page);
        }
        if (InputGuard.isOpen()) {
            emptyPages.forEach(page -> find(page.image(), finder));
        }
        return Loaded.of(pages, imagesByName, warnings);
    }

    private ArgbImage load(SheetPage page, AssetSource source, FileFinder finder) throws AssetException {
        String place = place(page.line());
        String called = "the page " + Text.quote(page.image());
        FileFinder.Found found = null;
        for (String candidate : page.candidates()) {
            found = find(candidate, finder);
            if (found != null) {
                if (!candidate.equals(page.image())) {
                    finder.protect(page.image());
                    warn("other-page", page.line(), Text.quote(found.name()) + " is used in place of " + called);
                }
                break;
            }
        }
        found = found != null ? found : find(page.image(), finder);
        if (found == null) {
            throw new AssetException(file, place, called + " was not found in the sheet's folder");
        }
        if (found.garbled()) {
            warn(
                    "garbled-name",
                    page.line(),
                    called + " was found as " + Text.quote(found.name()) + ", unpacked with the wrong code page");
        }
        ArgbImage image = imagesByFile.get(found.name());
        if (image == null) {
            if (pagePixels >= Limits.ASSET_PIXELS) {
                throw new AssetException(
                        file, place, called + " is past the limit of " + Limits.ASSET_PIXELS + " pixels in all");
            }
            try {
                image = Images.load(source, found.name());
            } catch (AssetException e) {
                throw new AssetException(file, place, called + " could not be read: " + e.reason(), e);
            }
            pagePixels += image.pixels().length;
            imagesByFile.put(found.name(), image);
        }
        if (page.width() != 0 && (page.width() != image.width() || page.height() != image.height())) {
            warn(
                    "page-size",
                    page.line(),
                    called + " is " + image.width() + "x" + image.height() + ", but the sheet says " + page.width()
                            + "x" + page.height() + "; its frames may be cut from the wrong place");
        }
        return image;
    }

    /**
     * Packers write a page's path as they were given it, from the folder that they ran in. So where that path leads
     * nowhere, its leading folders are dropped one by one, unless that gives a file that is already another page.
     */
    private FileFinder.@Nullable Found find(String image, FileFinder finder) {
        String path = image.replace('\\', '/');
        FileFinder.Found found = finder.find(image);
        if (found != null) {
            return found;
        }
        for (int dropped = 0; found == null && dropped < MOST_FOLDERS && path.contains("/"); dropped++) {
            path = path.substring(path.indexOf('/') + 1);
            found = finder.find(path);
        }
        return found == null || imagesByFile.containsKey(found.name()) ? null : found;
    }

    private static boolean outside(int least, int... values) {
        for (int value : values) {
            if (value < least || value > Limits.IMAGE_SIDE) {
                return true;
            }
        }
        return false;
    }

    /** A binary file has no lines, and gives 0. */
    private static String place(int line) {
        return line == 0 ? "" : "line " + line;
    }

    private AssetException error(PackedFrame frame, String reason) {
        return new AssetException(file, place(frame.line), "frame " + Text.quote(frame.name) + " " + reason);
    }
}
