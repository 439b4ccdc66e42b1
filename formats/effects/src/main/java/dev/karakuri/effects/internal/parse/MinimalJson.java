package dev.karakuri.effects.internal.parse;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * Reads libGDX's "minimal" JSON, in which keys and strings need no quotes and a line's end does for a comma. It is
 * rewritten as ordinary JSON with the same lines, so that errors name the right one.
 */
public final class MinimalJson {
    private static final Pattern LITERAL =
            Pattern.compile("true|false|null|-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][-+]?\\d++)?");

    private final String text;
    private final StringBuilder json = new StringBuilder();

    /** The brackets that are open. */
    private final StringBuilder open = new StringBuilder();

    private int at;

    /** The last thing written: a bracket that opens, a colon, a comma, k for a key or v for a value. */
    private char last = ':';

    private MinimalJson(String text) {
        this.text = text;
    }

    public static JsonTree parse(String text, String file) throws AssetException {
        MinimalJson reader = new MinimalJson(text);
        while (reader.at < text.length()) {
            reader.step();
        }
        return JsonTree.parseRelaxed(reader.json.toString().getBytes(StandardCharsets.UTF_8), file);
    }

    private void step() {
        char next = text.charAt(at);
        if (Character.isWhitespace(next)) {
            json.append(text.charAt(at++) == '\n' ? '\n' : ' ');
        } else if (startsComment(at)) {
            String closer = text.charAt(at + 1) == '/' ? "\n" : "*/";
            int end = text.indexOf(closer, at + 2);
            copy(end < 0 ? text.length() : end + closer.length());
        } else if (next == '}' || next == ']') {
            open.setLength(Math.max(0, open.length() - 1));
            copy(at + 1);
            last = 'v';
        } else if (next == ',' || (next == ':' && last == 'k')) {
            copy(at + 1);
            last = next;
        } else {
            json.append(last == 'v' ? "," : "");
            item(next, last != ':' && open.length() > 0 && open.charAt(open.length() - 1) == '{');
        }
    }

    private void item(char first, boolean isKey) {
        last = isKey ? 'k' : 'v';
        int end = at + 1;
        if (first == '{' || first == '[') {
            open.append(first);
            last = first;
            copy(end);
        } else if (first == '"') {
            while (end < text.length() && text.charAt(end) != '"') {
                end += text.charAt(end) == '\\' ? 2 : 1;
            }
            copy(Math.min(text.length(), end + 1));
        } else {
            while (end < text.length()
                    && (isKey ? ":\n" : ",}]\n").indexOf(text.charAt(end)) < 0
                    && !startsComment(end)) {
                end++;
            }
            String word = text.substring(at, end).trim().replace("\\\\", "\\");
            json.append(!isKey && LITERAL.matcher(word).matches() ? word : JsonObject.quote(word));
            at = end;
        }
    }

    private boolean startsComment(int offset) {
        return text.startsWith("//", offset) || text.startsWith("/*", offset);
    }

    private void copy(int end) {
        json.append(text, at, end);
        at = end;
    }
}
