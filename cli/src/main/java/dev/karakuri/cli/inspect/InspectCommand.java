package dev.karakuri.cli.inspect;

import dev.karakuri.cli.collide.MaskOptions;
import dev.karakuri.cli.console.Failures;
import dev.karakuri.cli.input.InputOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Says what files hold, and what is wrong with them. */
@Command(
        name = "inspect",
        description = {
            "Says what files hold, what is wrong with them and what was done about it. Goes through everything in a"
                    + " folder or a zip. Given one model and motions, also lists the tracks that bind to nothing.",
            "The exit status is 1 if any file could not be read; the others are still reported."
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri inspect miku.zip",
            "  karakuri inspect model.pmx dance.vmd --loose-names",
            "  karakuri inspect Downloads --json",
            "  karakuri inspect hero.png --threshold 0"
        })
public final class InspectCommand implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A file, a folder, ZIP#entry or builtin:NAME.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = "--motion",
            paramLabel = "FILE",
            description = "Report this file as a motion, even if it has a mesh.")
    List<String> motions = new ArrayList<>();

    @Option(names = "--clip", hidden = true, description = "Accepted as in other commands; every clip is listed.")
    List<String> clips = new ArrayList<>();

    @Option(names = "--json", description = "Write one JSON object, for programs.")
    boolean json;

    @Option(names = "--loose-names", description = "Bind tracks across letter widths and standard English names.")
    boolean looseNames;

    @Option(names = "--all-pairs", description = "Given several models, check every motion's tracks against each.")
    boolean allPairs;

    @Option(names = "--fit", hidden = true, description = "Accepted as in other commands; it changes no binding.")
    boolean fit;

    @Mixin
    MaskOptions masks = new MaskOptions();

    @Mixin
    InputOptions input = new InputOptions();

    @Override
    public Integer call() throws IOException {
        CommandSpec command = Objects.requireNonNull(spec);
        PrintWriter out = command.commandLine().getOut();
        PrintWriter err = command.commandLine().getErr();
        if (arguments.isEmpty() && motions.isEmpty()) {
            throw new ParameterException(command.commandLine(), "Missing required parameter: 'FILE'");
        }
        Survey survey = new Survey(input, new Inspector(masks.rule()), looseNames, err, System::nanoTime);
        for (String argument : arguments) {
            survey.add(argument);
        }
        motions.forEach(survey::addMotion);
        ReportWriter writer = json ? new JsonReport(out) : new TextReport(out);
        survey.run(allPairs, writer);
        writer.finish();
        for (Throwable failure : survey.failures()) {
            err.println("karakuri: " + Failures.describe(failure));
            if (Boolean.TRUE.equals(command.root().findOption("--debug").getValue())) {
                failure.printStackTrace(err);
            }
        }
        return survey.failures().isEmpty() ? 0 : 1;
    }
}
