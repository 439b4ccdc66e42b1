package dev.karakuri.assets.internal.zip;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.internal.stream.ReadFailures;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The files in a zip, by name. Each stream opens the archive for itself, so nothing needs closing. */
public final class ZipArchive {
    private final ZipDirectory.Storage storage;
    private final long length;
    private final String file;
    private final NavigableMap<String, ZipDirectory.Entry> entries = new TreeMap<>();
    /** The entries whose names are not ASCII, by {@link #rawKey}. */
    private final Map<String, List<ZipDirectory.Entry>> byRawKey = new HashMap<>();

    private final Charset guessed;

    private ZipArchive(ZipDirectory.Storage storage, long length, String file) throws IOException {
        this.storage = storage;
        this.length = length;
        this.file = file;
        List<ZipDirectory.Entry> all = ZipDirectory.read(storage, length, file);
        List<byte[]> legacy = all.stream()
                .map(entry -> entry.name)
                .filter(name -> !isAscii(name) && Text.decodeStrictly(name, StandardCharsets.UTF_8) == null)
                .toList();
        guessed = legacy.isEmpty() ? StandardCharsets.UTF_8 : CodePages.guess(legacy);
        for (ZipDirectory.Entry entry : all) {
            String name =
                    isAscii(entry.name) ? rawName(entry.name) : decode(entry).replace('\\', '/');
            List<String> parts = Names.parts(name);
            if (!name.endsWith("/") && !parts.isEmpty() && !parts.contains("..") && !parts.contains("__MACOSX")) {
                entries.put(String.join("/", parts), entry);
                if (!isAscii(entry.name)) {
                    byRawKey.computeIfAbsent(rawKey(rawName(entry.name)), key -> new ArrayList<>(1))
                            .add(entry);
                }
            }
        }
    }

    /** Reads the table of contents of a zip on disk. */
    public static ZipArchive of(Path file) throws AssetException {
        try {
            return new ZipArchive(
                    offset -> streamAt(file, offset), Files.size(InputGuard.reading(file)), file.toString());
        } catch (IOException e) {
            throw ReadFailures.failure(file.toString(), e);
        }
    }

    /** Reads the table of contents of a zip in memory. */
    public static ZipArchive of(byte[] bytes, String name) throws AssetException {
        ZipDirectory.Storage storage = offset -> {
            int start = offset < 0 ? bytes.length : (int) Math.min(offset, bytes.length);
            return new ByteArrayInputStream(bytes, start, bytes.length - start);
        };
        try {
            return new ZipArchive(storage, bytes.length, name);
        } catch (IOException e) {
            throw ReadFailures.failure(name, e);
        }
    }

    /** The full names of all its files, sorted, without the resource forks that macOS adds. */
    public List<String> files() {
        return List.copyOf(entries.keySet());
    }

    /** Opens the entry of this name, in whichever code page the zip spells it; null if there is none. */
    public @Nullable InputStream open(String name) throws IOException {
        ZipDirectory.Entry entry = entries.get(name);
        if (entry == null && !byRawKey.isEmpty() && !Names.isAscii(name)) {
            entry = inAnotherCodePage(name);
        }
        return entry == null ? null : ZipEntryStream.open(storage, length, entry, describe(name));
    }

    /** The bare names in a folder, sorted. It costs nothing for what lies deeper. */
    public List<String> list(String folder) {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        Set<String> children = new TreeSet<>();
        String name = entries.ceilingKey(prefix);
        while (name != null && name.startsWith(prefix)) {
            int slash = name.indexOf('/', prefix.length());
            children.add(name.substring(prefix.length(), slash < 0 ? name.length() : slash));
            // '0' is the character after '/'.
            name = slash < 0 ? entries.higherKey(name) : entries.ceilingKey(name.substring(0, slash) + '0');
        }
        return List.copyOf(children);
    }

    /** How messages call an entry. */
    public String describe(String name) {
        return file + "#" + Text.printable(name);
    }

    /**
     * No guess can tell Big5 from GBK or CP949 by a few names, but a model says which name to expect. Its own folder comes
     * from our listing, so the start of the name may be in the guessed code page and the rest in the true one.
     */
    private ZipDirectory.@Nullable Entry inAnotherCodePage(String name) {
        List<Charset> known = CodePages.everyKnown();
        int split = 0;
        do {
            String listed = name.substring(0, split);
            String rest = name.substring(split);
            for (Charset charset : known) {
                if (!charset.newEncoder().canEncode(rest)) {
                    continue;
                }
                for (Charset ofListed : List.of(guessed, StandardCharsets.ISO_8859_1)) {
                    ZipDirectory.Entry entry = spelt(rawName(listed.getBytes(ofListed)), rest, charset);
                    if (entry != null) {
                        return entry;
                    }
                }
            }
            split = name.indexOf('/', split) + 1;
        } while (split > 0);
        return null;
    }

    /**
     * The entry of a raw folder and a name in a code page; failing that, one whose ASCII letters differ only in case. Its
     * text is compared too, since the second byte of a character may look like such a letter.
     */
    private ZipDirectory.@Nullable Entry spelt(String rawFolder, String name, Charset charset) {
        String raw = rawFolder + rawName(name.getBytes(charset));
        ZipDirectory.Entry alike = null;
        for (ZipDirectory.Entry entry : byRawKey.getOrDefault(rawKey(raw), List.of())) {
            if (Names.parts(rawName(entry.name)).equals(Names.parts(raw))) {
                return entry;
            }
            if (alike == null
                    && Names.fold(new String(entry.name, charset))
                            .replace('\\', '/')
                            .endsWith(Names.fold(name))) {
                alike = entry;
            }
        }
        return alike;
    }

    /** A raw name without the case of its ASCII letters, and without the empty parts that a listing leaves out. */
    private static String rawKey(String raw) {
        char[] key = String.join("/", Names.parts(raw)).toCharArray();
        for (int i = 0; i < key.length; i++) {
            key[i] = key[i] < 0x80 ? Character.toLowerCase(key[i]) : key[i];
        }
        return new String(key);
    }

    /** A character for each byte, with both separators alike. */
    private static String rawName(byte[] name) {
        return new String(name, StandardCharsets.ISO_8859_1).replace('\\', '/');
    }

    private static boolean isAscii(byte[] name) {
        for (byte letter : name) {
            if (letter < 0) {
                return false;
            }
        }
        return true;
    }

    private String decode(ZipDirectory.Entry entry) {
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
        InputStream in = Files.newInputStream(file);
        try {
            // A file's stream skips by seeking, as far as its end.
            if (offset >= 0 && in.skip(offset) == offset) {
                return in;
            }
        } catch (IOException e) {
            in.close();
            throw e;
        }
        in.close();
        return new ByteArrayInputStream(new byte[0]);
    }
}
