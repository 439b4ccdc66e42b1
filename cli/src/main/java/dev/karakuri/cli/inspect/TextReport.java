package dev.karakuri.cli.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Text;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Locale;
import java.util.stream.Collectors;

/** Lays reports out for people. Whatever a file says is stripped of control characters, which a terminal would obey. */
final class TextReport implements ReportWriter {
    private static final int LABEL_WIDTH = 12;

    private final PrintWriter dest;
    private int files;
    private int unreadable;
    private int withWarnings;

    TextReport(PrintWriter dest) {
        this.dest = dest;
    }

    @Override
    public void write(Report report) {
        StringWriter text = new StringWriter();
        PrintWriter lines = new PrintWriter(text);
        if (files++ > 0) {
            lines.println();
        }
        print(report, lines);
        dest.print(text);
        dest.flush();
        unreadable += report.has(Problem.Severity.ERROR) ? 1 : 0;
        withWarnings += report.has(Problem.Severity.WARNING) ? 1 : 0;
    }

    @Override
    public void finish() {
        if (files > 1) {
            dest.println();
        }
        if (files != 1) {
            dest.println(files + " files: " + unreadable + " unreadable, " + withWarnings + " with warnings");
        }
        dest.flush();
    }

    private static void print(Report report, PrintWriter out) {
        String format = report.format.isEmpty() ? "" : " (" + report.format + ")";
        out.println(Text.printable(report.path) + ": " + report.kindLabel() + format);
        if (!report.counts.isEmpty()) {
            row("holds", counts(report.counts), out);
        }
        report.facts.forEach((label, text) -> row(label, text, out));
        for (Problem problem : report.problems) {
            row(
                    problem.severity().name().toLowerCase(Locale.ROOT),
                    problem.message() + " [" + problem.code() + "]",
                    out);
        }
        if (!report.idleTracks.isEmpty()) {
            row(
                    "note",
                    "tracks that bind to nothing but never move: " + report.idleTracks.size() + " (--json lists them)",
                    out);
        } else if (report.problems.isEmpty()) {
            row("problems", "none", out);
        }
    }

    private static String counts(ObjectNode counts) {
        String text = counts.properties().stream()
                .filter(count -> count.getValue().asLong() != 0)
                .map(count -> counted(count.getValue().asLong(), count.getKey()))
                .collect(Collectors.joining(", "));
        return text.isEmpty() ? "nothing" : text;
    }

    /** Such as {@code 1 rigid body} for the key {@code rigidBodies}. */
    private static String counted(long count, String key) {
        String words = key.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT).replace("ik ", "IK ");
        if (count == 1) {
            words = words.replace("vertices", "vertex")
                    .replaceFirst("ies$", "y")
                    .replaceFirst("s$", "");
        }
        return String.format(Locale.ROOT, "%,d %s", count, words);
    }

    private static void row(String label, String text, PrintWriter out) {
        String lead = label;
        for (String line : text.strip().lines().toList()) {
            String safe = Text.printable(line.replace('\t', ' '));
            out.println(("  " + lead + " ".repeat(Math.max(1, LABEL_WIDTH - lead.length())) + safe).stripTrailing());
            lead = "";
        }
    }
}
