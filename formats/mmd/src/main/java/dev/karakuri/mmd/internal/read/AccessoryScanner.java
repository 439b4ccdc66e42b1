package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cursor over the text of a {@code .x} file. Exporters disagree on where commas and semicolons go, and every list
 * gives its length first, so both count as blanks, as do comments.
 */
final class AccessoryScanner {
    private static final Pattern COMMENT = Pattern.compile("//[^\n]*");
    private static final Pattern DECIMAL_POINT = Pattern.compile("\\.\\d{1,20}[;,]");
    private static final Pattern DECIMAL_COMMAS = Pattern.compile("\\d,\\d{3,9}; ?-?\\d{1,9},\\d{3,9};");

    private final String text;
    private final String file;
    private int position;

    AccessoryScanner(String text, int start, String file) {
        this.text = text;
        this.file = file;
        position = start;
    }

    /** An exporter that prints numbers as its user's country does would seem to give two for each. */
    void requireDecimalPoints() throws AssetException {
        Matcher commas = DECIMAL_COMMAS.matcher(text);
        if (!DECIMAL_POINT.matcher(text).find() && commas.find()) {
            position = commas.start();
            throw error("its numbers have decimal commas; export it with decimal points");
        }
    }

    /** Passes blanks, and returns the next character, which stays unread; 0 at the end. */
    char peek() {
        while (position < text.length()) {
            char next = text.charAt(position);
            if (next == '#' || text.startsWith("//", position)) {
                passThrough('\n');
            } else if (next == '<') {
                // An object's GUID.
                passThrough('>');
            } else if (isBlank(next)) {
                position++;
            } else {
                return next;
            }
        }
        return 0;
    }

    /** Passes the next character if it is this one. */
    boolean take(char wanted) {
        boolean found = peek() == wanted;
        position += found ? 1 : 0;
        return found;
    }

    /** The type of the object that starts here. */
    String type() throws AssetException {
        boolean named = Character.isLetter(peek());
        int start = position;
        String word = word();
        if (!named) {
            throw unexpected(start, word, "an object or }; is a count too low?");
        }
        return word;
    }

    /** The name of an object or a reference, which may be empty. The cursor passes the brace that ends it. */
    String nameUpTo(char brace) {
        int start = position;
        int end = passThrough(brace);
        String name = COMMENT.matcher(text.substring(start, end)).replaceAll("");
        int guid = name.indexOf('<');
        return (guid < 0 ? name : name.substring(0, guid)).trim();
    }

    /** Passes the rest of an object whose opening brace has been read. */
    void skipObject() {
        for (int depth = 1; depth > 0 && peek() != 0; ) {
            char next = text.charAt(position++);
            if (next == '"') {
                passThrough('"');
            } else if (next == '{' || next == '}') {
                depth += next == '{' ? 1 : -1;
            } else {
                word();
            }
        }
    }

    /** A path in quotes, where exporters write a backslash once or twice. */
    String path() throws AssetException {
        if (!take('"')) {
            return peek() == '}' ? "" : word();
        }
        int start = position;
        int end = passThrough('"');
        if (end == text.length()) {
            throw unexpected(start, "", "the end of a text");
        }
        return text.substring(start, end).replace("\\\\", "\\");
    }

    float number() throws AssetException {
        peek();
        int start = position;
        String word = word();
        try {
            return Float.parseFloat(word);
        } catch (NumberFormatException e) {
            if (VpdReader.NOT_A_NUMBER.matcher(word).matches()) {
                return Float.NaN;
            }
            throw unexpected(start, word, "a number");
        }
    }

    /** A whole number. Those from 2³¹ on, which are unsigned in the file, come out negative. */
    int integer() throws AssetException {
        peek();
        int start = position;
        String word = word();
        try {
            return (int) Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw unexpected(start, word, "a whole number");
        }
    }

    /** A count for which memory may be set aside: it is within a limit, and the text left has room for it. */
    int count(String things, int limit, int numbersEach) throws AssetException {
        int count = integer();
        if (count < 0 || count > limit) {
            throw error("declares " + Integer.toUnsignedString(count) + " " + things + ", past the limit of " + limit);
        }
        if (2L * count * numbersEach > text.length() - position) {
            throw error("the file is cut short or damaged: " + count + " " + things + " cannot fit in the text left");
        }
        return count;
    }

    float[] numbers(int count) throws AssetException {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = number();
        }
        return numbers;
    }

    int[] integers(int count) throws AssetException {
        int[] integers = new int[count];
        for (int i = 0; i < count; i++) {
            integers[i] = integer();
        }
        return integers;
    }

    long line() {
        return 1 + text.chars().limit(position).filter(letter -> letter == '\n').count();
    }

    AssetException error(String reason) {
        return new AssetException(file, "line " + line(), reason);
    }

    private AssetException unexpected(int start, String word, String wanted) {
        boolean cut = position == text.length();
        String found = word.isEmpty() && !cut ? text.substring(start, start + 1) : word;
        position = start;
        return error((cut ? "the file is cut short" : "found " + Text.quote(found)) + "; need " + wanted);
    }

    private String word() {
        int start = position;
        while (position < text.length() && !endsWord(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position);
    }

    /** Passes the next such character, and returns where it was; or passes all, and returns the length. */
    private int passThrough(char end) {
        int at = text.indexOf(end, position);
        position = at < 0 ? text.length() : at + 1;
        return at < 0 ? position : at;
    }

    private boolean endsWord(char letter) {
        return isBlank(letter)
                || letter == '{'
                || letter == '}'
                || letter == '"'
                || (letter == '/' && text.startsWith("//", position));
    }

    private static boolean isBlank(char letter) {
        return letter <= ' ' || letter == ',' || letter == ';' || letter == '\u3000' || letter == '\u00A0';
    }
}
