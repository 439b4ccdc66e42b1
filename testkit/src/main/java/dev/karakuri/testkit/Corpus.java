package dev.karakuri.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Real files with reference values, read in place: their terms do not allow copying them into the project. */
public final class Corpus {
    private Corpus() {}

    /** Needs the corpus, as {@link Needs} does, and returns a path in it such as {@code mmd/motions/wavefile.vmd}. */
    public static Path path(String relative) {
        String named = System.getenv("KARAKURI_CORPUS");
        Path root = named != null
                ? Path.of(named).toAbsolutePath()
                : Needs.projectRoot().resolveSibling("shared").resolve("corpus");
        Needs.that(Files.isDirectory(root), "no corpus at " + root + "; set KARAKURI_CORPUS");
        return root.resolve(relative);
    }

    /** The rows of a tab-separated table by column name. Lines that start with {@code #} are left out. */
    public static List<Map<String, String>> table(String relative) {
        List<String[]> lines;
        try {
            lines = Files.readAllLines(path(relative)).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split("\t", -1))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String[] header = lines.get(0);
        List<Map<String, String>> rows = new ArrayList<>();
        for (String[] cells : lines.subList(1, lines.size())) {
            Map<String, String> row = new LinkedHashMap<>();
            for (int i = 0; i < Math.min(header.length, cells.length); i++) {
                row.put(header[i], cells[i]);
            }
            rows.add(row);
        }
        return rows;
    }
}
