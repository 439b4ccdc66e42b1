package dev.karakuri.cli.inspect;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.cli.console.Failures;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.InputKind;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.loader.AssetOpener;
import dev.karakuri.loader.StandardFormats;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Goes through files, zips and folders, and hands on each report as it is made. One bad file stops nothing. */
final class Survey {
    private static final long NANOS_BETWEEN_NOTICES = 2_000_000_000L;

    /** What one argument names: the things themselves, or the files of a folder, which are opened in their turn. */
    private record Argument(List<Subject> subjects, List<Path> files) {}

    private final InputOptions options;
    private final Inspector inspector;
    private final TrackCheck tracks;
    private final PrintWriter err;
    private final LongSupplier nanos;
    private final List<Argument> arguments = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();
    /** The reports of the models that were loaded ahead of their turn, for motions to meet. */
    private final Map<Subject, Report> early = new HashMap<>();

    private long done;
    private long total;
    private long lastNotice;

    Survey(InputOptions options, Inspector inspector, boolean looseNames, PrintWriter err, LongSupplier nanos) {
        this.options = options;
        this.inspector = inspector;
        this.tracks = new TrackCheck(looseNames);
        this.err = err;
        this.nanos = nanos;
        lastNotice = nanos.getAsLong();
    }

    void add(String argument) {
        List<Subject> subjects = new ArrayList<>();
        List<Path> files = List.of();
        try {
            if (!InputOptions.isBuiltin(argument) && Files.isDirectory(InputOptions.pathOf(argument))) {
                files = AssetOpener.filesIn(
                        InputOptions.pathOf(argument),
                        failure -> subjects.add(Subject.failed(failure.file(), failure)));
            } else {
                subjects.addAll(Subject.named(argument, options));
            }
        } catch (AssetException e) {
            subjects.add(Subject.failed(argument, e));
        }
        arguments.add(new Argument(subjects, files));
        total += subjects.size() + files.size();
    }

    void addMotion(String argument) {
        arguments.add(new Argument(List.of(Subject.motion(argument, options)), List.of()));
        total++;
    }

    /**
     * Reports everything, in the order of the arguments. Motions that arguments name meet the one model that they name or,
     * with {@code everyPair}, each of several. In a folder most pairs have nothing to do with each other.
     */
    void run(boolean everyPair, ReportWriter dest) throws IOException {
        loadModelsForMotions(everyPair);
        AssetOpener opener = options.opener();
        for (Argument argument : arguments) {
            for (Subject subject : argument.subjects) {
                report(subject, true, dest);
            }
            for (Path file : argument.files) {
                List<Subject> subjects = Subject.met(file, opener);
                total += subjects.size() - 1;
                for (Subject subject : subjects) {
                    report(subject, false, dest);
                }
                showProgress();
            }
        }
    }

    List<Throwable> failures() {
        return failures;
    }

    private void loadModelsForMotions(boolean everyPair) {
        List<Subject> named = arguments.stream()
                .flatMap(argument -> argument.subjects.stream())
                .toList();
        if (named.stream().noneMatch(subject -> subject.is(InputKind.MOTION) || subject.is(InputKind.POSE))) {
            return;
        }
        // An accessory has nothing for a track to drive.
        List<Subject> models = named.stream()
                .filter(subject -> subject.is(InputKind.MODEL)
                        && !Objects.requireNonNull(subject.file()).is(StandardFormats.DIRECTX))
                .toList();
        if (models.size() > 1 && !everyPair) {
            err.println("note: tracks are not checked against " + models.size()
                    + " models; name one model, or add --all-pairs");
            return;
        }
        for (Subject subject : models) {
            Report report = new Report(subject.path());
            if (inspect(subject, report) instanceof CharacterModel model) {
                tracks.add(subject.path(), model);
            }
            early.put(subject, report);
        }
    }

    private void report(Subject subject, boolean named, ReportWriter dest) throws IOException {
        Report report = early.remove(subject);
        if (report == null) {
            report = new Report(subject.path());
            if (inspect(subject, report) instanceof Motion motion && named) {
                tracks.check(motion, report);
            }
        }
        dest.write(report);
        done++;
        showProgress();
    }

    /** Whole lines, since a bar that is redrawn in place would be torn by the results. */
    private void showProgress() {
        if (nanos.getAsLong() - lastNotice > NANOS_BETWEEN_NOTICES && done < total) {
            lastNotice = nanos.getAsLong();
            err.printf(Locale.ROOT, "inspect: %,d of %,d files reported%n", done, total);
            err.flush();
        }
    }

    /** Fills in the report, and returns the asset if there is one. */
    private @Nullable Object inspect(Subject subject, Report report) {
        InputFile file = subject.file();
        if (file == null) {
            AssetException refusal = Objects.requireNonNull(subject.refusal());
            if (subject.passedOver()) {
                report.problems.add(Problem.warning("unread-format", refusal.reason()));
            } else {
                fail(report, refusal);
            }
            return null;
        }
        report.kind = file.kind();
        try {
            return inspector.inspect(file, report);
        } catch (AssetException | RuntimeException e) {
            fail(report, e);
        } catch (OutOfMemoryError e) {
            fail(report, Bytes.outOfMemory(subject.path(), e));
        }
        return null;
    }

    private void fail(Report report, Throwable failure) {
        report.problems.add(Problem.error("unreadable", Failures.describe(failure)));
        failures.add(failure);
    }
}
