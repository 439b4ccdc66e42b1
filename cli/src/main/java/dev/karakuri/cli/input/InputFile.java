package dev.karakuri.cli.input;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.content.Builtins;
import dev.karakuri.effects.Effects;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.MmdFormat;
import dev.karakuri.mmd.PmdDocument;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One thing that an argument names, recognised but not yet loaded. Each loading method fails on any other kind. */
public final class InputFile {
    private final String name;
    private final InputKind kind;
    private final @Nullable Location location;
    private final @Nullable Loaded<?> builtin;

    InputFile(String name, InputKind kind, Location location) {
        this.name = name;
        this.kind = kind;
        this.location = location;
        this.builtin = null;
    }

    InputFile(String name, InputKind kind, Loaded<?> builtin) {
        this.name = name;
        this.kind = kind;
        this.location = null;
        this.builtin = builtin;
    }

    /**
     * Recognises a path, {@code ZIP#entry} or {@code builtin:NAME}. A zip stands for its one model or, if it has none, for
     * the one thing that it holds.
     */
    public static InputFile open(String argument) throws AssetException {
        return new InputOptions().open(argument);
    }

    /** How messages call it. */
    public String name() {
        return name;
    }

    public InputKind kind() {
        return kind;
    }

    /** Where its bytes are; null for a built-in. */
    public @Nullable Location location() {
        return location;
    }

    /** The model, with its textures. */
    public Loaded<CharacterModel> model() throws AssetException {
        return load(CharacterModel.class, Mmd::loadModel, InputKind.MODEL);
    }

    /** The model without its images or the warnings about them, which is much quicker. */
    public Loaded<CharacterModel> modelWithoutTextures() throws AssetException {
        return load(CharacterModel.class, InputFile::loadBareModel, InputKind.MODEL);
    }

    /** The motion, or the pose as a motion of one frame. */
    public Loaded<Motion> motion() throws AssetException {
        return load(Motion.class, Mmd::loadMotion, kind == InputKind.POSE ? kind : InputKind.MOTION);
    }

    public Loaded<Effect> effect() throws AssetException {
        return load(Effect.class, Effects::load, InputKind.EFFECT);
    }

    /** The scene. One on disk may name files anywhere, as a project's own files do; one in a zip stays within it. */
    public Loaded<Scene> scene() throws AssetException {
        Path onDisk = location == null ? null : location.file();
        return load(
                Scene.class,
                (source, file) -> onDisk == null
                        ? Scenes.load(source, file, Builtins::find)
                        : Scenes.load(onDisk, Builtins::find),
                InputKind.SCENE);
    }

    public Loaded<SpriteSheet> sheet() throws AssetException {
        return load(SpriteSheet.class, SpriteSheet::load, InputKind.SHEET);
    }

    public Loaded<ArgbImage> image() throws AssetException {
        return load(ArgbImage.class, (source, file) -> Loaded.of(Images.load(source, file)), InputKind.IMAGE);
    }

    /** The refusal of this file where one of {@code needed} belongs. */
    public AssetException wrongKind(InputKind... needed) {
        String kinds = Arrays.stream(needed).map(InputKind::withArticle).collect(Collectors.joining(", "));
        kinds = kinds.replaceFirst(", ([^,]*)$", " or $1");
        return new AssetException(name, "", "is " + kind.withArticle() + "; need " + kinds);
    }

    private interface Loader<T> {
        Loaded<T> load(AssetSource source, String name) throws AssetException;
    }

    private <T> Loaded<T> load(Class<T> type, Loader<T> loader, InputKind needed) throws AssetException {
        if (kind != needed) {
            throw wrongKind(needed);
        }
        if (builtin != null) {
            return Loaded.of(type.cast(builtin.asset()), builtin.images(), builtin.warnings());
        }
        Location file = Objects.requireNonNull(location);
        try {
            return loader.load(file.source(), file.name());
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(name, e);
        }
    }

    private static Loaded<CharacterModel> loadBareModel(AssetSource source, String name) throws AssetException {
        byte[] bytes = source.read(name);
        return MmdFormat.of(bytes) == MmdFormat.PMX
                ? PmxDocument.read(bytes, source.describe(name)).then(Mmd::build)
                : PmdDocument.read(bytes, source.describe(name)).then(Mmd::build);
    }
}
