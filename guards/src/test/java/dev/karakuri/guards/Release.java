package dev.karakuri.guards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.testkit.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The last release, built from its commit into {@code guards/target} the first time that a test asks for it. */
final class Release {
    static final String COMMIT = "59aebc1";

    private final Path root;

    private Release(Path root) {
        this.root = root;
    }

    /** Skips the test with a message, in CI too, where the checkout lacks the commit. */
    static Release built() throws IOException, InterruptedException {
        Path target = Files.createDirectories(Needs.projectRoot().resolve("guards/target"));
        Path root = target.resolve("release-" + COMMIT);
        Path stamp = root.resolve("built");
        if (!Files.exists(stamp)) {
            Path log = target.resolve("release.log");
            Path sources = target.resolve("release.zip");
            if (!export(sources, log)) {
                String why = "the comparison with the release: this checkout has no git history with " + COMMIT;
                System.err.println("skipped: " + why);
                Assumptions.abort(why);
            }
            Files.createDirectories(root);
            String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
            boolean built = run(root, log, jar, "xf", sources.toString())
                    && run(
                            root,
                            log,
                            maven(),
                            "-B",
                            "-q",
                            "-Dquick",
                            "-Dmaven.test.skip",
                            "-pl",
                            "cli",
                            "-am",
                            "package");
            assertThat(built)
                    .as("building the release: %s", Files.readString(log))
                    .isTrue();
            Files.createFile(stamp);
        }
        return new Release(root);
    }

    /** The published libraries, as its BOM lists them: {@code collision}, {@code scatter} and so on. */
    List<String> libraries() throws IOException {
        return Pattern.compile("<artifactId>karakuri-(?!bom)(.+)</artifactId>")
                .matcher(Files.readString(root.resolve("bom/pom.xml")))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    Path jar(String library) throws IOException {
        return classPath().stream()
                .filter(jar -> jar.getFileName().toString().matches("karakuri-" + library + "-\\d.*\\.jar"))
                .findFirst()
                .orElseThrow();
    }

    /** Its command line, its libraries and all that they depend on. */
    List<Path> classPath() throws IOException {
        Path quick = root.resolve("cli/target/quick");
        try (Stream<Path> jars = Files.list(quick.resolve("lib"))) {
            return Stream.concat(Stream.of(quick.resolve("karakuri-cli.jar")), jars.sorted())
                    .toList();
        }
    }

    private static boolean export(Path zip, Path log) throws InterruptedException {
        try {
            return run(Needs.projectRoot(), log, "git", "archive", "-o", zip.toString(), COMMIT);
        } catch (IOException gitIsNotInstalled) {
            return false;
        }
    }

    private static String maven() {
        String name = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        String home = System.getProperty("maven.home");
        return home == null ? name : Path.of(home, "bin", name).toString();
    }

    private static boolean run(Path folder, Path log, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // The outer build's Maven leaves these behind, and they would point this one at the outer project.
        builder.environment().keySet().removeIf(name -> name.matches("MAVEN_(PROJECTBASEDIR|BASEDIR|CMD_LINE_ARGS)"));
        return builder.start().waitFor() == 0;
    }
}
