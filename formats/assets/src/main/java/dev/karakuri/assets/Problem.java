package dev.karakuri.assets;

import org.jspecify.annotations.Nullable;

/** Something that was wrong in a file, and what was done about it. Immutable. */
public final class Problem {
    /** How bad a problem is. */
    public enum Severity {
        /** The file loaded, with a repair or without a part. */
        WARNING,
        /** The file did not load. */
        ERROR
    }

    private final Severity severity;
    private final String code;
    private final String message;

    private Problem(Severity severity, String code, String message) {
        this.severity = severity;
        this.code = code;
        this.message = message;
    }

    /** A problem that was repaired or passed over. */
    public static Problem warning(String code, String message) {
        return new Problem(Severity.WARNING, code, message);
    }

    /** A problem that kept a file from loading. */
    public static Problem error(String code, String message) {
        return new Problem(Severity.ERROR, code, message);
    }

    /** Whether the file loaded. */
    public Severity severity() {
        return severity;
    }

    /** A stable name for the kind of problem, for programs: {@code missing-texture}, say. */
    public String code() {
        return code;
    }

    /** A sentence for people; its wording may change. */
    public String message() {
        return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem that
                && severity == that.severity
                && code.equals(that.code)
                && message.equals(that.message);
    }

    @Override
    public int hashCode() {
        return 31 * code.hashCode() + message.hashCode();
    }

    @Override
    public String toString() {
        return code + ": " + message;
    }
}
