package dev.karakuri.cli.play;

import dev.karakuri.assets.AssetException;
import dev.karakuri.cli.console.Failures;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.render.ModelSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * FILE arguments among which may be folders, whose models are shown one at a time.
 *
 * @param arguments the other arguments, and the first of the models
 * @param models an argument for each model in the folders
 */
record ModelFolder(List<String> arguments, List<String> models) {
    /** Searches the folders. An unreadable file in one is a warning, and a folder without models a failure. */
    static ModelFolder expand(List<String> given, InputOptions inputs, Consumer<String> warnings) throws IOException {
        List<String> arguments = new ArrayList<>();
        List<String> models = new ArrayList<>();
        for (String argument : given) {
            if (!isFolder(argument)) {
                arguments.add(argument);
                continue;
            }
            List<ModelSearch.Found> found =
                    ModelSearch.in(Path.of(argument), inputs, failure -> warnings.accept(Failures.describe(failure)));
            if (found.isEmpty()) {
                throw new AssetException(argument, "", "the folder holds no model");
            }
            found.forEach(model -> models.add(model.file().name()));
        }
        models.stream().findFirst().ifPresent(arguments::add);
        return new ModelFolder(arguments, models);
    }

    private static boolean isFolder(String argument) {
        try {
            return !argument.isEmpty() && Files.isDirectory(Path.of(argument));
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
