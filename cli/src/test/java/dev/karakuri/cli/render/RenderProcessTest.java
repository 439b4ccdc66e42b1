package dev.karakuri.cli.render;

import static dev.karakuri.cli.render.Picture.namesIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.cli.Main;
import dev.karakuri.testkit.Needs;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a process of its own can show: signals, and machines that lack something. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class RenderProcessTest {
    private static final String NO_EGL = "-Dorg.lwjgl.egl.libname=absent";

    @TempDir
    Path folder;

    private ProcessBuilder render(String jvmOption, String arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                jvmOption,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(("render builtin:fire --size 64x64 " + arguments).split(" ")));
        ProcessBuilder process =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        process.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return process;
    }

    private static String outputOf(ProcessBuilder command, int status) throws IOException, InterruptedException {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    @ParameterizedTest
    @CsvSource({"out.mp4, out.mp4", "f%d.png, f0.png"})
    void aSignalLeavesOnlyTheOlderFile(String output, String older) throws IOException, InterruptedException {
        Files.writeString(folder.resolve(older), "older");
        Process process = render("-Xss1m", "--frames 0:900000 -o " + output).start();
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            assertThat(lines.lines().anyMatch(line -> line.startsWith("Rendering")))
                    .isTrue();
            Thread.sleep(500);
            assertThat(namesIn(folder)).hasSize(2);
            process.toHandle().destroy();
            assertThat(process.waitFor()).isEqualTo(143);
        } finally {
            process.destroyForcibly();
        }
        assertThat(namesIn(folder)).containsExactly(older);
        assertThat(folder.resolve(older)).hasContent("older");
    }

    @Test
    void withoutOpenGlItSaysWhatToInstall() throws IOException, InterruptedException {
        assertThat(outputOf(render(NO_EGL, "-o out.png"), 1))
                .contains("OpenGL 3.3 is not available", "libegl-mesa0")
                .doesNotContain("Exception");
        assertThat(namesIn(folder)).isEmpty();
    }

    @Test
    void withoutEglAHiddenWindowDraws() throws IOException, InterruptedException {
        Needs.program("xvfb-run");
        ProcessBuilder command = render(NO_EGL, "-o out.png");
        command.command().addAll(0, List.of("xvfb-run", "-a"));
        outputOf(command, 0);
        assertThat(namesIn(folder)).containsExactly("out.png");
    }

    @Test
    void withoutFfmpegAnMp4IsStillWritten() throws IOException, InterruptedException {
        ProcessBuilder command = render("-Xss1m", "--frames 0:3");
        command.environment().put("PATH", folder.toString());
        outputOf(command, 0);
        assertThat(new String(Files.readAllBytes(folder.resolve("karakuri.mp4")), StandardCharsets.ISO_8859_1))
                .contains("avc1")
                .doesNotContain("x264");
    }
}
