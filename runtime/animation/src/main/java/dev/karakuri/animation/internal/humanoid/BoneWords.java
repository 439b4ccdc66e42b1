package dev.karakuri.animation.internal.humanoid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A bone's name as words, so that prefixes and suffixes that nobody has listed do not matter: {@code
 * mixamorig:LeftForeArm_09}, {@code DEF-forearm.L} and {@code Bip01 L Forearm} all hold "forearm" on the left.
 *
 * @param side 1 for the left, -1 for the right, or 0
 * @param words the others, in lower case
 */
record BoneWords(int side, List<String> words) {
    /** Longer names are cut, which bounds the work. */
    private static final int LONGEST = 128;

    private static final Set<String> LEFT = Set.of("l", "left", "lf", "lt");
    private static final Set<String> RIGHT = Set.of("r", "right", "rt");

    /** Words that mark a control, a helper or a tip, rather than a part of the body. */
    private static final Set<String> NOT_BODY = Set.of(
            "ik",
            "fk",
            "pole",
            "target",
            "control",
            "ctrl",
            "mch",
            "tweak",
            "twist",
            "roll",
            "end",
            "nub",
            "tip",
            "site",
            "top",
            "slot",
            "socket",
            "helper",
            "sec",
            "adj",
            "share",
            "corrective",
            "vis",
            "wgt");

    static BoneWords of(String name) {
        String text = name.substring(Math.max(name.lastIndexOf(':'), name.lastIndexOf('|')) + 1);
        int length = Math.min(text.length(), LONGEST);
        List<String> words = new ArrayList<>();
        int side = 0;
        int start = 0;
        for (int at = 0; at <= length; at++) {
            boolean separator = at == length || !Character.isLetterOrDigit(text.charAt(at));
            if (separator || (at > start && startsWord(text, at))) {
                String word = text.substring(start, at).toLowerCase(Locale.ROOT);
                int named = sideOf(word);
                if (named != 0) {
                    side = named;
                } else if (word.startsWith("left") || word.startsWith("right")) {
                    side = word.startsWith("left") ? 1 : -1;
                    words.add(word.substring(side > 0 ? 4 : 5));
                } else if (!word.isEmpty()) {
                    words.add(word);
                }
                start = separator ? at + 1 : at;
            }
        }
        return new BoneWords(side, words);
    }

    boolean isBody() {
        return words.stream().noneMatch(NOT_BODY::contains);
    }

    /** Whether some of its words in a row spell the term: "upperarm" is in both {@code UpperArm} and {@code upper_arm}. */
    boolean has(String term) {
        for (int first = 0; first < words.size(); first++) {
            int spelt = 0;
            for (int at = first; at < words.size() && term.startsWith(words.get(at), spelt); at++) {
                spelt += words.get(at).length();
                if (spelt == term.length()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The index of the first of the terms that it has, or -1. */
    int rank(List<String> terms) {
        for (int i = 0; i < terms.size(); i++) {
            if (has(terms.get(i))) {
                return i;
            }
        }
        return -1;
    }

    private static int sideOf(String word) {
        if (LEFT.contains(word)) {
            return 1;
        }
        return RIGHT.contains(word) ? -1 : 0;
    }

    private static boolean startsWord(String text, int at) {
        char before = text.charAt(at - 1);
        char letter = text.charAt(at);
        boolean lowerFollows = at + 1 < text.length() && Character.isLowerCase(text.charAt(at + 1));
        return Character.isDigit(before) != Character.isDigit(letter)
                || (Character.isUpperCase(letter) && (Character.isLowerCase(before) || lowerFollows));
    }
}
