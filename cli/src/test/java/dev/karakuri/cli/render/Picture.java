package dev.karakuri.cli.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.cli.Run;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Rendered pictures, and where their subject lies. */
final class Picture {
    private Picture() {}

    /** Runs render with these words and further arguments, and returns the PNG. */
    static ArgbImage render(Path folder, String words, Object... more) throws IOException {
        Path file = Files.createTempFile(folder, "picture", ".png");
        Run run =
                run(words, Stream.concat(Stream.of(more), Stream.of("-o", file)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return Images.load(file);
    }

    static Run run(String words, Object... more) {
        return Run.karakuri(Stream.concat(Stream.of(("render " + words).split(" ")), Stream.of(more))
                .toArray());
    }

    /** The box of the pixels that are at least an eighth opaque. */
    static Rectangle subjectOf(ArgbImage image) {
        Rectangle box = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < image.pixels().length; i++) {
            if (image.pixels()[i] >>> 24 >= 32) {
                box.add(new Rectangle(i % image.width(), i / image.width(), 1, 1));
            }
        }
        return box;
    }

    static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
