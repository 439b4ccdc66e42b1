package dev.karakuri.cli.input;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.content.Builtins;
import dev.karakuri.gltf.Gltf;
import dev.karakuri.gltf.GltfDocument;
import dev.karakuri.loader.AssetFile;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.PmdDocument;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.Scenes;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One thing that an argument names, recognised but not yet loaded. Each loading method fails on any other kind. */
public final class InputFile {
    private final String name;
    private final InputKind kind;
    private final @Nullable AssetFile file;
    private final @Nullable Loaded<?> builtin;

    /** A file that messages call {@code name}. */
    public InputFile(String name, AssetFile file) {
        this(name, InputKind.of(file), file);
    }

    private InputFile(String name, InputKind kind, AssetFile file) {
        this.name = name;
        this.kind = kind;
        this.file = file;
        this.builtin = null;
    }

    InputFile(String name, InputKind kind, Loaded<?> builtin) {
        this.name = name;
        this.kind = kind;
        this.file = null;
        this.builtin = builtin;
    }

    /**
     * Recognises a path, {@code ZIP#entry} or {@code builtin:NAME}. A zip stands for its one model or, if it has none, for
     * the one thing that it holds.
     */
    public static InputFile open(String argument) throws AssetException {
        return new InputOptions().open(argument);
    }

    /** The same file as a motion, even if it has a mesh too. */
    public InputFile asMotion() throws AssetException {
        if (kind == InputKind.MOTION || kind == InputKind.POSE) {
            return this;
        }
        if (file == null || !file.holds(Motion.class)) {
            throw kind == InputKind.MODEL
                    ? new AssetException(name, "", "is a model with no clips; need a motion")
                    : wrongKind(InputKind.MOTION);
        }
        return new InputFile(name, InputKind.MOTION, file);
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
        return file == null ? null : new Location(file.source(), file.name(), file.path());
    }

    /** The file as the loader knows it, which can give all its clips; null for a built-in. */
    public @Nullable AssetFile file() {
        return file;
    }

    /** Whether it is a file of that format. */
    public boolean is(AssetFormat format) {
        return file != null && file.format() == format;
    }

    /** Whether corrections to its humanoid lie beside it, which only {@link #model} and {@link #clips} apply. */
    public boolean hasHumanoidFile() {
        return file != null
                && Bytes.exists(
                        file.source(),
                        Names.join(Names.folder(file.name()), Names.stem(file.name()) + ".humanoid.json"));
    }

    /** The model, with its textures. */
    public Loaded<CharacterModel> model() throws AssetException {
        return load(CharacterModel.class, InputKind.MODEL);
    }

    /** The model; a PMX, PMD or glTF without its images or the warnings about them, which is much quicker. */
    public Loaded<CharacterModel> modelWithoutTextures() throws AssetException {
        if (hasHumanoidFile()) {
            return model();
        }
        GltfDocument gltf = gltf();
        if (gltf != null) {
            return Gltf.loadModelWithoutImages(gltf);
        }
        if (file == null || !(is(StandardFormats.PMX) || is(StandardFormats.PMD))) {
            return model();
        }
        try {
            byte[] bytes = file.source().read(file.name());
            return is(StandardFormats.PMX)
                    ? PmxDocument.read(bytes, file.toString()).then(Mmd::build)
                    : PmdDocument.read(bytes, file.toString()).then(Mmd::build);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(name, e);
        }
    }

    /** The motion, or the pose as a motion of one frame. */
    public Loaded<Motion> motion() throws AssetException {
        return load(Motion.class, InputKind.MOTION);
    }

    /** All its clips, in the file's order; at least one. */
    public Loaded<List<Motion>> clips() throws AssetException {
        Loaded<List<Motion>> all = file == null ? Loaded.of(List.of()) : file.loadAll(Motion.class);
        return all.asset().isEmpty() ? motion().then(only -> Loaded.of(List.of(only))) : all;
    }

    /** Its document, read afresh, if it is glTF. */
    public @Nullable GltfDocument gltf() throws AssetException {
        return file != null && is(StandardFormats.GLTF) ? GltfDocument.load(file.source(), file.name()) : null;
    }

    public Loaded<Effect> effect() throws AssetException {
        return load(Effect.class, InputKind.EFFECT);
    }

    /** The scene. One on disk may name files anywhere, as a project's own files do; one in a zip stays within it. */
    public Loaded<Scene> scene() throws AssetException {
        Path onDisk = file == null || kind != InputKind.SCENE ? null : file.path();
        try {
            return onDisk == null ? load(Scene.class, InputKind.SCENE) : Scenes.load(onDisk, Builtins::find);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(name, e);
        }
    }

    public Loaded<SpriteSheet> sheet() throws AssetException {
        return load(SpriteSheet.class, InputKind.SHEET);
    }

    public Loaded<ArgbImage> image() throws AssetException {
        return load(ArgbImage.class, InputKind.IMAGE);
    }

    /** The refusal of this file where one of {@code needed} belongs. */
    public AssetException wrongKind(InputKind... needed) {
        String kinds = Arrays.stream(needed).map(InputKind::withArticle).collect(Collectors.joining(", "));
        kinds = kinds.replaceFirst(", ([^,]*)$", " or $1");
        return new AssetException(name, "", "is " + kind.withArticle() + "; need " + kinds);
    }

    private <T> Loaded<T> load(Class<T> type, InputKind needed) throws AssetException {
        if (file != null && file.holds(type)) {
            return file.load(type);
        }
        if (builtin == null || kind != needed) {
            throw wrongKind(needed);
        }
        return Loaded.of(type.cast(builtin.asset()), builtin.images(), builtin.warnings());
    }
}
