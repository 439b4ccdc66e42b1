package dev.karakuri.assets;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The one exception of every reader: a file is missing, unreadable, past a limit or broken beyond repair. */
public final class AssetException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final String place;
    private final String reason;

    /** A failure at {@code place} in {@code file}, such as {@code "line 4"}; an empty place means the whole file. */
    public AssetException(String file, String place, String reason) {
        this(file, place, reason, null);
    }

    /** The same, with the exception that led to it. */
    public AssetException(String file, String place, String reason, @Nullable Throwable cause) {
        super(file + ": " + (place.isEmpty() ? "" : place + ": ") + reason, cause);
        this.file = file;
        this.place = place;
        this.reason = reason;
    }

    /** The file's name, as the user would know it. */
    public String file() {
        return file;
    }

    /** Where in the file, such as {@code "line 4"} or {@code "byte 1200"}; empty for the whole file. */
    public String place() {
        return place;
    }

    /** What is wrong, without the file and the place. */
    public String reason() {
        return reason;
    }
}
