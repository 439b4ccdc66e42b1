package dev.karakuri.mmd;

import dev.karakuri.animation.TrackName;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

/** The names of one motion, and the code page that they are in. */
final class VmdNames {
    Charset charset;

    VmdNames(Charset charset) {
        this.charset = charset;
    }

    /** The name in a whole field. One that fills the field may have been cut. */
    TrackName decode(byte[] field) {
        byte[] name = ByteReader.field(field, 0, field.length);
        // A motion that was edited on both Japanese and Chinese Windows holds names of both.
        Charset own = Objects.requireNonNullElse(StandardNames.charsetOf(name), charset);
        return name.length == field.length ? TrackName.cut(name, own) : TrackName.of(new String(name, own));
    }

    /** The whole field for a name, cut where MikuMikuDance would cut it. */
    byte[] encode(String name, int width) {
        if (!charset.newEncoder().canEncode(name)) {
            throw new IllegalArgumentException("name is " + name + "; need letters that " + charset + " has");
        }
        return Arrays.copyOf(name.getBytes(charset), width);
    }
}
