package dev.karakuri.cli.console;

import dev.karakuri.assets.spi.Text;
import java.util.function.Consumer;
import picocli.CommandLine;

/** Warnings that are about no one file, in the form that those of files have. */
public final class Warnings {
    private Warnings() {}

    /** Prints each on a line of the command's standard error. */
    public static Consumer<String> to(CommandLine command) {
        return message -> command.getErr().println("warning: " + Text.printable(message));
    }
}
