package dev.karakuri.web.internal.charset;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The characters of a code page of one or two bytes, both ways, as the browser decodes them. */
final class CodeTable {
    /** Marks a code without a character, and a character without a code. */
    static final char NONE = 0;

    private static final int FIRST_TRAIL = 0x40;

    /** By code: a byte, or a lead byte times 256 plus a trail byte. */
    final char[] letters = new char[0x10000];

    final char[] codes = new char[0x10000];
    final boolean[] leads = new boolean[0x100];

    CodeTable(String label) {
        JSObject decoder = decoder(label);
        for (int first = 0x80; first <= 0xFF; first++) {
            if (!add(first, decode(decoder, first, -1), false)) {
                // Rows ED and EE of CP932 repeat characters that Windows writes with their later codes.
                boolean repeats = label.equals("shift_jis") && (first == 0xED || first == 0xEE);
                for (int second = FIRST_TRAIL; second < 0xFF; second++) {
                    leads[first] |= add(first << 8 | second, decode(decoder, first, second), repeats);
                }
            }
        }
    }

    private boolean add(int code, String text, boolean decodeOnly) {
        if (text.length() != 1 || text.charAt(0) == '\uFFFD') {
            return false;
        }
        char letter = text.charAt(0);
        letters[code] = letter;
        if (codes[letter] == NONE && !decodeOnly) {
            codes[letter] = (char) code;
        }
        return true;
    }

    @JSBody(params = "label", script = "return new TextDecoder(label);")
    private static native JSObject decoder(String label);

    @JSBody(
            params = {"decoder", "first", "second"},
            script = "return decoder.decode(new Uint8Array(second < 0 ? [first] : [first, second]));")
    private static native String decode(JSObject decoder, int first, int second);
}
