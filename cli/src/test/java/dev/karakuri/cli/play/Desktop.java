package dev.karakuri.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** An X server of a test's own, with a keyboard, a mouse and a screen that can be read. */
final class Desktop implements AutoCloseable {
    private final Process server;
    private final Path screen;
    private final String display;

    Desktop(Path folder) throws IOException {
        Needs.program("Xvfb");
        Needs.program("xdotool");
        screen = folder.resolve("Xvfb_screen0");
        server = new ProcessBuilder("Xvfb -displayfd 1 -screen 0 640x400x24 -nolisten tcp -noreset -fbdir .".split(" "))
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String number = server.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(number).as("the display of Xvfb").isNotNull();
        display = ":" + number;
    }

    Process start(ProcessBuilder program) throws IOException {
        program.environment().remove("WAYLAND_DISPLAY");
        program.environment().put("DISPLAY", display);
        return program.start();
    }

    /** Runs xdotool, and returns what it printed. */
    String xdotool(String words) throws IOException, InterruptedException {
        Process tool = start(new ProcessBuilder(("xdotool " + words).split(" ")));
        String output = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        tool.waitFor();
        return output.strip();
    }

    /** How many pixels of the screen have exactly this colour. */
    long count(int argb) throws IOException {
        byte[] dump = Files.readAllBytes(screen);
        // An XWD file: a big-endian header, a colour table of 12 bytes an entry, and the pixels.
        ByteBuffer header = ByteBuffer.wrap(dump);
        IntBuffer pixels = ByteBuffer.wrap(dump)
                .position(header.getInt(0) + 12 * header.getInt(76))
                .order(header.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN)
                .asIntBuffer();
        return IntStream.range(0, pixels.limit())
                .filter(i -> (pixels.get(i) ^ argb) << 8 == 0)
                .count();
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
