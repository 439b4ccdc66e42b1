package dev.karakuri.guards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first promise: a program written against the release keeps working. */
class ReleasedApiTest {
    @Test
    void everyPublishedJarKeepsItsApi(@TempDir Path folder) throws Exception {
        Release release = Release.built();
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(Files::exists)
                .toList();
        assertThat(release.libraries()).contains("collision", "gdx");
        List<String> breaks = new ArrayList<>();
        for (String library : release.libraries()) {
            Path today = asJar(homeOf(library), folder);
            breaks.addAll(ApiBreaks.between(release.jar(library), release.classPath(), today, classPath));
        }
        assertThat(breaks)
                .as("changes since %s that break programs", Release.COMMIT)
                .isEmpty();
    }

    @Test
    void everyCommandKeepsItsFlags() throws Exception {
        List<URL> jars = new ArrayList<>();
        for (Path jar : Release.built().classPath()) {
            jars.add(jar.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> released = loader.loadClass(Main.class.getName());
            String overview = help(released, "--help");
            List<String> commands = all("(?m)(?<=^  )[a-z]+(?=  )", overview.substring(overview.indexOf("Commands:")));
            assertThat(commands).contains("render", "bake");
            for (String command : commands) {
                String flag = "(?<=[ \\[])--?[a-zA-Z][a-z-]*";
                assertThat(all(flag, help(Main.class, command, "--help")))
                        .as("the flags of %s", command)
                        .containsAll(all(flag, help(released, command, "--help")));
            }
        }
    }

    private static String help(Class<?> main, String... args) throws ReflectiveOperationException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Object status = main.getMethod("run", OutputStream.class, OutputStream.class, String[].class)
                .invoke(null, out, out, args);
        assertThat(status).isEqualTo(0);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static List<String> all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Path homeOf(String library) throws Exception {
        Class<?> marker = Class.forName("dev.karakuri." + library + ".package-info");
        return Path.of(
                marker.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    /** Before Maven's package phase a module is a folder of classes, and japicmp reads only jars. */
    static Path asJar(Path home, Path scratch) throws IOException {
        if (!Files.isDirectory(home)) {
            return home;
        }
        Path jar = Files.createTempFile(scratch, "classes", ".jar");
        Files.delete(jar);
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf0", jar.toString(), "-C", home.toString(), "."))
                .isZero();
        return jar;
    }
}
