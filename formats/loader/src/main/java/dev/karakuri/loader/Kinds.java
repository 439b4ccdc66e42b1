package dev.karakuri.loader;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.particles.Effect;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What messages call the kinds of file, and which kind a zip of several stands for. */
final class Kinds {
    enum Rank {
        MODEL,
        MOTION,
        POSE,
        EFFECT,
        OTHER,
        ACCESSORY,
        SHEET,
        IMAGE
    }

    private static final Map<Class<?>, Rank> BY_TYPE = Map.of(
            CharacterModel.class, Rank.MODEL,
            Motion.class, Rank.MOTION,
            Effect.class, Rank.EFFECT,
            SpriteSheet.class, Rank.SHEET,
            ArgbImage.class, Rank.IMAGE);

    private Kinds() {}

    /** The lowest comes first. Accessories come late, since downloads of every other kind bring some along. */
    static Rank rank(AssetFile file) {
        if (file.format() == StandardFormats.VPD) {
            return Rank.POSE;
        }
        Rank rank = file.format() == StandardFormats.DIRECTX ? Rank.ACCESSORY : BY_TYPE.get(file.type());
        return rank == null ? Rank.OTHER : rank;
    }

    static String noun(AssetFile file) {
        return file.format() == StandardFormats.VPD ? "pose" : noun(file.type());
    }

    static String noun(Class<?> type) {
        Rank rank = BY_TYPE.get(type);
        return (rank == null ? type.getSimpleName() : rank.name()).toLowerCase(Locale.ROOT);
    }

    static String withArticle(String noun) {
        return (noun.matches("[aeiou].*") ? "an " : "a ") + noun;
    }

    /** The refusal of a file that no format knows, where one of {@code type}, or of any, was wanted. */
    static AssetException unknown(Location file, @Nullable Class<?> type) throws AssetException {
        FileProbe probe = FileProbe.of(file.source(), file.name());
        String reason = "not a kind of file that Karakuri reads: need "
                + (type == null
                        ? "a model, a motion, a pose, an effect, a scene, an image, a sprite sheet or a zip"
                        : withArticle(noun(type)));
        if (probe.headText().isEmpty()) {
            reason = "the file is empty";
        } else if (StandardFormats.isScene(probe)) {
            reason = "is a scene" + (type == null ? "; load it with Scenes" : "; need " + withArticle(noun(type)));
        } else if (probe.headText().contains("\"karakuri-humanoid\"")) {
            reason = "corrects a humanoid, and is read with the model or motion of the same name beside it; name that";
        } else if (probe.headText().startsWith("{")) {
            JsonTree.parseRelaxed(probe.bytes(Limits.TEXT_BYTES), file.describe());
            reason = "is JSON of an unknown kind: need \"format\": \"karakuri-scene\" or \"karakuri-effect\", or the"
                    + " \"frames\" of a sprite sheet";
        }
        return new AssetException(file.describe(), "", reason);
    }
}
