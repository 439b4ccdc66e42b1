package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    private List<String> files() throws IOException {
        return AssetSource.folder(folder).list("");
    }

    /** Starts a file, says so, and waits to be stopped. */
    static final class Interrupted {
        private Interrupted() {}

        public static void main(String[] args) throws IOException, InterruptedException {
            try (AtomicFile file = AtomicFile.begin(Path.of(args[0]))) {
                file.stream().write(new byte[1 << 20]);
                System.out.println("writing");
                Thread.sleep(60_000);
            }
        }
    }

    @Test
    void aFileAppearsOnlyWhenCommitted() throws IOException {
        Path target = Files.writeString(folder.resolve("a.mp4"), "old");
        try (AtomicFile file = AtomicFile.begin(target)) {
            assertThat(file.temporaryPath().toString()).endsWith(".mp4");
            Files.writeString(file.temporaryPath(), "new");
            assertThat(target).hasContent("old");
            file.commit();
        }
        assertThat(target).hasContent("new");
        assertThat(files()).containsExactly("a.mp4");
    }

    @Test
    void aFailureLeavesTheOlderFile() throws IOException {
        Path target = Files.writeString(folder.resolve("a.txt"), "old");
        assertThatThrownBy(() -> AtomicFile.write(target, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("full");
                }))
                .hasMessage("full");
        assertThat(target).hasContent("old");
        assertThat(files()).containsExactly("a.txt");
    }

    @Test
    void soDoesStoppingTheProcess() throws IOException, InterruptedException {
        Path target = Files.writeString(folder.resolve("a.txt"), "old");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Interrupted.class.getName(),
                        target.toString())
                .start();
        assertThat(child.inputReader().readLine()).isEqualTo("writing");
        assertThat(files()).hasSize(2);
        child.destroy();
        child.waitFor();
        assertThat(target).hasContent("old");
        assertThat(files()).containsExactly("a.txt");
    }

    @Test
    void aLinkIsWrittenThrough() throws IOException {
        Path real = Files.writeString(folder.resolve("real.txt"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), real);
        AtomicFile.write(link, new byte[] {'x'});
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("x");
    }

    @Test
    void failuresNameTheTarget() {
        Path lost = folder.resolve("none/a.txt");
        assertThatThrownBy(() -> AtomicFile.write(lost, new byte[1]))
                .hasMessage(lost + ": cannot be written: no such file or folder");
        assertThatThrownBy(() -> AtomicFile.write(folder, new byte[1]))
                .hasMessage(folder + ": cannot be written: it is a folder");
    }
}
