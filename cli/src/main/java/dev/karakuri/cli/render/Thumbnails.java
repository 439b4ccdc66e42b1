package dev.karakuri.cli.render;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.bake.spi.StagedFiles;
import dev.karakuri.cli.compose.SceneComposer;
import dev.karakuri.cli.compose.SceneInputs;
import dev.karakuri.cli.console.Failures;
import dev.karakuri.cli.console.Progress;
import dev.karakuri.cli.console.Warnings;
import dev.karakuri.cli.input.Input;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.cli.options.PictureSize;
import dev.karakuri.cli.options.SceneOptions;
import dev.karakuri.cli.options.ViewOptions;
import dev.karakuri.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import picocli.CommandLine;

/** A picture of each model in some folders, and one contact sheet of them all. */
final class Thumbnails {
    private static final String SHEET = "contact-sheet.png";
    /** In letters of up to four bytes, which keeps a name within the 255 that file systems allow. */
    private static final int LONGEST_NAME = 60;

    private final CommandLine command;
    private final SceneOptions options;
    private final ViewOptions view;
    private final PictureSize size;
    private final double seconds;
    private final Consumer<String> warnings;
    private final Set<String> takenNames = new HashSet<>(Set.of(SHEET));
    private boolean allWell = true;

    Thumbnails(CommandLine command, SceneOptions options, ViewOptions view, PictureSize size, double seconds) {
        this.command = command;
        this.options = options;
        this.view = view;
        this.size = size;
        this.seconds = seconds;
        warnings = Warnings.to(command);
    }

    static boolean isFolder(String argument) {
        try {
            return !argument.isEmpty() && Files.isDirectory(Path.of(argument));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /**
     * Draws the models of the folders among {@code arguments}, each with the other files, such as a pose. A bad model is
     * reported and passed over.
     *
     * @return whether none was bad
     */
    boolean write(List<String> arguments, Path output) throws IOException {
        List<String> folders = arguments.stream().filter(Thumbnails::isFolder).toList();
        SceneInputs company = SceneInputs.load(
                options,
                arguments.stream()
                        .filter(argument -> !folders.contains(argument))
                        .toList(),
                command);
        List<ModelSearch.Found> models = new ArrayList<>();
        company.models().forEach(model -> models.add(new ModelSearch.Found(model.name(), model.file())));
        for (String folder : folders) {
            models.addAll(ModelSearch.in(Path.of(folder), options.inputs(), this::report));
        }
        ContactSheet sheet = new ContactSheet(size.width(), size.height(), models.size());
        List<String> written = new ArrayList<>();
        try (StagedFiles files = StagedFiles.in(output)) {
            try (Progress progress = new Progress(command.getErr(), "Rendering", models.size())) {
                for (ModelSearch.Found model : models) {
                    try {
                        ArgbImage picture = draw(model.file(), company);
                        String name = nameFor(model.label());
                        files.write(
                                name,
                                view.isTransparent() ? Images.encodePng(picture) : Images.encodeOpaquePng(picture));
                        sheet.add(model.label(), picture);
                        written.add(output.resolve(name) + "\t"
                                + Text.printable(model.file().name()));
                    } catch (AssetException e) {
                        report(e);
                    } catch (RuntimeException | OutOfMemoryError e) {
                        report(new AssetException(model.file().name(), "", Failures.describe(e), e));
                    }
                    progress.step();
                }
            }
            if (sheet.isEmpty()) {
                throw new IOException(String.join(", ", folders) + ": holds no model that can be drawn");
            }
            files.write(SHEET, Images.encodeOpaquePng(sheet.draw(warnings)));
            files.commit();
        }
        written.forEach(command.getOut()::println);
        command.getOut().println(output.resolve(SHEET));
        return allWell;
    }

    private ArgbImage draw(InputFile file, SceneInputs company) throws IOException {
        Input<CharacterModel> model = new Input<>(file, file.model());
        Inputs.warn(model.name(), model.loaded().warnings(), command.getErr());
        Scene scene = SceneComposer.compose(company.withModels(List.of(model)), options, warnings);
        return view.baker(scene, options, size)
                .still(seconds)
                .onWarning(warnings)
                .build()
                .picture();
    }

    /**
     * The model's file name and {@code .png}, numbered if another has it in either case of letter. The model's ending
     * stays, so that a thumbnail of {@code cat.pmx} written beside it cannot replace its texture {@code cat.png}.
     */
    private String nameFor(String label) {
        String file = SceneInputs.baseName(label).replaceAll("[\\p{Cntrl}<>\"|?*]", "_");
        int letters = file.codePointCount(0, file.length());
        file = file.substring(file.offsetByCodePoints(0, Math.max(0, letters - LONGEST_NAME)));
        String name = file + ".png";
        for (int copy = 2; !takenNames.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = file + "-" + copy + ".png";
        }
        return name;
    }

    private void report(IOException failure) {
        allWell = false;
        command.getErr().println("karakuri: " + Text.printable(Failures.describe(failure)));
    }
}
