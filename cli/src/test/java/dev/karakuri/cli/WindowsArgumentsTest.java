package dev.karakuri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code scripts/check-windows} runs the launcher itself, under Wine. */
class WindowsArgumentsTest {
    @Test
    void keepsEveryLetter() {
        assertThat(WindowsArguments.split(" render ミク\\miku.pmd\t-o \"踊り 1.mp4\"  --frames=0,12;3 "))
                .containsExactly("render", "ミク\\miku.pmd", "-o", "踊り 1.mp4", "--frames=0,12;3");
        assertThat(WindowsArguments.split("")).isEmpty();
    }

    @Test
    void readsQuotesAndBackslashesAsTheCRuntimeDoes() {
        assertThat(WindowsArguments.split("\"\" a\"b c\"d \\\\host\\share"))
                .containsExactly("", "ab cd", "\\\\host\\share");
        assertThat(WindowsArguments.split("\"a b\\\\\" c")).containsExactly("a b\\", "c");
        assertThat(WindowsArguments.split("a\\\"b a\\\\\\\"b")).containsExactly("a\"b", "a\\\"b");
        assertThat(WindowsArguments.split("\"a\"\"b\" \"open to the end")).containsExactly("a\"b", "open to the end");
    }

    @Test
    void expandsOnlyTheWildcardsThatWereTypedOutsideQuotes(@TempDir Path folder) throws IOException {
        for (String name : new String[] {"v1.mp4", "V2.MP4", "v[1].png"}) {
            Files.createFile(folder.resolve(name));
        }
        String in = "\"" + folder + "/\"";
        assertThat(WindowsArguments.split(in + "v?.mp4")).containsExactly(folder + "/V2.MP4", folder + "/v1.mp4");
        assertThat(WindowsArguments.split(in + "v[1]*")).containsExactly(folder + "/v[1].png");
        assertThat(WindowsArguments.split("\"" + folder + "/v?.mp4\"")).containsExactly(folder + "/v?.mp4");
        assertThat(WindowsArguments.split(in + "踊り.mp4")).containsExactly(folder + "/踊り.mp4");
        assertThat(WindowsArguments.split(in + "none/*.pmx")).containsExactly(folder + "/none/*.pmx");
    }
}
