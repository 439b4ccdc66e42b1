package dev.karakuri.mmd.internal.names;

import dev.karakuri.animation.TrackName;
import dev.karakuri.assets.spi.CodePages;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The names of one motion, and the code page that they are in. */
public final class VmdNames {
    public Charset charset;

    public VmdNames(Charset charset) {
        this.charset = charset;
    }

    /** The name in a whole field. One that fills the field may have been cut. */
    public TrackName decode(byte[] field) {
        byte[] name = NameFields.bytes(field, 0, field.length);
        boolean cut = name.length == field.length;
        // A motion that was edited on both Japanese and Chinese Windows holds names of both.
        Charset own = StandardNames.charsetOf(name);
        if (own != null) {
            return reading(name, cut, own);
        }
        Charset other = charset.equals(CodePages.GBK) ? CodePages.CP932 : CodePages.GBK;
        return reading(name, cut, charset).or(reading(name, cut, other));
    }

    private static TrackName reading(byte[] name, boolean cut, Charset charset) {
        return cut ? TrackName.cut(name, charset) : TrackName.of(new String(name, charset));
    }

    /** The whole field for a name, cut where MikuMikuDance would cut it: the {@code stored} one, if that still says it. */
    public byte[] encode(String name, byte @Nullable [] stored, int width) {
        if (stored != null && decode(stored).text().equals(name)) {
            return stored;
        }
        if (!charset.newEncoder().canEncode(name)) {
            throw new IllegalArgumentException("name is " + name + "; need letters that " + charset + " has");
        }
        return Arrays.copyOf(name.getBytes(charset), width);
    }
}
