package dev.karakuri.assets.internal.stream;

import dev.karakuri.assets.AssetException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words the failures of reading for a user. */
public final class ReadFailures {
    private ReadFailures() {}

    /** The same failure as one that names {@code file}. */
    public static AssetException failure(String file, IOException cause) {
        return cause instanceof AssetException ours ? ours : new AssetException(file, "", reason(cause), cause);
    }

    /** The failure of a file that is within the limits but not within this heap. */
    public static AssetException outOfMemory(String file, Throwable cause) {
        return new AssetException(file, "", "does not fit in memory; give Java a larger heap with -Xmx", cause);
    }

    /** What went wrong, without the path that the JDK puts in its messages. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason != null ? reason : "input or output failed";
    }

    /** The refusal of a file longer than {@code limit} bytes. */
    public static AssetException tooLarge(String file, int limit) {
        return new AssetException(file, "", "is larger than the limit of " + (limit >> 20) + " MiB");
    }
}
