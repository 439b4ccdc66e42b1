package dev.karakuri.bake.spi;

import dev.karakuri.assets.spi.Bytes;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that frames are written to, told by the output's name. */
public enum OutputKind {
    PNG,
    SEQUENCE,
    GIF,
    MP4;

    /** The kind that a name asks for, if any. */
    public static Optional<OutputKind> of(Path target) {
        String name = Bytes.nameOf(target);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".png" -> Optional.of(NumberedName.parse(name).isPresent() ? SEQUENCE : PNG);
            case ".gif" -> Optional.of(GIF);
            case ".mp4" -> Optional.of(MP4);
            default -> Optional.empty();
        };
    }
}
