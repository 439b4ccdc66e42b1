package dev.karakuri.cli;

import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.cli.console.Failures;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code karakuri} command: its subcommands, and how their failures become a message and an exit status. */
@Command(
        name = "karakuri",
        description = "Plays, renders and converts MMD characters, particle effects, scatter and sprites.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.JarVersion.class,
        scope = ScopeType.INHERIT,
        usageHelpAutoWidth = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karakuri render",
            "  karakuri render model.zip dance.vmd -o dance.mp4",
            "  karakuri inspect model.zip dance.vmd",
            "  karakuri scatter --help"
        })
public final class Main {
    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show a stack trace with a failure.")
    boolean debug;

    private Main() {}

    /** Runs the command and exits with its status. */
    public static void main(String[] args) {
        String line = System.getenv(WindowsArguments.VARIABLE);
        String[] whole =
                args.length == 0 && line != null ? WindowsArguments.split(line).toArray(String[]::new) : args;
        // System.out would hide a full disk or a closed pipe from checkError.
        System.exit(run(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), whole));
    }

    /** Returns the exit status: 0 done, 1 an input or output failed, 2 wrong usage. Text is written as UTF-8. */
    public static int run(OutputStream stdout, OutputStream stderr, String... args) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(stdout, StandardCharsets.UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(stderr, StandardCharsets.UTF_8), true);
        Main main = new Main();
        CommandLine line = new CommandLine(main);
        Subcommands.ALL.forEach(line::addSubcommand);
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, unused) -> wrongUsage(problem, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> main.failed(failure, err));
        int status;
        InputGuard guard = InputGuard.open();
        try (guard) {
            status = line.execute(args);
        } catch (OutOfMemoryError e) {
            status = main.failed(e, err);
        }
        if (out.checkError() && status == 0) {
            err.println("karakuri: standard output could not be written");
            status = 1;
        }
        err.flush();
        return status;
    }

    private static int wrongUsage(ParameterException problem, PrintWriter err) {
        err.println("karakuri: " + problem.getMessage());
        UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("Try '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return 2;
    }

    private int failed(Throwable failure, PrintWriter err) {
        err.println("karakuri: " + Failures.describe(failure));
        if (debug) {
            failure.printStackTrace(err);
        }
        return 1;
    }

    static final class JarVersion implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"karakuri " + (version == null ? "(not packaged)" : version)};
        }
    }
}
