package dev.karakuri.animation.internal.naming;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Suggests what a name that binds to nothing may have meant. */
public final class NearestNames {
    private static final int MOST_SUGGESTIONS = 3;

    /** Only the start of a name is compared, which bounds the work. */
    private static final int LONGEST = 48;

    private NearestNames() {}

    /** Up to three of the names at the least edit distance, if that leaves at least half of the letters. */
    public static List<String> of(String name, List<String> candidates) {
        String wanted = comparable(name);
        List<String> nearest = new ArrayList<>();
        int least = wanted.length() / 2;
        for (String candidate : candidates) {
            int distance = distance(wanted, comparable(candidate));
            if (distance < least) {
                least = distance;
                nearest.clear();
            }
            if (distance == least && nearest.size() < MOST_SUGGESTIONS && !nearest.contains(candidate)) {
                nearest.add(candidate);
            }
        }
        return List.copyOf(nearest);
    }

    private static String comparable(String name) {
        return NameTable.of(List.of(name)).key(name.substring(0, Math.min(name.length(), LONGEST)));
    }

    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, column -> column);
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
