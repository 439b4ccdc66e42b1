package dev.karakuri.cli.input;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.effects.Effects;
import dev.karakuri.mmd.MmdFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a file holds. */
public enum InputKind {
    MODEL,
    MOTION,
    POSE,
    EFFECT,
    SCENE,
    SHEET,
    IMAGE;

    private static final int HEAD_BYTES = 8192;
    private static final Pattern ATLAS_FIELD =
            Pattern.compile("(?m)^[ \\t]*+(size|bounds|xy)[ \\t]*+:[ \\t]*+-?\\d++[ \\t]*+,");

    /** The word for it in output: {@code model}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The word with its article: {@code an effect}. */
    public String withArticle() {
        return (this == EFFECT || this == IMAGE ? "an " : "a ") + label();
    }

    /** What the file holds, by its content; null if it is nothing that we read. */
    static @Nullable InputKind of(Location file) throws AssetException {
        byte[] head = file.head(HEAD_BYTES);
        MmdFormat format = MmdFormat.of(head);
        if (format != null) {
            return format.isModel() ? MODEL : format == MmdFormat.VMD ? MOTION : POSE;
        }
        if (ImageFormat.of(head) != null) {
            return IMAGE;
        }
        String text = Text.decode(head).stripLeading();
        // One of ours that starts with a comment goes to its reader, which says that JSON has none.
        if (text.startsWith("{") || (text.startsWith("/") && text.contains("\"karakuri-"))) {
            // Keys come in any order, so the one that tells may be last.
            return ofJson(Text.decode(Bytes.read(file.source(), file.name(), Limits.TEXT_BYTES)));
        }
        if (Effects.recognizes(head) || (text.startsWith("<") && text.contains("<plist"))) {
            return Effects.recognizes(Bytes.read(file.source(), file.name(), Limits.TEXT_BYTES)) ? EFFECT : null;
        }
        return ATLAS_FIELD.matcher(text).find() ? SHEET : null;
    }

    /** The refusal of a file of no kind, which says what it is instead where that helps. */
    public static AssetException unknown(Location file) throws AssetException {
        byte[] head = file.head(HEAD_BYTES);
        String text = Text.decode(head).stripLeading();
        String reason = "not a kind of file that Karakuri reads: need a model, a motion, a pose, an effect, a scene, an"
                + " image, a sprite sheet or a zip";
        if (text.isEmpty()) {
            reason = "the file is empty";
        } else if (text.startsWith("Rar!")
                || Bytes.matches(head, 0, "7z\u00BC\u00AF")
                || Bytes.matches(head, 2, "-lh")) {
            reason = "is a RAR, 7z or LZH archive, and only zip is read; unpack it first";
        } else if (text.startsWith("version https://git-lfs")) {
            reason = "is a Git LFS pointer, not the file itself; run git lfs pull";
        } else if (text.startsWith("bplist")) {
            reason = "is a binary property list; save it as XML";
        } else if (text.startsWith("{")) {
            JsonTree.parse(Bytes.read(file.source(), file.name(), Limits.TEXT_BYTES), file.describe());
            reason = "is JSON of an unknown kind: need \"format\": \"karakuri-scene\" or \"karakuri-effect\", or the"
                    + " \"frames\" of a sprite sheet";
        }
        return new AssetException(file.describe(), "", reason);
    }

    private static @Nullable InputKind ofJson(String text) {
        if (text.contains("\"karakuri-scene\"")) {
            return SCENE;
        }
        if (text.contains("\"karakuri-effect\"") || text.contains("\"emitters\"")) {
            return EFFECT;
        }
        return text.contains("\"frames\"") ? SHEET : null;
    }
}
