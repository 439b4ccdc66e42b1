package dev.karakuri.cli.inspect;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.MotionBinding;
import dev.karakuri.animation.UnboundTrack;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.cli.Failures;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.cli.input.UnboundTracks;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Goes through files, zips and folders. One bad file gets a report of its own, and stops nothing. */
final class Survey {
    /** In a folder, a file of no known kind is passed over unless its name says that it should have had one. */
    private static final Pattern EXPECTED =
            Pattern.compile("(?is).*\\.(pmx|pmd|vmd|vpd|zip|png|jpe?g|bmp|tga|dds|gif|webp|sph|spa|atlas|pex)");
    /** The search for near names costs tracks times bones, which a damaged file could make enormous. */
    private static final int TRACKS_WITH_SUGGESTIONS = 500;

    private final InputOptions options;
    private final Inspector inspector;
    private final List<Report> reports = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();
    /** Those that arguments name. In a folder most pairs have nothing to do with each other. */
    private final Map<Report, CharacterModel> models = new LinkedHashMap<>();

    private final Map<Report, Motion> motions = new LinkedHashMap<>();

    Survey(InputOptions options, Inspector inspector) {
        this.options = options;
        this.inspector = inspector;
    }

    void add(String argument) {
        Path folder = folderOf(argument);
        try {
            if (folder != null) {
                filesIn(folder).forEach(this::addFound);
            } else if (!addZip(argument, true)) {
                inspect(argument, options.open(argument), true);
            }
        } catch (IOException e) {
            fail(argument, e);
        }
    }

    /** Every report, after each motion that an argument names has met each such model. */
    List<Report> finish(boolean looseNames) {
        motions.forEach((report, motion) ->
                models.forEach((owner, model) -> bind(motion, report, model, owner.path, looseNames)));
        return reports;
    }

    List<Throwable> failures() {
        return failures;
    }

    private static void bind(Motion motion, Report report, CharacterModel model, String modelPath, boolean looseNames) {
        MotionBinding binding = MotionBinding.of(model, motion, looseNames);
        List<UnboundTrack> unbound = binding.unboundTracks();
        for (int i = 0; i < unbound.size(); i++) {
            UnboundTrack track = unbound.get(i);
            List<String> nearest = i < TRACKS_WITH_SUGGESTIONS ? track.nearestNames() : List.of();
            (track.matters() ? report.problems : report.idleTracks)
                    .add(UnboundTracks.explain(track, modelPath, nearest));
        }
        int bound = binding.boundTrackCount();
        String summary = !motion.movesCharacter() && (motion.hasCamera() || motion.hasLight())
                ? "drives the camera or the light, and nothing in " + modelPath
                : bound + " of " + (bound + unbound.size()) + " tracks drive " + modelPath;
        report.facts.merge("binding", summary, (earlier, later) -> earlier + "\n" + later);
    }

    private static @Nullable Path folderOf(String argument) {
        try {
            Path path = Path.of(argument);
            return Files.isDirectory(path) ? path : null;
        } catch (InvalidPathException reportedWhenOpened) {
            return null;
        }
    }

    private List<Path> filesIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(
                folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
                        return !below.equals(folder) && isHidden(below)
                                ? FileVisitResult.SKIP_SUBTREE
                                : FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (attributes.isRegularFile() && !isHidden(file)) {
                            files.add(file);
                        }
                        return FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure) {
                        if (!(failure instanceof FileSystemLoopException)) {
                            fail(file.toString(), failure);
                        }
                        return FileVisitResult.CONTINUE;
                    }
                });
        files.sort(null);
        return files;
    }

    private static boolean isHidden(Path path) {
        return Bytes.nameOf(path).startsWith(".") || Bytes.nameOf(path).equals("__MACOSX");
    }

    private void addFound(Path path) {
        String name = path.toString();
        try {
            InputFile file = options.recognise(path);
            if (file != null) {
                inspect(name, file, false);
            } else if (!addZip(name, options.openZip(path), false)
                    && EXPECTED.matcher(name).matches()) {
                throw InputKind.unknown(Location.of(path));
            }
        } catch (AssetException e) {
            fail(name, e);
        }
    }

    private boolean addZip(String argument, boolean named) throws AssetException {
        return addZip(argument, options.openZip(argument), named);
    }

    /** Returns false if there is no zip. One that holds a single model is called by its own path. */
    private boolean addZip(String path, InputOptions.@Nullable ZipContents zip, boolean named) throws AssetException {
        if (zip == null) {
            return false;
        }
        if (zip.files().isEmpty() && zip.failures().isEmpty()) {
            throw new AssetException(path, "", "the zip holds no model, nor anything else that Karakuri reads");
        }
        long modelCount = zip.files().stream()
                .filter(file -> file.kind() == InputKind.MODEL)
                .count();
        for (InputFile file : zip.files()) {
            // A model's report already covers its textures.
            if (modelCount == 0 || file.kind() != InputKind.IMAGE) {
                inspect(modelCount == 1 && file.kind() == InputKind.MODEL ? path : file.name(), file, named);
            }
        }
        for (AssetException failure : zip.failures()) {
            if (modelCount == 0 || failure.file().matches("(?is).*\\.(pmx|pmd|vmd|vpd)")) {
                fail(failure.file(), failure);
            }
        }
        return true;
    }

    private void inspect(String path, InputFile file, boolean named) {
        Report report = new Report(path);
        report.kind = file.kind();
        reports.add(report);
        try {
            Object asset = inspector.inspect(file, report);
            if (named && asset instanceof CharacterModel model) {
                models.put(report, model);
            } else if (named && asset instanceof Motion motion) {
                motions.put(report, motion);
            }
        } catch (AssetException | RuntimeException e) {
            fail(report, e);
        } catch (OutOfMemoryError e) {
            fail(report, Bytes.outOfMemory(path, e));
        }
    }

    private void fail(String path, Throwable failure) {
        Report report = new Report(path);
        reports.add(report);
        fail(report, failure);
    }

    private void fail(Report report, Throwable failure) {
        report.problems.add(Problem.error("unreadable", Failures.describe(failure)));
        failures.add(failure);
    }
}
