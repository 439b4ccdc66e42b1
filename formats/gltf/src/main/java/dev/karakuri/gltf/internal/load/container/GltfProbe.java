package dev.karakuri.gltf.internal.load.container;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.assets.spi.ZipSource;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a glTF file, and what it holds, without parsing its JSON. */
public final class GltfProbe {
    private static final Pattern ASSET = Pattern.compile("\"asset\"\\s*+:\\s*+\\{");
    private static final Pattern ARRAY = Pattern.compile(
            "\"(accessors|animations|bufferViews|buffers|extensionsUsed|images|materials|meshes|nodes|scenes)\"\\s*+:\\s*+\\[");
    private static final Pattern FILLED = Pattern.compile("\\s*+:\\s*+\\[\\s*+\\{");

    private GltfProbe() {}

    public static boolean isGltf(FileProbe file) throws AssetException {
        if (file.startsWith(GlbChunks.MAGIC)) {
            return true;
        }
        String head = file.headText();
        if (!head.startsWith("{") || head.contains("\"karakuri-")) {
            return false;
        }
        // Sorted keys put the accessors first, and a file that is cut among them should still reach its reader.
        return ASSET.matcher(head).find()
                || head.contains("\"componentType\"")
                || (ARRAY.matcher(head).find() && ASSET.matcher(json(file)).find());
    }

    /** Whether it is more than a library of motions. */
    public static boolean holdsModel(FileProbe file) throws AssetException {
        String json = json(file);
        return hasEntries(json, "\"meshes\"") || !hasEntries(json, "\"animations\"") || isUnfinished(json);
    }

    public static boolean holdsClips(FileProbe file) throws AssetException {
        String json = json(file);
        return hasEntries(json, "\"animations\"") || isUnfinished(json);
    }

    /** The file itself, or the one glTF file in it if it is a zip. */
    public static Location locate(Location file) throws AssetException {
        if (!ZipSource.recognises(file.head(UnreadFormats.HEAD_BYTES))) {
            return file;
        }
        ZipSource zip = file.asZip();
        List<String> found = new ArrayList<>();
        AssetException failure = new AssetException(zip.file(), "", "the zip holds no glTF file");
        for (String name : zip.files()) {
            try {
                if (isGltf(FileProbe.of(zip, name))) {
                    found.add(name);
                }
            } catch (AssetException unreadable) {
                failure = unreadable;
            }
        }
        if (found.size() != 1) {
            throw found.isEmpty() ? failure : zip.several("glTF files", found);
        }
        return new Location(zip, found.get(0), null);
    }

    private static boolean hasEntries(String json, String key) {
        Matcher filled = FILLED.matcher(json);
        for (int at = json.indexOf(key); at >= 0; at = json.indexOf(key, at + 1)) {
            if (filled.region(at + key.length(), json.length()).lookingAt()) {
                return true;
            }
        }
        return false;
    }

    /** A file that is cut short may have held anything, so it goes to the reader of either type, which says so. */
    private static boolean isUnfinished(String json) {
        int depth = 0;
        boolean quoted = false;
        for (int at = 0; at < json.length(); at++) {
            char letter = json.charAt(at);
            if (quoted) {
                quoted = letter != '"';
                at += letter == '\\' ? 1 : 0;
            } else if (letter == '"') {
                quoted = true;
            } else if (letter == '{') {
                depth++;
            } else if (letter == '}' && --depth == 0) {
                return false;
            }
        }
        return true;
    }

    private static String json(FileProbe file) throws AssetException {
        if (!file.startsWith(GlbChunks.MAGIC)) {
            return Text.decode(file.bytes(Limits.EXPORTED_JSON_BYTES));
        }
        if (file.head().length < GlbChunks.JSON_AT) {
            return "";
        }
        long length = new ByteRange(file.head()).buffer().getInt(GlbChunks.JSON_LENGTH_AT) & 0xFFFFFFFFL;
        byte[] start = file.bytes((int) Math.min(GlbChunks.JSON_AT + length, Limits.EXPORTED_JSON_BYTES));
        return new String(start, GlbChunks.JSON_AT, start.length - GlbChunks.JSON_AT, StandardCharsets.ISO_8859_1);
    }
}
