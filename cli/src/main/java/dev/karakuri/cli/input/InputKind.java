package dev.karakuri.cli.input;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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

    private static final Map<Class<?>, InputKind> BY_TYPE = Map.of(
            CharacterModel.class, MODEL,
            Motion.class, MOTION,
            Effect.class, EFFECT,
            Scene.class, SCENE,
            SpriteSheet.class, SHEET,
            ArgbImage.class, IMAGE);

    /** The word for it in output: {@code model}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The word with its article: {@code an effect}. */
    public String withArticle() {
        return (this == EFFECT || this == IMAGE ? "an " : "a ") + label();
    }

    static InputKind of(AssetFile file) {
        return file.format() == StandardFormats.VPD ? POSE : Objects.requireNonNull(of(file.type()));
    }

    /** The kind of an asset of this type; null for what no argument can be. */
    static @Nullable InputKind of(Class<?> type) {
        return BY_TYPE.get(type);
    }
}
