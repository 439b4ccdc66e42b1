package dev.karakuri.gltf.internal.naming;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes names differ, since engines find nodes, morph targets and animations by name. The first of a name keeps it. */
public final class UniqueNames {
    private final Set<String> given;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    /** No name is made up that is among {@code given}, so a name that occurs once never changes. */
    public UniqueNames(List<String> given) {
        this.given = new HashSet<>(given);
    }

    public static List<String> of(List<String> names, String fallback) {
        UniqueNames unique = new UniqueNames(names);
        return names.stream().map(name -> unique.take(name, fallback)).toList();
    }

    /** {@code name}, or {@code fallback} if it is blank, with "_2", "_3" and so on where needed. */
    public String take(String name, String fallback) {
        String stem = name.isBlank() ? fallback : name;
        String result = stem;
        while ((!result.equals(name) && given.contains(result)) || !taken.add(result)) {
            result = stem + "_" + lastNumbers.merge(stem, 2, (last, unused) -> last + 1);
        }
        return result;
    }
}
