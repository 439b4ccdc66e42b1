package dev.karakuri.cli.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Text;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Lays reports out for people. Whatever a file says is stripped of control characters, which a terminal would obey. */
final class TextReport {
    private static final int LABEL_WIDTH = 12;

    private TextReport() {}

    static void print(List<Report> reports, PrintWriter out) {
        for (Report report : reports) {
            print(report, out);
            if (reports.size() > 1) {
                out.println();
            }
        }
        if (reports.size() != 1) {
            out.println(reports.size() + " files: " + count(reports, Problem.Severity.ERROR) + " unreadable, "
                    + count(reports, Problem.Severity.WARNING) + " with warnings");
        }
    }

    private static long count(List<Report> reports, Problem.Severity severity) {
        return reports.stream().filter(report -> report.has(severity)).count();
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
