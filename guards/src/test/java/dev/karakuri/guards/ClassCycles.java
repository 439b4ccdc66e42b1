package dev.karakuri.guards;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the cycles of source files that pass through more than one package. */
final class ClassCycles {
    private ClassCycles() {}

    /** For each use that leaves its package and is part of a cycle, the shortest such cycle. */
    static List<String> acrossPackages(JavaClasses classes) {
        Map<String, Set<String>> uses = new TreeMap<>();
        for (JavaClass type : classes) {
            Set<String> used = uses.computeIfAbsent(file(type), unused -> new TreeSet<>());
            type.getDirectDependenciesFromSelf().forEach(use -> used.add(file(use.getTargetClass())));
        }
        List<String> cycles = new ArrayList<>();
        uses.forEach((start, used) -> {
            Map<String, String> reachedFrom = new HashMap<>();
            Deque<String> queue = new ArrayDeque<>();
            used.stream().filter(next -> !folder(next).equals(folder(start))).forEach(next -> {
                reachedFrom.put(next, start);
                queue.add(next);
            });
            while (!queue.isEmpty() && !reachedFrom.containsKey(start)) {
                String at = queue.remove();
                for (String next : uses.getOrDefault(at, Set.of())) {
                    if (reachedFrom.putIfAbsent(next, at) == null) {
                        queue.add(next);
                    }
                }
            }
            if (reachedFrom.containsKey(start)) {
                cycles.add(describe(start, reachedFrom));
            }
        });
        return cycles;
    }

    private static String describe(String start, Map<String, String> reachedFrom) {
        Deque<String> path = new ArrayDeque<>(List.of(start));
        do {
            path.addFirst(reachedFrom.get(path.getFirst()));
        } while (!path.getFirst().equals(start));
        return String.join(" -> ", path).replace("dev.karakuri.", "");
    }

    private static String file(JavaClass type) {
        return type.getBaseComponentType().getName().replaceAll("\\$.*", "");
    }

    private static String folder(String name) {
        return name.substring(0, name.lastIndexOf('.') + 1);
    }
}
