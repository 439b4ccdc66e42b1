package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:|#)([^)#\\s]+)");

    private static List<Path> pages() throws IOException {
        Path root = Needs.projectRoot();
        try (Stream<Path> top = Files.list(root);
                Stream<Path> docs = Files.list(root.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void everyJavaExampleCompiles(@TempDir Path folder) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Path page : pages()) {
            for (DocExample example : DocExample.in(page)) {
                String name = example.place().replaceAll("\\W", "_");
                sources.add(Files.writeString(folder.resolve(name + ".java"), example.source(name)));
            }
        }
        assertThat(sources).isNotEmpty();

        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter errors = new StringWriter();
        List<String> options = List.of("-proc:none", "-d", folder.toString());
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            boolean compiled = javac.getTask(
                            errors, files, null, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();
            assertThat(compiled).withFailMessage(errors::toString).isTrue();
        }
    }

    @Test
    void everyLocalLinkLeadsToAFile() throws IOException {
        List<Path> targets = new ArrayList<>();
        for (Path page : pages()) {
            LOCAL_LINK
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(link -> targets.add(page.resolveSibling(link.group(1))));
        }
        assertThat(targets).isNotEmpty().filteredOn(Files::notExists).isEmpty();
    }
}
