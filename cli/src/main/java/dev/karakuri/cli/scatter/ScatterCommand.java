package dev.karakuri.cli.scatter;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.DiscSink;
import dev.karakuri.scatter.ScatterEdits;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Writes the discs of a scatter as they are placed. */
@Command(
        name = "scatter",
        description =
                "Places discs of random radius that never overlap, and writes them as a table, a picture, a GLB or a Tiled map.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri scatter --area 0,0,100,100 --radius 0.5:3 --coverage 0.55",
            "  karakuri scatter --area 0,0,200,100 --radius 1:2 --count 900 -o discs.png",
            "  karakuri scatter --area 1e9,0,1.000001e9,500 --radius 0.5:3 --endless",
            "  karakuri scatter --area 0,0,300,200 --coverage 0.5 --glades 40:0.2 \\",
            "      --kind oak=2:4,gap=0.5 --kind bush=0.5:1.5,share=4 \\",
            "      --keep-out path:6,0,100,150,60,300,120 -o wood.svg",
            "  karakuri scatter --area 0,0,80,80 --radius 1:2 --model builtin:fir -o wood.glb"
        })
public final class ScatterCommand implements Callable<Integer> {
    private static final int MOST_USEFUL_THREADS = 64;

    @Spec
    @Nullable
    CommandSpec spec;

    @Mixin
    ScatterOptions request = new ScatterOptions();

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores. The output is the same.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--pixels", paramLabel = "N", description = "A picture's longer side. Default: 1024.")
    int pixels = 1024;

    @Option(names = "--edits", paramLabel = "FILE", description = "A game's stored edits, to apply to the discs.")
    @Nullable
    Path edits;

    @Option(
            names = "--model",
            paramLabel = "[NAME=]MODEL",
            description =
                    "What stands on a kind's discs in a GLB: any model, or a plant such as builtin:fir. Repeatable. Default: flat discs.")
    List<String> models = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "A .csv, .json, .png, .svg or .glb file, or a Tiled .tmx or .tmj. Default: CSV on standard output.")
    @Nullable
    Path output;

    @Override
    public Integer call() throws IOException {
        CommandSpec command = Objects.requireNonNull(spec);
        try {
            if (threads < 1) {
                throw new IllegalArgumentException("--threads is " + threads + "; need 1 or more");
            }
            if (pixels < 1 || pixels > PngWriter.MOST_PIXELS) {
                throw new IllegalArgumentException("--pixels is " + pixels + "; need 1 to " + PngWriter.MOST_PIXELS);
            }
            write(command);
            return 0;
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), e.getMessage(), e);
        }
    }

    private void write(CommandSpec command) throws IOException {
        OutputFormat format = output == null ? OutputFormat.CSV : OutputFormat.of(output);
        if (!models.isEmpty() && format != OutputFormat.GLB) {
            throw new IllegalArgumentException("--model needs an -o that ends in .glb");
        }
        ScatterField field = edited(ScatterField.of(request.scatter()));
        List<DiscKind> kinds = field.scatter().kinds();
        Canvas sheet = new Canvas(
                request.frame(),
                kinds,
                pixels,
                KindModels.load(models, kinds, command.commandLine().getErr()::println));
        if (output == null) {
            HeldOutput out = new HeldOutput(command.commandLine().getOut());
            stream(field, format.open(sheet, out), command);
            out.release();
        } else {
            try (AtomicFile file = AtomicFile.begin(output)) {
                stream(field, format.open(sheet, file.stream()), command);
                file.commit();
            }
        }
    }

    private ScatterField edited(ScatterField field) throws AssetException {
        if (edits == null) {
            return field;
        }
        String text = dev.karakuri.assets.spi.Text.decode(Bytes.read(edits, Limits.TEXT_BYTES));
        try {
            return field.withEdits(ScatterEdits.parse(text));
        } catch (IllegalArgumentException e) {
            throw new AssetException(edits.toString(), "", String.valueOf(e.getMessage()), e);
        }
    }

    private void stream(ScatterField field, DiscWriter writer, CommandSpec command) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(threads, MOST_USEFUL_THREADS));
        Executor executor = threads == 1 ? Runnable::run : pool;
        Tally tally;
        try (LateProgress progress = new LateProgress(command.commandLine().getErr(), Duration.ofSeconds(1))) {
            DiscSink<IOException> sink = (discs, done) -> {
                writer.write(discs);
                progress.reach(done);
            };
            Area frame = request.frame();
            tally = request.endless
                    ? field.stream(frame.minX(), frame.minY(), frame.maxX(), frame.maxY(), executor, sink)
                    : field.stream(executor, sink);
        } finally {
            pool.shutdownNow();
        }
        if (!tally.met()) {
            throw new IOException(shortfall(tally));
        }
        writer.finish(tally);
        if (tally.count() == 0 && request.count == null && request.coverage == null) {
            Objects.requireNonNull(spec).commandLine().getErr().println("warning: no disc of these radii fits");
        }
    }

    private String shortfall(Tally tally) {
        String asked = request.count != null ? "--count " + request.count : "--coverage " + request.coverage;
        return String.format(
                Locale.ROOT,
                "%s%s cannot be met: placed %d discs, a coverage of %.3f; ask for less, or for smaller radii or gaps",
                output == null ? "" : output + ": not written, since ",
                asked,
                tally.count(),
                tally.coverage());
    }
}
