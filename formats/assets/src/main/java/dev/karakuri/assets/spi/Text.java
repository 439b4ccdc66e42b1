package dev.karakuri.assets.spi;

import dev.karakuri.assets.internal.stream.Streams;
import java.io.BufferedReader;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Text files as editors on any system leave them. */
public final class Text {
    /** What a decoder puts in place of bytes that it cannot read. */
    public static final char REPLACEMENT = '\uFFFD';

    private static final int LONGEST_QUOTE = 120;

    private Text() {}

    /** The text without a byte order mark, each line ending in {@code \n}. UTF-8, UTF-16 or else Latin-1. */
    public static String decode(byte[] bytes) {
        return decode(bytes, StandardCharsets.ISO_8859_1);
    }

    /** The same, with {@code fallback} for bytes that are not valid UTF-8 and have no byte order mark. */
    public static String decode(byte[] bytes, Charset fallback) {
        String text;
        if (Streams.matches(bytes, 0, "\u00FF\u00FE") || Streams.matches(bytes, 0, "\u00FE\u00FF")) {
            text = new String(bytes, StandardCharsets.UTF_16);
        } else {
            int start = Streams.matches(bytes, 0, "\u00EF\u00BB\u00BF") ? 3 : 0;
            text = new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8);
            if (text.indexOf(REPLACEMENT) >= 0
                    && decodeStrictly(ByteBuffer.wrap(bytes, start, bytes.length - start), StandardCharsets.UTF_8)
                            == null) {
                text = new String(bytes, start, bytes.length - start, fallback);
            }
        }
        return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The lines of {@link #decode(byte[])}; line {@code n} of the file is at index {@code n - 1}. */
    public static List<String> lines(byte[] bytes) {
        return linesOf(decode(bytes)).toList();
    }

    /** As {@code String.lines}, which Android 8 lacks. */
    public static Stream<String> linesOf(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    /** The text, or null if the bytes are not valid in {@code charset}. */
    public static @Nullable String decodeStrictly(byte[] bytes, Charset charset) {
        return decodeStrictly(ByteBuffer.wrap(bytes), charset);
    }

    /** A file's own text, fit for a one-line message: in quotes, cut if long, and {@link #printable}. */
    public static String quote(String text) {
        return '"' + printable(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    /** The text with each control character, which a terminal would obey, replaced. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        text.chars().forEach(letter -> safe.append(Character.isISOControl(letter) ? REPLACEMENT : (char) letter));
        return safe.toString();
    }

    private static @Nullable String decodeStrictly(ByteBuffer bytes, Charset charset) {
        try {
            return charset.newDecoder().decode(bytes).toString();
        } catch (CharacterCodingException e) {
            return null;
        }
    }
}
