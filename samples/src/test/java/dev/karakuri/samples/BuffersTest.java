package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuffersTest {
    @Test
    void itReadsADanceAndAnExplosionWithNoLibGdxOnTheClassPath() throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.contains("badlogicgames") && !entry.contains("lwjgl")) {
                urls.add(Path.of(entry).toUri().toURL());
            }
        }
        String report;
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThat(loader.getResource("com/badlogic/gdx/Gdx.class")).isNull();
            report = (String) loader.loadClass(Buffers.class.getName())
                    .getMethod("report")
                    .invoke(null);
        }
        List<double[]> rows = report.lines()
                .skip(1)
                .map(line -> Arrays.stream(line.strip().split(" +"))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        assertThat(rows)
                .hasSize(8)
                .allSatisfy(row -> assertThat(row[2]).as("the cat's height").isBetween(0.9, 1.7));
        assertThat(rows.stream().map(row -> row[2]).distinct())
                .as("heights in the dance")
                .hasSizeGreaterThan(2);
        assertThat(rows.get(0)[3]).as("particles at first").isGreaterThan(100);
        assertThat(rows.get(0)[4]).as("their height").isBetween(0.5, 3.0);
        assertThat(rows.get(7)[3]).as("particles at last").isLessThan(10);
    }
}
