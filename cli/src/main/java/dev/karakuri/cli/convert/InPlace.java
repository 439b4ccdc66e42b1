package dev.karakuri.cli.convert;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.loader.StandardFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** The one case in which an output may be an input: the FILE argument that is converted, in the format that it has. */
final class InPlace {
    private static final int HEAD_BYTES = 8192;

    private InPlace() {}

    /** Allows it if {@code output} is one of the arguments, and holds what its {@code extension} says. */
    static void allowIfSameFormat(InputOptions options, List<String> arguments, Path output, String extension)
            throws IOException {
        if (!Files.isRegularFile(output)) {
            return;
        }
        for (String argument : arguments) {
            if (isSameFile(argument, output) && holds(extension, output) && isSubject(options, argument, arguments)) {
                InputGuard.allowRewriting(output);
            }
        }
    }

    /**
     * A GLB is made of its model, and a VMD of its motions. Clips that are put on a model, or a camera beside a dance,
     * would be replaced by something else.
     */
    private static boolean isSubject(InputOptions options, String argument, List<String> arguments) throws IOException {
        InputFile file = options.open(argument);
        for (String other : arguments) {
            if (!other.equals(argument)
                    && file.kind() != InputKind.MODEL
                    && (file.is(StandardFormats.GLTF) || options.open(other).kind() != InputKind.MODEL)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSameFile(String argument, Path output) throws IOException {
        try {
            return Files.exists(Path.of(argument)) && Files.isSameFile(Path.of(argument), output);
        } catch (InvalidPathException notAFile) {
            return false;
        }
    }

    private static boolean holds(String extension, Path file) throws IOException {
        byte[] head = Bytes.head(Bytes.sourceOf(file), Bytes.nameOf(file), HEAD_BYTES);
        return switch (extension) {
            case ".glb" -> Bytes.matches(head, 0, "glTF");
            case ".pmx" -> Bytes.matches(head, 0, "PMX");
            case ".vmd" -> Bytes.matches(head, 0, "Vocaloid Motion Data");
            case ".png" -> Bytes.matches(head, 1, "PNG");
            case ".json" -> Text.decode(head).stripLeading().startsWith("{");
            default -> false;
        };
    }
}
