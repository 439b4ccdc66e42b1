package dev.karakuri.cli.inspect;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.AssetListing;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.loader.StandardFormats;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One thing to report on: a file that was recognised, or else the reason why it was not.
 *
 * @param path how the report calls it
 * @param passedOver whether that reason is only a warning, as for a format that is not read, met among other files
 */
record Subject(
        String path, @Nullable InputFile file, @Nullable AssetException refusal, boolean passedOver) {
    /** In a folder, a file of no known kind is passed over unless its name says that it should have had one. */
    private static final Pattern EXPECTED = Pattern.compile(
            "(?is).*\\.(pmx|pmd|vmd|vpd|glb|gltf|vrma?|bvh|zip|png|jpe?g|bmp|tga|dds|gif|webp|sph|spa|atlas|pex)");

    private static final Pattern CHARACTER_FILE = Pattern.compile("(?is).*\\.(pmx|pmd|vmd|vpd|glb|gltf|vrma?|bvh)");

    static Subject failed(String path, AssetException failure) {
        return new Subject(path, null, failure, false);
    }

    /** What an argument names that is not a folder. */
    static List<Subject> named(String argument, InputOptions options) {
        try {
            if (InputOptions.isBuiltin(argument)) {
                return List.of(of(options.open(argument)));
            }
            AssetListing found = options.opener().list(InputOptions.pathOf(argument));
            return found.isContainer()
                            && !(found.files().isEmpty() && found.failures().isEmpty())
                    ? inZip(argument, found)
                    : List.of(of(new InputFile(argument, found.chief())));
        } catch (AssetException e) {
            return List.of(failed(argument, e));
        }
    }

    /** The clips of the file that an argument names, even if it has a mesh. */
    static Subject motion(String argument, InputOptions options) {
        try {
            return of(options.openMotion(argument));
        } catch (AssetException e) {
            return failed(argument, e);
        }
    }

    /** What a file holds that was met in a folder. */
    static List<Subject> met(Path file, AssetOpener opener) {
        String path = file.toString();
        try {
            AssetListing found = opener.list(file);
            boolean empty = found.files().isEmpty() && found.failures().isEmpty();
            if (empty && !found.isContainer() && !EXPECTED.matcher(path).matches()) {
                return found.unread().stream().map(Subject::passedOver).toList();
            }
            return found.isContainer() && !empty ? inZip(path, found) : List.of(of(new InputFile(path, found.chief())));
        } catch (AssetException e) {
            return List.of(failed(path, e));
        }
    }

    boolean is(InputKind kind) {
        return file != null && file.kind() == kind;
    }

    /** A zip that holds a single character is called by its own path, whatever accessories come with it. */
    private static List<Subject> inZip(String path, AssetListing zip) {
        List<AssetFile> models = zip.files().stream()
                .filter(file -> file.type() == CharacterModel.class)
                .toList();
        List<AssetFile> characters = models.stream()
                .filter(file -> file.format() != StandardFormats.DIRECTX)
                .toList();
        List<Subject> subjects = new ArrayList<>();
        for (AssetFile file : zip.files()) {
            // A model's report already covers its textures.
            if (models.isEmpty() || file.type() != ArgbImage.class) {
                boolean chief = characters.size() == 1 && characters.contains(file);
                subjects.add(of(new InputFile(chief ? path : file.toString(), file)));
            }
        }
        for (AssetException failure : zip.failures()) {
            if (models.isEmpty() || CHARACTER_FILE.matcher(failure.file()).matches()) {
                subjects.add(failed(failure.file(), failure));
            }
        }
        zip.unread().forEach(reason -> subjects.add(passedOver(reason)));
        return subjects;
    }

    private static Subject of(InputFile file) {
        return new Subject(file.name(), file, null, false);
    }

    private static Subject passedOver(AssetException reason) {
        return new Subject(reason.file(), null, reason, true);
    }
}
