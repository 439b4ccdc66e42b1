package dev.karakuri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.content.Cat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFileCommandTest {
    @Test
    void aSceneReachesFilesOutsideItsFolder(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("wave.vmd"), Cat.waveDocument().toBytes());
        Path scene = Files.createDirectory(folder.resolve("scenes")).resolve("hello.json");
        Files.writeString(scene, """
                {"format": "karakuri-scene", "version": 1,
                 "characters": [{"model": "builtin:cat", "motions": ["../wave.vmd"]}]}""");
        Run run = Run.karakuri(
                "render", scene, "--size", "32x32", "--fps", 1, "--no-shadows", "-o", folder.resolve("%d.png"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(folder.resolve("1.png")).exists();
    }
}
