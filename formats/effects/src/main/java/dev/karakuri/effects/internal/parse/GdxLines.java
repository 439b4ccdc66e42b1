package dev.karakuri.effects.internal.parse;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.effects.internal.context.LoadContext;

/** A cursor over the lines of a libGDX particle file. As in libGDX a value is known by its place, not by its key. */
public final class GdxLines {
    private final LoadContext loading;
    private final String text;

    /** The next line that is not blank, with its number and the blank lines before it; empty at the end. */
    private String next = "";

    private int nextNumber;
    private int blanksBefore;
    private int offset;
    private int number;

    public GdxLines(String text, LoadContext loading) {
        this.text = text;
        this.loading = loading;
        advance();
    }

    public static boolean startsEmitter(String line) {
        return line.strip().equals("- Delay -");
    }

    private void advance() {
        number = nextNumber;
        blanksBefore = -1;
        next = "";
        while (next.isEmpty() && offset < text.length()) {
            int end = text.indexOf('\n', offset);
            end = end < 0 ? text.length() : end;
            next = text.substring(offset, end).strip();
            offset = end + 1;
            nextNumber++;
            blanksBefore++;
        }
    }

    boolean atEnd() {
        return next.isEmpty();
    }

    public String peek() {
        return next;
    }

    int blanksBefore() {
        return blanksBefore;
    }

    /** The number of the line last taken. */
    public int number() {
        return number;
    }

    public AssetException error(String reason) {
        return loading.error(number, reason);
    }

    String take(String expected) throws AssetException {
        if (atEnd()) {
            throw error("the file ends here; need " + expected + " next");
        }
        String line = next;
        advance();
        return line;
    }

    void header(String name) throws AssetException {
        String line = take("\"- " + name + " -\"");
        if (line.indexOf(':') >= 0) {
            throw error("found " + Text.quote(line) + "; need \"- " + name + " -\"");
        }
    }

    boolean nextIs(String key) {
        return next.startsWith(key);
    }

    private String value(String key) throws AssetException {
        String line = take('"' + key + ":\"");
        int colon = line.indexOf(':');
        if (colon < 0) {
            throw error("found " + Text.quote(line) + "; need \"" + key + ":\" and its value");
        }
        return line.substring(colon + 1).strip();
    }

    boolean flag(String key) throws AssetException {
        return oneOf(key, "true", "false").equals("true");
    }

    String oneOf(String key, String... choices) throws AssetException {
        String value = value(key);
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(value)) {
                return choice;
            }
        }
        throw error(key + " is " + Text.quote(value) + "; need one of " + String.join(", ", choices));
    }

    float decimal(String key) throws AssetException {
        String value = value(key);
        float number = Numbers.parse(value);
        if (!Float.isFinite(number)) {
            throw error(key + " is " + Text.quote(value) + "; need a number");
        }
        return number;
    }

    public int count(String key, int least, int most) throws AssetException {
        String value = value(key);
        float number = Numbers.parse(value);
        if (!(number >= least && number <= most && number == (int) number)) {
            throw error(key + " is " + Text.quote(value) + "; need a whole number from " + least + " to " + most);
        }
        return (int) number;
    }
}
