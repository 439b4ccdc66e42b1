package dev.karakuri.effects.internal.json;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which version of our JSON a file needs: the lowest that has all its keys, so that older releases open what they can. */
final class Versions {
    /** The keys that version 1 lacks, at whatever depth. */
    private static final Set<String> OF_VERSION_2 = Set.of(
            "clamp",
            "rgb",
            "regionAspect",
            "premultipliedRegion",
            "along",
            "swing",
            "geometry",
            "tumble",
            "shading",
            "sorted",
            "light",
            "colliders",
            "thrusts",
            "half",
            "hollow");

    private Versions() {}

    /** The version that maps, lists and plain values need. */
    static int neededBy(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.keySet().stream().anyMatch(OF_VERSION_2::contains) ? 2 : neededBy(List.copyOf(map.values()));
        }
        return value instanceof List<?> list
                ? list.stream().mapToInt(Versions::neededBy).max().orElse(1)
                : 1;
    }
}
