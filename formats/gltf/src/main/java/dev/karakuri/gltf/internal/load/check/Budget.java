package dev.karakuri.gltf.internal.load.check;

import dev.karakuri.assets.AssetException;

/**
 * How much one file may unpack to. In glTF anything may be used any number of times, and an accessor needs no bytes at
 * all, so a few kilobytes can ask for terabytes. Every stage pays here for what it is about to make.
 */
public final class Budget {
    /** About the bytes of a material, a morph or a channel, with all that a model keeps for it. */
    public static final int OBJECT_BYTES = 1024;

    private static final long FOR_ANY_FILE = 256L << 20;
    private static final long FOR_EACH_BYTE = 128;

    /** Low enough that no array's length can overflow. */
    private static final long MOST = 2000L << 20;

    private final String file;
    private final long allowed;
    private long spent;

    /** A budget for a file that takes {@code storedBytes} with its buffers. */
    public Budget(String file, long storedBytes) {
        this.file = file;
        allowed = Math.min(MOST, FOR_ANY_FILE + FOR_EACH_BYTE * storedBytes);
    }

    /** Pays for {@code count} things. Once it has failed, it always does. */
    public void spend(long count, long bytesEach) throws AssetException {
        spent = (long) Math.min(allowed + 1.0, spent + (double) count * bytesEach);
        check();
    }

    /** Fails if the budget ever ran out, as it may have in a step whose failure was taken for a warning. */
    public void check() throws AssetException {
        if (spent > allowed) {
            throw new AssetException(
                    file,
                    "",
                    "its meshes, morphs and keys, counting each use, unpack to more than the limit of "
                            + (allowed >> 20) + " MiB for a file of this size");
        }
    }
}
