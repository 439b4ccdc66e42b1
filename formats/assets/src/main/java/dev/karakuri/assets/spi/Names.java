package dev.karakuri.assets.spi;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Names in a source, which are separated by {@code /}, and the search for the name that someone meant. */
public final class Names {
    private static final int LONGEST_COMPARED = 64;

    private Names() {}

    /** The parts of a name, without empty ones and {@code .}. */
    public static List<String> parts(String name) {
        return Arrays.stream(name.split("/", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
    }

    /** The last part of a name. */
    public static String base(String name) {
        List<String> parts = parts(name);
        return parts.isEmpty() ? "" : parts.get(parts.size() - 1);
    }

    /** The last part of a name, without its extension. */
    public static String stem(String name) {
        String base = base(name);
        return base.lastIndexOf('.') > 0 ? base.substring(0, base.lastIndexOf('.')) : base;
    }

    /** The folder that holds a name; empty for the root. */
    public static String folder(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    /** A name in a folder. Either may be empty. */
    public static String join(String folder, String name) {
        return folder.isEmpty() || name.isEmpty() ? folder + name : folder + "/" + name;
    }

    /** The bare names of what lies directly in {@code folder}, sorted, given the full names of all files. */
    public static List<String> childrenOf(String folder, Collection<String> files) {
        String prefix = folder.isEmpty() ? "" : folder + "/";
        return files.stream()
                .filter(file -> file.length() > prefix.length() && file.startsWith(prefix))
                .map(file -> file.substring(prefix.length()).split("/", 2)[0])
                .distinct()
                .sorted()
                .toList();
    }

    /** Whether the text is the same in every code page. */
    public static boolean isAscii(String text) {
        return text.chars().allMatch(letter -> letter < 0x80);
    }

    /** The form in which names that differ only in case or in Unicode composition are equal. */
    public static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The candidate that is fewest edits from {@code word}, the first of equals; null only if there are none. */
    public static @Nullable String nearest(String word, Collection<String> candidates) {
        String best = null;
        int least = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            int distance = distance(word, candidate);
            if (distance < least) {
                least = distance;
                best = candidate;
            }
        }
        return best;
    }

    /** The insertions, deletions, changes and swaps of neighbours between two words, ignoring case and letter width. */
    public static int distance(String first, String second) {
        String a = comparable(first);
        String b = comparable(second);
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }

    private static String comparable(String word) {
        String start = word.substring(0, Math.min(word.length(), LONGEST_COMPARED));
        return Normalizer.normalize(start, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
