package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.mmd.internal.names.StandardNames;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Scans a binary {@code .x} file: tokens of 16 bits, some with data after them. Writers join the numbers of neighbouring
 * members into one list as they please, so lists are read as one stream of numbers.
 */
final class AccessoryBinaryScanner extends AccessoryScanner {
    private static final int END = -1;

    /** What follows a string, where a writer has given its closing token 32 bits. */
    private static final int PADDING = 0;

    private static final int NAME = 1;
    private static final int STRING = 2;
    private static final int INTEGER = 3;
    private static final int GUID = 5;
    private static final int INTEGERS = 6;
    private static final int FLOATS = 7;
    private static final int OPEN = 10;
    private static final int CLOSE = 11;
    private static final int COMMA = 19;
    private static final int SEMICOLON = 20;
    private static final int TEMPLATE = 31;
    private static final int LAST_KEYWORD = 52;

    private static final int GUID_BYTES = 16;
    private static final int SAMPLED_BYTES = 64;

    private final byte[] bytes;
    private final ByteBuffer data;
    private final int floatBytes;
    private final Charset charset;
    private int position;

    /** The token that comes next. Its {@link #left} elements, of {@link #width} bytes each, start at the position. */
    private int token;

    private int left;
    private int width;
    private boolean cut;

    AccessoryBinaryScanner(byte[] bytes, int start, int floatBytes, String file) {
        super(file);
        this.bytes = bytes;
        this.floatBytes = floatBytes;
        data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        List<byte[]> names = new ArrayList<>();
        for (position = start, advance(); token != END && names.size() < SAMPLED_NAMES; advance()) {
            if ((token == NAME || token == STRING) && !isAscii()) {
                names.add(Arrays.copyOfRange(bytes, position, position + Math.min(left, SAMPLED_BYTES)));
            }
        }
        charset = StandardNames.charsetOf(names);
        position = start;
        left = 0;
        advance();
    }

    @Override
    char peek() {
        return token == END ? 0 : token == OPEN ? '{' : token == CLOSE ? '}' : '?';
    }

    @Override
    boolean take(char wanted) {
        boolean found = peek() == wanted;
        if (found) {
            advance();
        }
        return found;
    }

    @Override
    String type() throws AssetException {
        if (token == TEMPLATE) {
            advance();
            return "template";
        }
        return text(NAME, "an object or }; is a count too low?");
    }

    @Override
    String nameUpTo(char brace) throws AssetException {
        String name = token == NAME ? text(NAME, "a name") : "";
        if (token != END && !take(brace)) {
            throw unexpected(String.valueOf(brace));
        }
        return name;
    }

    @Override
    void skipObject() throws AssetException {
        for (int depth = 1; depth > 0 && token != END; advance()) {
            if (token > LAST_KEYWORD) {
                throw unexpected("the rest of an object");
            }
            depth += token == OPEN ? 1 : token == CLOSE ? -1 : 0;
        }
    }

    @Override
    String path() throws AssetException {
        return token == CLOSE ? "" : text(STRING, "a path");
    }

    @Override
    float number() throws AssetException {
        if (token != FLOATS) {
            throw unexpected("a number");
        }
        float number = floatBytes == Float.BYTES ? data.getFloat(position) : (float) data.getDouble(position);
        passElement();
        return number;
    }

    @Override
    int integer() throws AssetException {
        if (token != INTEGERS && token != INTEGER) {
            throw unexpected("a whole number");
        }
        int integer = data.getInt(position);
        passElement();
        return integer;
    }

    @Override
    boolean isCut() {
        return cut;
    }

    @Override
    int room() {
        return (bytes.length - position) / Integer.BYTES;
    }

    @Override
    String place() {
        return "byte " + position;
    }

    private String text(int kind, String wanted) throws AssetException {
        if (token != kind) {
            throw unexpected(wanted);
        }
        String text = Text.decode(Arrays.copyOfRange(bytes, position, position + left), charset);
        advance();
        // Some writers count a closing zero, which this drops.
        return text.trim();
    }

    private boolean isAscii() {
        for (int at = position; at < position + left; at++) {
            if (bytes[at] < 0) {
                return false;
            }
        }
        return true;
    }

    private void passElement() {
        position += width;
        if (--left == 0) {
            advance();
        }
    }

    /** Passes the rest of this token, and the blanks after it. */
    private void advance() {
        do {
            position += left * width;
            readToken();
        } while (token == PADDING
                || token == COMMA
                || token == SEMICOLON
                || token == GUID
                || (left == 0 && (token == INTEGERS || token == FLOATS)));
    }

    /** A token that the file holds only a part of is its end. */
    private void readToken() {
        token = bytes.length - position < Short.BYTES ? END : data.getShort(position) & 0xFFFF;
        boolean counted = token == NAME || token == STRING || token == INTEGERS || token == FLOATS;
        width = switch (token) {
            case NAME, STRING -> 1;
            case INTEGER, INTEGERS -> Integer.BYTES;
            case FLOATS -> floatBytes;
            case GUID -> GUID_BYTES;
            default -> 0;
        };
        int first = position + Short.BYTES + (counted ? Integer.BYTES : 0);
        left = counted && first <= bytes.length ? data.getInt(position + Short.BYTES) : 1;
        if (left < 0 || first + (long) left * width > bytes.length) {
            cut |= position < bytes.length;
            token = END;
            left = 0;
            first = bytes.length;
        }
        position = first;
    }

    private AssetException unexpected(String wanted) {
        String found = switch (token) {
            case END -> "the file is cut short";
            case NAME, STRING -> "found a text";
            case INTEGER, INTEGERS -> "found a whole number";
            case FLOATS -> "found a decimal number";
            case OPEN, CLOSE -> "found " + peek();
            default -> "the file is damaged: found the token " + token;
        };
        return error(found + "; need " + wanted);
    }
}
