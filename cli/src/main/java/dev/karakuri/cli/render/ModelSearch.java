package dev.karakuri.cli.render;

import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Finds the models in a folder, in the folders below it and in their zips. */
public final class ModelSearch {
    /**
     * A model that was found.
     *
     * @param label its path from the folder
     */
    public record Found(String label, InputFile file) {}

    private ModelSearch() {}

    /** The models in order of path. A file that cannot be read, or is a model only by its name, is a failure. */
    public static List<Found> in(Path folder, InputOptions inputs, Consumer<IOException> failures) throws IOException {
        // A look at a file, such as an older thumbnail, does not make it an input of the command.
        InputGuard apart = InputGuard.open();
        try (apart) {
            return search(folder, inputs, failures);
        }
    }

    private static List<Found> search(Path folder, InputOptions inputs, Consumer<IOException> failures)
            throws IOException {
        List<Found> found = new ArrayList<>();
        for (Path path : filesIn(folder, failures)) {
            String label = folder.relativize(path).toString();
            try {
                InputOptions.ZipContents zip = inputs.openZip(path.toString());
                if (zip == null) {
                    InputFile file = label.matches("(?is).*\\.(pmx|pmd|glb|gltf|vrm|zip)")
                            ? inputs.open(path.toString())
                            : inputs.recognise(path);
                    if (file != null && file.kind() == InputKind.MODEL) {
                        found.add(new Found(label, file));
                    }
                    continue;
                }
                zip.failures().forEach(failures);
                for (InputFile entry : zip.files()) {
                    if (entry.kind() == InputKind.MODEL && entry.location() != null) {
                        found.add(new Found(label + "#" + entry.location().name(), entry));
                    }
                }
            } catch (IOException e) {
                failures.accept(e);
            }
        }
        return found;
    }

    private static List<Path> filesIn(Path folder, Consumer<IOException> failures) throws IOException {
        List<Path> files = new ArrayList<>();
        Path real = folder.toRealPath();
        Files.walkFileTree(real, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // macOS leaves a ._ twin of every file, with the same ending.
                if (Files.isRegularFile(file)
                        && !String.valueOf(file.getFileName()).startsWith("._")) {
                    files.add(folder.resolve(real.relativize(file)));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                failures.accept(failure);
                return FileVisitResult.CONTINUE;
            }
        });
        Collections.sort(files);
        return files;
    }
}
