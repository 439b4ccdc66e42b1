package dev.karakuri.cli.input;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.mmd.VpdDocument;
import java.util.Objects;

/** The documents behind motions and poses, for commands that look at a file itself and not at what plays. */
public final class Documents {
    private Documents() {}

    /** A VMD file or a built-in motion; or a pose, as a motion. */
    public static Loaded<VmdDocument> motion(InputFile file) throws AssetException {
        Location location = file.location();
        if (file.kind() == InputKind.POSE) {
            return pose(file).then(VpdDocument::toVmd);
        }
        if (location != null) {
            return VmdDocument.read(location.read(), location.describe());
        }
        VmdDocument builtin =
                Cat.motionDocument(file.name().substring(file.name().indexOf(':') + 1));
        if (builtin == null) {
            throw file.wrongKind(InputKind.MOTION);
        }
        return Loaded.of(builtin);
    }

    /** A VPD file. */
    public static Loaded<VpdDocument> pose(InputFile file) throws AssetException {
        Location location = Objects.requireNonNull(file.location());
        return VpdDocument.read(Bytes.read(location.source(), location.name(), Limits.TEXT_BYTES), location.describe());
    }
}
