package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.internal.names.StandardNames;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scans the text of a {@code .x} file, where comments are blanks too. */
final class AccessoryTextScanner extends AccessoryScanner {
    private static final Pattern HEADER = Pattern.compile("\\s*+xof \\d{4}t(xt|zip)[ \\d]*+");
    private static final Pattern COMMENT = Pattern.compile("//[^\n]*");
    private static final Pattern DECIMAL_POINT = Pattern.compile("\\.\\d{1,20}[;,]");
    private static final Pattern DECIMAL_COMMAS = Pattern.compile("\\d,\\d{3,9}; ?-?\\d{1,9},\\d{3,9};");
    private static final int SAMPLED_BYTES = 64;

    private final String text;
    private int position;

    private AccessoryTextScanner(String text, String file) {
        super(file);
        this.text = text;
        Matcher header = HEADER.matcher(text);
        position = header.lookingAt() ? header.end() : 0;
    }

    /** A scanner that has passed the header. */
    static AccessoryTextScanner of(byte[] bytes, String file) throws AssetException {
        AccessoryTextScanner scanner = new AccessoryTextScanner(Text.decode(bytes, legacyCharset(bytes)), file);
        scanner.requireDecimalPoints();
        return scanner;
    }

    /** Judged by the rest of each line from its first letter that is not ASCII. */
    private static Charset legacyCharset(byte[] bytes) {
        List<byte[]> names = new ArrayList<>();
        int at = 0;
        while (at < bytes.length && names.size() < SAMPLED_NAMES) {
            int start = at++;
            if (bytes[start] < 0) {
                while (at < bytes.length && at - start < SAMPLED_BYTES && bytes[at] != '\n') {
                    at++;
                }
                names.add(Arrays.copyOfRange(bytes, start, at));
            }
        }
        return StandardNames.charsetOf(names);
    }

    /** An exporter that prints numbers as its user's country does would seem to give two for each. */
    private void requireDecimalPoints() throws AssetException {
        Matcher commas = DECIMAL_COMMAS.matcher(text);
        if (!DECIMAL_POINT.matcher(text).find() && commas.find()) {
            position = commas.start();
            throw error("its numbers have decimal commas; export it with decimal points");
        }
    }

    @Override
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

    @Override
    boolean take(char wanted) {
        boolean found = peek() == wanted;
        position += found ? 1 : 0;
        return found;
    }

    @Override
    String type() throws AssetException {
        boolean named = Character.isLetter(peek());
        int start = position;
        String word = word();
        if (!named) {
            throw unexpected(start, word, "an object or }; is a count too low?");
        }
        return word;
    }

    @Override
    String nameUpTo(char brace) {
        int start = position;
        int end = passThrough(brace);
        String name = COMMENT.matcher(text.substring(start, end)).replaceAll("");
        int guid = name.indexOf('<');
        return (guid < 0 ? name : name.substring(0, guid)).trim();
    }

    @Override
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

    @Override
    String path() throws AssetException {
        if (!take('"')) {
            return peek() == '}' ? "" : word();
        }
        int start = position;
        int end = passThrough('"');
        if (end == text.length()) {
            throw unexpected(start, "", "the end of a text");
        }
        return text.substring(start, end);
    }

    @Override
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

    @Override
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

    @Override
    int room() {
        return (text.length() - position) / 2;
    }

    @Override
    String place() {
        return "line "
                + (1
                        + text.chars()
                                .limit(position)
                                .filter(letter -> letter == '\n')
                                .count());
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
