package dev.karakuri.mmd;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.mmd.internal.sections.VmdSections;
import dev.karakuri.mmd.internal.sections.VpdSections;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The kinds of MikuMikuDance file. */
public enum MmdFormat {
    /** A model, version 2.0 or 2.1. */
    PMX,
    /** A model in the older format. */
    PMD,
    /** A motion of a model, or of the camera and the light. */
    VMD,
    /** One pose, as text. */
    VPD;

    /** How many of a file's first bytes {@link #of} looks at. */
    public static final int HEAD_BYTES = 256;

    /** The format of a file that starts with these bytes, or null if it is none of them. */
    public static @Nullable MmdFormat of(byte[] head) {
        if ((Bytes.matches(head, 0, "PMX") || Bytes.matches(head, 0, "Pmx ")) && !startsAsText(head)) {
            return PMX;
        } else if (Bytes.matches(head, 0, "Pmd") && !startsAsText(head)) {
            return PMD;
        } else if (Bytes.matches(head, 0, VmdSections.SIGNATURE_START)) {
            return VMD;
        }
        String text = Text.decode(Arrays.copyOf(head, Math.min(head.length, HEAD_BYTES)));
        return text.stripLeading().startsWith(VpdSections.SIGNATURE) ? VPD : null;
    }

    /** Whether it holds a model, and not a motion or a pose. */
    public boolean isModel() {
        return this == PMX || this == PMD;
    }

    /** A read-me may well start with "PMX". A model has a control character in its version, or just after it. */
    private static boolean startsAsText(byte[] head) {
        return head.length > 8 && IntStream.rangeClosed(3, 8).allMatch(i -> (head[i] & 0xFF) >= '\t');
    }

    /** Fails unless {@code bytes} are of this format. */
    void require(byte[] bytes, String file) throws AssetException {
        MmdFormat found = of(bytes);
        if (found != this) {
            UnreadFormats.refuse(bytes, file);
            String other = found == null ? "" : " (it is " + found + ")";
            throw new AssetException(
                    file, "", bytes.length == 0 ? "the file is empty" : "not a " + this + " file" + other);
        }
    }
}
