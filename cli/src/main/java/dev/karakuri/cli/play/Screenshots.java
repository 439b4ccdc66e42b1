package dev.karakuri.cli.play;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Images;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Saves pictures under names that no file has yet. */
final class Screenshots {
    private Screenshots() {}

    /** Writes {@code karakuri-0030.png} for frame 30, or else {@code karakuri-0030-2.png} and so on. */
    static Path save(ArgbImage picture, boolean transparent, long frame, Path folder) throws IOException {
        byte[] png = transparent ? Images.encodePng(picture) : Images.encodeOpaquePng(picture);
        Path file = claim(folder, String.format(Locale.ROOT, "karakuri-%04d", frame));
        try {
            AtomicFile.write(file, png);
        } catch (IOException e) {
            Files.deleteIfExists(file);
            throw e;
        }
        return file;
    }

    /** Creating the file is the test, so two viewers cannot take one name. */
    private static Path claim(Path folder, String stem) throws IOException {
        for (int copy = 1; ; copy++) {
            try {
                return Files.createFile(folder.resolve(stem + (copy == 1 ? "" : "-" + copy) + ".png"));
            } catch (FileAlreadyExistsException ignored) {
                // The next number may be free.
            }
        }
    }
}
