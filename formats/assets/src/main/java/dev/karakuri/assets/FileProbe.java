package dev.karakuri.assets;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import org.jspecify.annotations.Nullable;

/** A look into a file, which every {@link AssetFormat} shares to tell whether the file is its own. For one thread. */
public final class FileProbe {
    private static final int HEAD_BYTES = 8192;

    private final AssetSource source;
    private final String name;
    private final byte[] head;
    private @Nullable String headText;
    private @Nullable String text;

    private FileProbe(AssetSource source, String name, byte[] head) {
        this.source = source;
        this.name = name;
        this.head = head;
    }

    /** Reads the start of the file of exactly this name. */
    public static FileProbe of(AssetSource source, String name) throws AssetException {
        return new FileProbe(source, name, Bytes.head(source, name, HEAD_BYTES));
    }

    /** The first 8 KiB, or all of a shorter file. The array is the probe's own, and must not be changed. */
    public byte[] head() {
        return head;
    }

    /** Whether the file starts with these bytes, given as one character each. */
    public boolean startsWith(String signature) {
        return Bytes.matches(head, 0, signature);
    }

    /** The {@link #head} as text, without a byte order mark or leading white space, and with {@code \n} for line ends. */
    public String headText() {
        if (headText == null) {
            headText = Text.decode(head).stripLeading();
        }
        return headText;
    }

    /** The first {@code count} bytes, or all of a shorter file, read afresh. */
    public byte[] bytes(int count) throws AssetException {
        if (count < 0 || count > Limits.FILE_BYTES) {
            throw new IllegalArgumentException("count is " + count + "; need 0 to " + Limits.FILE_BYTES);
        }
        return Bytes.head(source, name, count);
    }

    /**
     * The whole file as text, like {@link #headText}: in JSON the key that tells may come last. It is read once.
     *
     * @throws AssetException if the file is longer than 32 MiB, so look at the head first
     */
    public String text() throws AssetException {
        if (text == null) {
            text = head.length < HEAD_BYTES
                    ? headText()
                    : Text.decode(Bytes.read(source, name, Limits.TEXT_BYTES)).stripLeading();
        }
        return text;
    }
}
