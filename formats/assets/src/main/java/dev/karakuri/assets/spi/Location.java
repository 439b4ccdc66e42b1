package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file in a source. Its name may be {@code ZIP#entry}, which is resolved here.
 *
 * @param source the root that the file's own references may reach
 * @param name its name in that source
 * @param file the same file on disk, or null if it is not known to be one
 */
public record Location(
        AssetSource source, String name, @Nullable Path file) {
    /** A file on disk, whose references stay within its folder; or an entry of a zip, whose stay within the zip. */
    public static Location of(Path path) throws AssetException {
        String text = path.toString();
        if (!Files.exists(path)) {
            for (int hash = text.indexOf('#'); hash >= 0; hash = text.indexOf('#', hash + 1)) {
                Path zip = path.getFileSystem().getPath(text.substring(0, hash));
                if (Files.isRegularFile(zip)) {
                    return of(zip).entry(text.substring(hash + 1));
                }
            }
        }
        return new Location(Bytes.sourceOf(path), Bytes.nameOf(path), path);
    }

    /** A file of a source, or an entry of a zip in it. */
    public static Location of(AssetSource source, String name) throws AssetException {
        for (int hash = name.indexOf('#'); hash >= 0; hash = name.indexOf('#', hash + 1)) {
            if (!Bytes.exists(source, name) && Bytes.exists(source, name.substring(0, hash))) {
                return new Location(source, name.substring(0, hash), null).entry(name.substring(hash + 1));
            }
        }
        return new Location(source, name, null);
    }

    /** How messages call it. */
    public String describe() {
        return source.describe(name);
    }

    /** Its first bytes. */
    public byte[] head(int count) throws AssetException {
        return Bytes.head(source, name, count);
    }

    /** All its bytes. */
    public byte[] read() throws AssetException {
        return source.read(name);
    }

    /** Opens it as a zip. */
    public ZipSource asZip() throws AssetException {
        byte[] head = head(UnreadFormats.HEAD_BYTES);
        if (!ZipSource.recognises(head)) {
            UnreadFormats.refuse(head, describe());
            throw new AssetException(describe(), "", "is not a zip, so it has no entries");
        }
        return file != null
                ? ZipSource.of(file, source.imageCodec())
                : ZipSource.of(read(), describe(), source.imageCodec());
    }

    /** The entry of this zip that has that name or, failing that, the only one whose name ends with it. */
    private Location entry(String wanted) throws AssetException {
        ZipSource zip = asZip();
        FileFinder.Found found = new FileFinder(zip, "").find(wanted);
        if (found != null) {
            return new Location(zip, found.name(), null);
        }
        String ending = "/" + Names.fold(wanted.replace('\\', '/'));
        List<String> matches = zip.files().stream()
                .filter(entry -> Names.fold(entry).endsWith(ending))
                .toList();
        if (matches.size() == 1) {
            return new Location(zip, matches.get(0), null);
        }
        if (matches.size() > 1) {
            throw zip.several("entries of that name", matches);
        }
        String nearest = Names.nearest(wanted, zip.files());
        throw new AssetException(
                zip.file(),
                "",
                "has no entry " + Text.quote(wanted)
                        + (nearest == null ? "" : "; did you mean " + Text.quote(nearest) + "?"));
    }
}
