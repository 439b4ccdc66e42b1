package dev.karakuri.cli.collide;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.SheetFrame;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.collision.Mask;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the sprite that {@code IMAGE} or {@code SHEET#frame} names, and remembers sheets and masks. */
final class SpriteLoader {
    private static final Pattern INDEXED = Pattern.compile("(.+)[#_:\\[](\\d{1,9})]?");

    /** The pixels of a sprite, and the image in a file that they come from. */
    record Picture(ArgbImage image, ArgbImage page) {}

    private record Request(String name, int threshold, MaskRule.@Nullable Key key) {}

    private final Path folder;
    private final PrintWriter warnings;
    private final Map<String, SpriteSheet> sheets = new HashMap<>();
    private final Map<Request, Mask> masks = new HashMap<>();

    SpriteLoader(Path folder, PrintWriter warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    Mask mask(String name, MaskRule rule) throws AssetException {
        Request request = new Request(name, rule.threshold, rule.key);
        Mask mask = masks.get(request);
        if (mask == null) {
            Picture picture = picture(name);
            mask = rule.apply(picture.image(), picture.page());
            masks.put(request, mask);
        }
        return mask;
    }

    /** Both a file's name and a frame's may hold {@code #}, so the longest name of a file that exists is taken. */
    Picture picture(String name) throws AssetException {
        int end = name.length();
        while (end > 0 && !Files.exists(path(name.substring(0, end)))) {
            end = name.lastIndexOf('#', end - 1);
        }
        if (end <= 0) {
            throw new AssetException(Text.printable(path(name).toString()), "", "no such file");
        }
        InputFile file = InputFile.open(path(name.substring(0, end)).toString());
        if (end < name.length()) {
            SheetFrame frame = frame(sheet(file), name.substring(end + 1), file.name());
            return new Picture(frame.image(), frame.page());
        }
        if (file.kind() == InputKind.SHEET) {
            String example = Text.printable(name + "#" + sheet(file).frames().get(0));
            throw new AssetException(file.name(), "", "is a sprite sheet; name one of its frames, as in " + example);
        }
        ArgbImage image = file.image().asset();
        return new Picture(image, image);
    }

    /** A table written on Windows separates folders with backslashes. */
    private Path path(String name) throws AssetException {
        try {
            Path exact = folder.resolve(name);
            Path slashed = folder.resolve(name.replace('\\', '/'));
            return !Files.exists(exact) && Files.exists(slashed) ? slashed : exact;
        } catch (InvalidPathException e) {
            throw new AssetException(Text.printable(name), "", "is not a valid file name", e);
        }
    }

    private SpriteSheet sheet(InputFile file) throws AssetException {
        SpriteSheet sheet = sheets.get(file.name());
        if (sheet == null) {
            Loaded<SpriteSheet> loaded = file.sheet();
            Inputs.warn(file.name(), loaded.warnings(), warnings);
            sheet = loaded.asset();
            sheets.put(file.name(), sheet);
        }
        return sheet;
    }

    /** By its name, then by a name and an index, then by a name without its extension, then by its position. */
    private static SheetFrame frame(SpriteSheet sheet, String name, String file) throws AssetException {
        List<SheetFrame> frames = sheet.frames();
        try {
            if (frames.stream().noneMatch(frame -> frame.name().equals(name))) {
                Matcher indexed = INDEXED.matcher(name);
                if (indexed.matches()
                        && frames.stream().anyMatch(frame -> frame.name().equals(indexed.group(1)))) {
                    return sheet.frame(indexed.group(1), Integer.parseInt(indexed.group(2)));
                }
                for (SheetFrame frame : frames) {
                    if (frame.name().replaceFirst("\\.\\w+$", "").equals(name)) {
                        return frame;
                    }
                }
                if (name.matches("\\d{1,9}") && Integer.parseInt(name) < frames.size()) {
                    return frames.get(Integer.parseInt(name));
                }
            }
            return sheet.frame(name);
        } catch (IllegalArgumentException e) {
            throw new AssetException(file, "", String.valueOf(e.getMessage()), e);
        }
    }
}
