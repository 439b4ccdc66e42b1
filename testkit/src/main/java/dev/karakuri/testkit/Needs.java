package dev.karakuri.testkit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Assumptions;

/** What a test needs from the machine. Where it is absent the test is skipped with a message, but in CI it fails. */
public final class Needs {
    private Needs() {}

    /** Skips the test, or fails it in CI, unless {@code present}. */
    public static void that(boolean present, String whatIsMissing) {
        if (present) {
            return;
        }
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(whatIsMissing);
        }
        System.err.println("skipped: " + whatIsMissing);
        Assumptions.abort(whatIsMissing);
    }

    /** Needs a program on the PATH. */
    public static void program(String name) {
        String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
        that(
                Arrays.stream(folders).anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
                name + " is not on the PATH");
    }

    /** Needs Node and the packages of {@code testkit/node}, and returns that folder. */
    public static Path nodeTools() {
        program("node");
        Path folder = projectRoot().resolve("testkit/node");
        that(Files.isDirectory(folder.resolve("node_modules")), "run npm ci in testkit/node");
        return folder;
    }

    /** The folder of the top POM. */
    public static Path projectRoot() {
        return Path.of(System.getProperty("karakuri.root", "."))
                .toAbsolutePath()
                .normalize();
    }
}
