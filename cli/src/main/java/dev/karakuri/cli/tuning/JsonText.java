package dev.karakuri.cli.tuning;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Text;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A JSON file as its author typed it, in which single values can be changed. All else stays byte for byte: comments,
 * spacing, line ends, the encoding and its mark. Immutable.
 */
public final class JsonText {
    private static final Pattern GAP = Pattern.compile("(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+");

    public final JsonTree root;

    private final String file;
    private final Charset charset;

    /** As stored, and as the parser counts it: without a mark, and with one character for each line's end. */
    private final String stored;

    private final String text;

    private JsonText(String file, Charset charset, String stored) throws AssetException {
        this.file = file;
        this.charset = charset;
        this.stored = stored;
        text = Text.decode(bytes());
        root = JsonTree.parseRelaxed(bytes(), file);
    }

    public static JsonText of(byte[] bytes, String file) throws AssetException {
        String text = Text.decode(bytes);
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            String stored = new String(bytes, charset);
            if (Arrays.equals(stored.getBytes(charset), bytes)
                    && stored.replaceFirst("^\uFEFF", "")
                            .replaceAll("\r\n?", "\n")
                            .equals(text)) {
                return new JsonText(file, charset, stored);
            }
        }
        throw new AssetException(file, "", "could not be written back as it is; save it as UTF-8 to tune it");
    }

    public byte[] bytes() {
        return stored.getBytes(charset);
    }

    /** The value that starts at an offset. */
    public JsonTree at(int start) throws AssetException {
        JsonTree value = root;
        while (value.start() != start) {
            Collection<JsonTree> inside = value.isObject() ? value.asMap().values() : value.asList();
            value = inside.stream()
                    .filter(each -> each.start() <= start && start < each.end())
                    .findFirst()
                    .orElseThrow();
        }
        return value;
    }

    /** A value as it is written. */
    public String source(JsonTree value) {
        return text.substring(value.start(), value.end());
    }

    public JsonText replace(JsonTree value, String json) throws AssetException {
        return with(splice(stored, value.start(), value.end(), json));
    }

    /** Adds a member at the end of an object. */
    public JsonText add(JsonTree object, String key, String json) throws AssetException {
        int last =
                object.asMap().values().stream().mapToInt(JsonTree::end).max().orElse(object.start() + 1);
        int end = object.start()
                + source(object)
                        .substring(0, object.end() - object.start() - 1)
                        .stripTrailing()
                        .length();
        boolean hasComma = text.charAt(skipGap(last)) == ',';
        String line = text.substring(text.lastIndexOf('\n', last - 1) + 1, last);
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String lead = source(object).contains("\n") ? (stored.contains("\r\n") ? "\r\n" : "\n") + indent : " ";
        String added = splice(stored, end, end, lead + JsonObject.quote(key) + ": " + json + (hasComma ? "," : ""));
        return with(hasComma || object.asMap().isEmpty() ? added : splice(added, last, last, ","));
    }

    /** Puts an element into a list that is not empty, before the one at {@code index} or after the last. */
    public JsonText insert(JsonTree list, int index, String json) throws AssetException {
        List<JsonTree> elements = list.asList();
        int at = index < elements.size()
                ? elements.get(index).start()
                : elements.get(index - 1).end();
        return with(splice(stored, at, at, index < elements.size() ? json + ", " : ", " + json));
    }

    /** Takes an element and its comma out of a list that has others. */
    public JsonText remove(JsonTree list, int index) throws AssetException {
        JsonTree element = list.asList().get(index);
        int comma = skipGap(element.end());
        if (text.charAt(comma) == ',') {
            return with(splice(
                    splice(stored, comma, comma + (text.charAt(comma + 1) == ' ' ? 2 : 1), ""),
                    element.start(),
                    element.end(),
                    ""));
        }
        comma = skipGap(list.asList().get(index - 1).end());
        int start = element.start() - (text.charAt(element.start() - 1) == ' ' ? 1 : 0);
        return with(splice(splice(stored, start, element.end(), ""), comma, comma + 1, ""));
    }

    private int skipGap(int from) {
        Matcher gap = GAP.matcher(text).region(from, text.length());
        return gap.lookingAt() ? gap.end() : from;
    }

    private JsonText with(String changed) throws AssetException {
        return new JsonText(file, charset, changed);
    }

    private static String splice(String stored, int from, int to, String json) {
        return stored.substring(0, storedOffset(stored, from)) + json + stored.substring(storedOffset(stored, to));
    }

    private static int storedOffset(String stored, int offset) {
        int at = stored.startsWith("\uFEFF") ? 1 : 0;
        for (int counted = 0; counted < offset; counted++) {
            at += stored.startsWith("\r\n", at) ? 2 : 1;
        }
        return at;
    }
}
