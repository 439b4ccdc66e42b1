package dev.karakuri.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Splits a Windows command line. {@code java.exe} reads its arguments in the system's code page, which turns every other
 * letter into {@code ?} and then expands that as a wildcard. The environment is read as Unicode, so
 * {@code karakuri.bat} passes the line there, and the work of {@code java.exe} is done here.
 */
final class WindowsArguments {
    /** The environment variable that holds the line. */
    static final String VARIABLE = "KARAKURI_COMMAND_LINE";

    private WindowsArguments() {}

    /** By the rules of Microsoft's C runtime. A {@code *} or {@code ?} outside quotes matches file names. */
    static List<String> split(String line) {
        List<String> arguments = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean started = false;
        boolean quoted = false;
        boolean wild = false;
        int backslashes = 0;
        for (int at = 0; at <= line.length(); at++) {
            boolean end = at == line.length();
            char letter = end ? ' ' : line.charAt(at);
            if (end || (!quoted && (letter == ' ' || letter == '\t'))) {
                if (started) {
                    arguments.addAll(wild ? matches(word.toString()) : List.of(word.toString()));
                }
                word.setLength(0);
                started = false;
                wild = false;
            } else if (letter == '"') {
                // Before a quote, two backslashes stand for one, and one that is left over makes the quote a letter.
                word.setLength(word.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) {
                    word.append('"');
                } else if (quoted && line.startsWith("\"", at + 1)) {
                    word.append('"');
                    at++;
                } else {
                    quoted = !quoted;
                }
                started = true;
            } else {
                word.append(letter);
                started = true;
                wild |= !quoted && (letter == '*' || letter == '?');
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        return arguments;
    }

    /** The files that a pattern's last part matches, in any letter case, or the pattern itself where none does. */
    private static List<String> matches(String pattern) {
        int cut = Math.max(pattern.lastIndexOf('\\'), Math.max(pattern.lastIndexOf('/'), pattern.lastIndexOf(':'))) + 1;
        String folder = pattern.substring(0, cut);
        Pattern name = Pattern.compile(
                Pattern.quote(pattern.substring(cut)).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        String[] files = new File(folder + ".").list();
        List<String> found = Stream.of(files == null ? new String[0] : files)
                .filter(name.asMatchPredicate())
                .sorted()
                .map(folder::concat)
                .toList();
        return found.isEmpty() ? List.of(pattern) : found;
    }
}
