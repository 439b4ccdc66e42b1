package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;

/**
 * A cursor over the objects and the values of a {@code .x} file, in either encoding. Exporters disagree on where commas
 * and semicolons go, and every list gives its length first, so both count as blanks, as do GUIDs.
 */
abstract class AccessoryScanner {
    /** So many names are enough to tell the code page. */
    static final int SAMPLED_NAMES = 1000;

    private final String file;

    AccessoryScanner(String file) {
        this.file = file;
    }

    /** Passes blanks, and tells what comes next, which stays unread: a brace, 0 at the end, or another character. */
    abstract char peek();

    /** Passes what comes next if it is this brace. */
    abstract boolean take(char wanted);

    /** The type of the object that starts here. */
    abstract String type() throws AssetException;

    /** The name of an object or a reference, which may be empty. The cursor passes the brace that ends it. */
    abstract String nameUpTo(char brace) throws AssetException;

    /** Passes the rest of an object whose opening brace has been read. */
    abstract void skipObject() throws AssetException;

    /** A path as it is stored, or an empty one at the end of an object. */
    abstract String path() throws AssetException;

    abstract float number() throws AssetException;

    /** A whole number. Those from 2³¹ on, which are unsigned in the file, come out negative. */
    abstract int integer() throws AssetException;

    /** Whether the file ended inside something that {@link #peek} passed over. */
    boolean isCut() {
        return false;
    }

    /** The most numbers that the rest of the file could hold. */
    abstract int room();

    /** Where the cursor is, such as {@code line 12}. */
    abstract String place();

    /** A count for which memory may be set aside: it is within a limit, and the rest of the file has room for it. */
    final int count(String things, int limit, int numbersEach) throws AssetException {
        int count = integer();
        if (count < 0 || count > limit) {
            throw error("declares " + Integer.toUnsignedString(count) + " " + things + ", past the limit of " + limit);
        }
        if ((long) count * numbersEach > room()) {
            throw error("the file is cut short or damaged: " + count + " " + things + " cannot fit in what is left");
        }
        return count;
    }

    final float[] numbers(int count) throws AssetException {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = number();
        }
        return numbers;
    }

    final int[] integers(int count) throws AssetException {
        int[] integers = new int[count];
        for (int i = 0; i < count; i++) {
            integers[i] = integer();
        }
        return integers;
    }

    final AssetException error(String reason) {
        return new AssetException(file, place(), reason);
    }
}
