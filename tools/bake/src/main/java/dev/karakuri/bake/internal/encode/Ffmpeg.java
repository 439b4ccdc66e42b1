package dev.karakuri.bake.internal.encode;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the {@code ffmpeg} on the PATH. */
final class Ffmpeg {
    private Ffmpeg() {}

    /** Whether there is one, and it has the H.264 encoder, which some distributions leave out. */
    static boolean isUsable() {
        try {
            Process process = start(List.of("-nostdin", "-encoders"));
            return outputOf(process).contains(" libx264 ") && exitStatusOf(process) == 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** Fails, before any frame is drawn, unless ffmpeg finds sound in the file. */
    static void checkAudio(Path audio) throws IOException {
        if (!Files.exists(audio)) {
            throw new NoSuchFileException(audio.toString());
        }
        Process process =
                start(List.of("-nostdin", "-i", name(audio), "-map", "0:a:0", "-t", "0.1", "-f", "null", "-"));
        outputOf(process);
        if (exitStatusOf(process) != 0) {
            throw new IOException(audio + ": holds no sound that ffmpeg can read");
        }
    }

    /** A path as an argument that ffmpeg cannot take for an option or a protocol. */
    static String name(Path file) {
        return "file:" + file.toAbsolutePath();
    }

    /** Starts it, with its messages on the process's input stream. */
    static Process start(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-hide_banner", "-loglevel", "error"));
        command.addAll(arguments);
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    static String outputOf(Process process) throws IOException {
        try (InputStream in = process.getInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static int exitStatusOf(Process process) throws InterruptedIOException {
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
