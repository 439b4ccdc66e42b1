package dev.karakuri.web.internal.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A code page that extends ASCII. Its table is made when it first meets another character. */
public final class TableCharset extends Charset {
    private final String label;
    private @Nullable CodeTable table;

    /** The charset that Java calls {@code name}, and the WHATWG Encoding Standard {@code label}. */
    public TableCharset(String name, String label) {
        super(name, new String[0]);
        this.label = label;
    }

    @Override
    public boolean contains(Charset other) {
        return equals(other) || other.equals(StandardCharsets.US_ASCII);
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new CharsetDecoder(this, 1, 1) {
            @Override
            protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                return decodeAll(in, out);
            }
        };
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new CharsetEncoder(this, 2, 2) {
            @Override
            protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
                return encodeAll(in, out);
            }
        };
    }

    private CoderResult decodeAll(ByteBuffer in, CharBuffer out) {
        while (in.hasRemaining()) {
            int code = in.get(in.position()) & 0xFF;
            int length = code >= 0x80 && table().leads[code] ? 2 : 1;
            if (in.remaining() < length) {
                return CoderResult.UNDERFLOW;
            }
            code = length == 1 ? code : code << 8 | (in.get(in.position() + 1) & 0xFF);
            char letter = code < 0x80 ? (char) code : table().letters[code];
            if (code >= 0x80 && letter == CodeTable.NONE) {
                return CoderResult.malformedForLength(1);
            }
            if (!out.hasRemaining()) {
                return CoderResult.OVERFLOW;
            }
            out.put(letter);
            in.position(in.position() + length);
        }
        return CoderResult.UNDERFLOW;
    }

    private CoderResult encodeAll(CharBuffer in, ByteBuffer out) {
        while (in.hasRemaining()) {
            char letter = in.get(in.position());
            int code = letter < 0x80 ? letter : table().codes[letter];
            if (letter >= 0x80 && code == CodeTable.NONE) {
                return CoderResult.unmappableForLength(1);
            }
            if (out.remaining() < (code > 0xFF ? 2 : 1)) {
                return CoderResult.OVERFLOW;
            }
            if (code > 0xFF) {
                out.put((byte) (code >> 8));
            }
            out.put((byte) code);
            in.position(in.position() + 1);
        }
        return CoderResult.UNDERFLOW;
    }

    private CodeTable table() {
        if (table == null) {
            table = new CodeTable(label);
        }
        return table;
    }
}
