package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.ImageCodec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A zip that a user named in place of a file, and the choice among its entries. */
public final class ZipSource implements AssetSource {
    private static final int LISTED_CHOICES = 50;

    private final AssetSource source;
    private final String file;
    private final ImageCodec codec;
    private final FolderListings listings;

    private ZipSource(AssetSource source, String file, ImageCodec codec) {
        this.source = source;
        this.file = file;
        this.codec = codec;
        this.listings = new FolderListings(source, "");
    }

    /** Reads the table of contents of a zip on disk. */
    public static ZipSource of(Path file) throws AssetException {
        return of(file, ImageCodec.imageIo());
    }

    /** Reads the table of contents of a zip in memory. */
    public static ZipSource of(byte[] bytes, String name) throws AssetException {
        return of(bytes, name, ImageCodec.imageIo());
    }

    static ZipSource of(Path file, ImageCodec codec) throws AssetException {
        return new ZipSource(AssetSource.zip(file), file.toString(), codec);
    }

    static ZipSource of(byte[] bytes, String name, ImageCodec codec) throws AssetException {
        return new ZipSource(AssetSource.zip(bytes, name), name, codec);
    }

    /** Whether a file that starts with these bytes is a zip. */
    public static boolean recognises(byte[] head) {
        return Bytes.matches(head, 0, "PK\3\4") || Bytes.matches(head, 0, "PK\5\6");
    }

    /** How messages call the zip itself. */
    public String file() {
        return file;
    }

    /** The full names of all its files, sorted, without the resource forks that macOS adds. */
    public List<String> files() {
        return ((FileIndex) source).files();
    }

    /**
     * The one file whose first {@code headBytes} bytes {@code matches} accepts. If there is none, an entry that could not
     * be read may be the reason, so its failure is the one thrown.
     */
    public Location only(String thing, String things, int headBytes, Predicate<byte[]> matches) throws AssetException {
        List<String> found = new ArrayList<>();
        AssetException unreadable = null;
        String unread = "";
        for (String name : files()) {
            try {
                byte[] head = Bytes.head(this, name, Math.max(headBytes, UnreadFormats.HEAD_BYTES));
                if (matches.test(head)) {
                    found.add(name);
                } else if (unread.isEmpty() && UnreadFormats.explain(head) != null) {
                    unread = ": " + Text.quote(name) + " " + UnreadFormats.explain(head);
                }
            } catch (AssetException e) {
                unreadable = unreadable == null ? e : unreadable;
            }
        }
        if (found.isEmpty()) {
            throw unreadable != null ? unreadable : new AssetException(file, "", "the zip holds no " + thing + unread);
        }
        if (found.size() > 1) {
            throw several(things, found);
        }
        return new Location(this, found.get(0), null);
    }

    /** The refusal to choose among {@code names}, which shows how the user can. */
    public AssetException several(String things, List<String> names) {
        StringBuilder reason = new StringBuilder("holds " + names.size() + " " + things + "; name one of them:");
        names.stream()
                .limit(LISTED_CHOICES)
                .forEach(name -> reason.append("\n  ").append(describe(name)));
        return new AssetException(file, "", reason + (names.size() > LISTED_CHOICES ? "\n  ..." : ""));
    }

    @Override
    public @Nullable InputStream open(String name) throws IOException {
        return source.open(name);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return source.list(folder);
    }

    @Override
    public String describe(String name) {
        return source.describe(name);
    }

    @Override
    public ImageCodec imageCodec() {
        return codec;
    }

    /** A zip never changes, so all the files that are loaded from it share one memory of its folders. */
    FolderListings listings() {
        return listings;
    }
}
