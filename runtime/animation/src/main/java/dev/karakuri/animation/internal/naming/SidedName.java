package dev.karakuri.animation.internal.naming;

import java.util.Locale;

/**
 * A name without its letter widths, case and separators.
 *
 * @param side "左", "右" or empty
 * @param stem the other words, run together
 * @param mixamo whether it had Mixamo's prefix, which is not in the stem
 */
record SidedName(String side, String stem, boolean mixamo) {
    private static final String PREFIX = "mixamorig";
    private static final String SEPARATORS = " \t\n\r\f_.-";

    /** What the half-width forms from U+FF61 on stand for. */
    private static final String KATAKANA = "。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン\u3099\u309A";

    /** Each of these is followed in Unicode by its voiced form, and those of the H row then by their plosive one. */
    private static final String VOICEABLE = "カキクケコサシスセソタチツテトかきくけこさしすせそたちつてと";

    private static final String H_ROW = "ハヒフヘホはひふへほ";

    static SidedName of(String name) {
        String text = foldWidths(name);
        boolean mixamo = text.startsWith(PREFIX);
        int start = mixamo ? afterPrefix(text) : 0;
        String side = "";
        StringBuilder stem = new StringBuilder();
        for (int at = start; at <= text.length(); at++) {
            boolean separator = at == text.length() || SEPARATORS.indexOf(text.charAt(at)) >= 0;
            if (!separator && !(at > start && startsWord(text.charAt(at - 1), text.charAt(at)))) {
                continue;
            }
            String word = text.substring(start, at).toLowerCase(Locale.ROOT);
            start = separator ? at + 1 : at;
            if (word.equals("l") || word.equals("left")) {
                side = "左";
            } else if (word.equals("r") || word.equals("right")) {
                side = "右";
            } else if (word.startsWith("左") || word.startsWith("右")) {
                side = word.substring(0, 1);
                stem.append(word, 1, word.length());
            } else {
                stem.append(word);
            }
        }
        return new SidedName(side, stem.toString(), mixamo);
    }

    private static int afterPrefix(String text) {
        int at = PREFIX.length();
        while (at < text.length() && isDigit(text.charAt(at))) {
            at++;
        }
        return text.startsWith(":", at) ? at + 1 : at;
    }

    private static boolean startsWord(char before, char letter) {
        return letter >= 'A' && letter <= 'Z' && ((before >= 'a' && before <= 'z') || isDigit(before));
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    /** Makes full-width Latin letters narrow and half-width katakana wide, and joins kana with their voicing marks. */
    private static String foldWidths(String name) {
        StringBuilder text = new StringBuilder(name.length());
        for (int at = 0; at < name.length(); at++) {
            char letter = name.charAt(at);
            if (letter >= 0xFF01 && letter <= 0xFF5E) {
                letter = (char) (letter - 0xFF01 + '!');
            } else if (letter >= 0xFF61 && letter <= 0xFF9F) {
                letter = KATAKANA.charAt(letter - 0xFF61);
            } else if (letter == 0x3000 || letter == 0xA0) {
                letter = ' ';
            }
            int last = text.length() - 1;
            char joined = last < 0 ? 0 : voiced(text.charAt(last), letter);
            if (joined == 0) {
                text.append(letter);
            } else {
                text.setCharAt(last, joined);
            }
        }
        return text.toString();
    }

    /** A kana with a combining mark as one letter, or 0. */
    private static char voiced(char kana, char mark) {
        if (mark == 0x3099 && (VOICEABLE.indexOf(kana) >= 0 || H_ROW.indexOf(kana) >= 0)) {
            return (char) (kana + 1);
        }
        if (mark == 0x3099 && kana == 'ウ') {
            return 'ヴ';
        }
        return mark == 0x309A && H_ROW.indexOf(kana) >= 0 ? (char) (kana + 2) : 0;
    }
}
