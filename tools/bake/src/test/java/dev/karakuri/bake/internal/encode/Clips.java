package dev.karakuri.bake.internal.encode;

import dev.karakuri.assets.ArgbImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** Generated frames, and what the output tests ask of them. */
final class Clips {
    private Clips() {}

    static ArgbImage frame(int width, int height, IntBinaryOperator argbAt) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = argbAt.applyAsInt(i % width, i / width);
        }
        return ArgbImage.wrap(width, height, pixels);
    }

    static void writeAll(FrameSink opened, List<ArgbImage> frames) throws IOException {
        try (FrameSink sink = opened) {
            for (ArgbImage frame : frames) {
                sink.write(frame);
            }
            sink.commit();
        }
    }

    static int largestChannelDifference(int a, int b) {
        int largest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            largest = Math.max(largest, Math.abs((a >> shift & 255) - (b >> shift & 255)));
        }
        return largest;
    }

    static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
