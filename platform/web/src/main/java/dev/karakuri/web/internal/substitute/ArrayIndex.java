package dev.karakuri.web.internal.substitute;

/** What {@code ReaderChecksPlugin} calls before an array is read or written. */
public final class ArrayIndex {
    private ArrayIndex() {}

    /** Throws as Java would. */
    public static void check(int index, int length) {
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
    }
}
