package dev.karakuri.web.internal.substitute;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;

/** Stands for the desktop's image codec, so that nothing reaches AWT. */
@SuppressWarnings("DoNotCallSuggester") // Callers are compiled against the class that this replaces.
public final class AbsentImageIo {
    private AbsentImageIo() {}

    public static ArgbImage decode(byte[] bytes, String file) throws AssetException {
        throw new AssetException(file, "", "a browser has no ImageIO; give the source a codec with withImageCodec");
    }

    public static byte[] encodePng(ArgbImage image, boolean alpha) {
        throw new UnsupportedOperationException("a browser has no ImageIO to write a PNG with");
    }
}
