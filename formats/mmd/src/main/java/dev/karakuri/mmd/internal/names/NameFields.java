package dev.karakuri.mmd.internal.names;

import dev.karakuri.assets.spi.Text;
import java.nio.charset.Charset;
import java.util.Arrays;

/** The fields of fixed width in which PMD and VMD keep their text. */
public final class NameFields {
    private NameFields() {}

    /** The bytes of a field up to its first NUL; what follows that is often junk. */
    public static byte[] bytes(byte[] file, int offset, int width) {
        int length = 0;
        while (length < width && file[offset + length] != 0) {
            length++;
        }
        return Arrays.copyOfRange(file, offset, offset + length);
    }

    /** The text of those bytes, without the half of a character in which a full field may end. */
    public static String text(byte[] bytes, Charset charset) {
        String text = new String(bytes, charset);
        return text.endsWith(String.valueOf(Text.REPLACEMENT)) ? text.substring(0, text.length() - 1) : text;
    }
}
