package dev.karakuri.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the inputs that {@code scripts/fuzz} starts from. */
public final class FuzzSeeds {
    private FuzzSeeds() {}

    /** Takes a target's class name and a folder. The target gives its inputs as {@code static List<byte[]> seeds()}. */
    public static void main(String[] args) throws ReflectiveOperationException, IOException {
        Path folder = Files.createDirectories(Path.of(args[1]));
        List<?> seeds = (List<?>) Class.forName(args[0]).getMethod("seeds").invoke(null);
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), (byte[]) seeds.get(i));
        }
    }
}
