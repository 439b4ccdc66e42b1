package dev.karakuri.guards;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows that the comparison with the release can fail, and for what. */
class ApiBreaksTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            public class A { public void run() {} }            | public class A {}                                  | METHOD_REMOVED
            public class A { public void run(int n) {} }       | public class A { public void run(long n) {} }      | METHOD_REMOVED
            public class A { public A() {} }                   | public class A { private A() {} }                  | CONSTRUCTOR_LESS_ACCESSIBLE
            public class A {}                                  | class A {}                                         | CLASS_LESS_ACCESSIBLE
            public class A { public void run() {} }            | public class A { public void run() throws Exception {} } | METHOD_NOW_THROWS_CHECKED_EXCEPTION
            public interface A { void run(); }                 | public interface A { void run(); void stop(); }    | METHOD_ADDED_TO_INTERFACE
            public class A { public static final int N = 7; }  | public class A { public static final int N = 8; }  | the constant was 7, and is 8
            public enum A { ONE }                              | public enum A { ONE, TWO }                         | a new constant of an enum
            """)
    void findsABreak(String before, String after, String expected) throws IOException {
        assertThat(breaks(before, after)).anyMatch(line -> line.endsWith(expected));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            public class A {}                          | public class A { public void run() {} public static final int N = 1; }
            public class A { void run() {} }           | public class A {}
            public class A { A(int n) {} private static final int N = 1; } | public class A { A() {} }
            class A { public static class B {} }       | class A {}
            """)
    void passesGrowthAndHiddenChanges(String before, String after) throws IOException {
        assertThat(breaks(before, after)).isEmpty();
    }

    private List<String> breaks(String before, String after) throws IOException {
        Path older = jar("older", before);
        Path newer = jar("newer", after);
        return ApiBreaks.between(older, List.of(older), newer, List.of(newer));
    }

    private Path jar(String name, String source) throws IOException {
        Path classes = Files.createDirectory(folder.resolve(name));
        Path file = Files.writeString(classes.resolve("A.java"), "package game; " + source);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-cp",
                                classes.toString(),
                                "-d",
                                classes.toString(),
                                file.toString()))
                .isZero();
        return ReleasedApiTest.asJar(classes, folder);
    }
}
