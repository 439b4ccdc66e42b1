package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The files in a zip. Each stream opens the archive for itself, so the source needs no closing. */
public final class ZipSource implements AssetSource {
    private static final int LISTED_CHOICES = 50;

    private final ZipDirectory.Storage storage;
    private final long length;
    private final String file;
    private final NavigableMap<String, ZipDirectory.Entry> entries = new TreeMap<>();
    /** Finds a name in the code page that the guess did not pick. */
    private final Map<ByteBuffer, ZipDirectory.Entry> byRawName = new HashMap<>();

    private ZipSource(ZipDirectory.Storage storage, long length, String file) throws IOException {
        this.storage = storage;
        this.length = length;
        this.file = file;
        List<ZipDirectory.Entry> all = ZipDirectory.read(storage, length, file);
        List<byte[]> legacy = all.stream()
                .map(entry -> entry.name)
                .filter(name -> Text.decodeStrictly(name, StandardCharsets.UTF_8) == null)
                .toList();
        Charset guessed = legacy.isEmpty() ? StandardCharsets.UTF_8 : CodePages.guess(legacy);
        for (ZipDirectory.Entry entry : all) {
            String name = decode(entry, guessed).replace('\\', '/');
            List<String> parts = Names.parts(name);
            if (!name.endsWith("/") && !parts.isEmpty() && !parts.contains("..") && !parts.contains("__MACOSX")) {
                entries.put(String.join("/", parts), entry);
                byRawName.put(ByteBuffer.wrap(entry.name), entry);
            }
        }
    }

    /** Reads the table of contents of a zip on disk. */
    public static ZipSource of(Path file) throws AssetException {
        try {
            return new ZipSource(offset -> streamAt(file, offset), Files.size(file), file.toString());
        } catch (IOException e) {
            throw Bytes.failure(file.toString(), e);
        }
    }

    /** Reads the table of contents of a zip in memory. */
    public static ZipSource of(byte[] bytes, String name) throws AssetException {
        ZipDirectory.Storage storage = offset -> {
            int start = offset < 0 ? bytes.length : (int) Math.min(offset, bytes.length);
            return new ByteArrayInputStream(bytes, start, bytes.length - start);
        };
        try {
            return new ZipSource(storage, bytes.length, name);
        } catch (IOException e) {
            throw Bytes.failure(name, e);
        }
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
        return List.copyOf(entries.keySet());
    }

    /**
     * The one file whose first {@code headBytes} bytes {@code matches} accepts. If there is none, an entry that could not
     * be read may be the reason, so its failure is the one thrown.
     */
    public Location only(String thing, String things, int headBytes, Predicate<byte[]> matches) throws AssetException {
        List<String> found = new ArrayList<>();
        AssetException unreadable = null;
        for (String name : entries.keySet()) {
            try {
                if (matches.test(Bytes.head(this, name, headBytes))) {
                    found.add(name);
                }
            } catch (AssetException e) {
                unreadable = unreadable == null ? e : unreadable;
            }
        }
        if (found.isEmpty()) {
            throw unreadable != null ? unreadable : new AssetException(file, "", "the zip holds no " + thing);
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
        ZipDirectory.Entry entry = entries.get(name);
        for (Charset charset : CodePages.WRITTEN) {
            if (entry == null && charset.newEncoder().canEncode(name)) {
                entry = byRawName.get(ByteBuffer.wrap(name.getBytes(charset)));
            }
        }
        return entry == null ? null : ZipEntryStream.open(storage, length, entry, describe(name));
    }

    @Override
    public List<String> list(String folder) {
        // '0' is the character after '/'.
        Map<String, ZipDirectory.Entry> below = folder.isEmpty() ? entries : entries.subMap(folder + "/", folder + "0");
        return Names.childrenOf(folder, below.keySet());
    }

    @Override
    public String describe(String name) {
        return file + "#" + Text.printable(name);
    }

    private static String decode(ZipDirectory.Entry entry, Charset guessed) {
        for (Charset charset :
                List.of(entry.utf8 ? StandardCharsets.UTF_8 : guessed, guessed, StandardCharsets.UTF_8)) {
            String name = Text.decodeStrictly(entry.name, charset);
            if (name != null) {
                return name;
            }
        }
        return new String(entry.name, StandardCharsets.ISO_8859_1);
    }

    private static InputStream streamAt(Path file, long offset) throws IOException {
        SeekableByteChannel channel = Files.newByteChannel(InputGuard.reading(file));
        try {
            return Channels.newInputStream(
                    channel.position(offset < 0 ? channel.size() : Math.min(offset, channel.size())));
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }
}
