package dev.karakuri.mmd;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.ZipSource;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loads MikuMikuDance's models and motions, told apart by content and never by name.
 *
 * <pre>{@code
 * Loaded<CharacterModel> model = Mmd.loadModel(Path.of("miku.zip"));
 * Motion dance = Mmd.loadMotion(Path.of("dance.vmd")).asset();
 * model.warnings().forEach(System.err::println);
 * }</pre>
 *
 * <p>Whatever can be repaired is, with a warning, and vertices, materials, bones, morphs and rigid bodies keep the
 * indices that the file gave them. Building leaves a document as it was, and the asset shares nothing with it. Every
 * method may be called from any thread.
 */
public final class Mmd {
    private Mmd() {}

    /**
     * Loads a PMX or PMD model with its textures, which are looked for in its folder and below. {@code file} may be a zip
     * that holds one model; where it holds several, the exception lists them, and {@code ZIP#entry} picks one.
     */
    public static Loaded<CharacterModel> loadModel(Path file) throws AssetException {
        return loadModel(Location.of(file));
    }

    /** The same for a file of {@code source}. Texture paths may climb as far as the source's root. */
    public static Loaded<CharacterModel> loadModel(AssetSource source, String name) throws AssetException {
        return loadModel(Location.of(source, name));
    }

    /** Loads a VMD motion, or a VPD pose as a motion of one frame. {@code file} may be a zip, as for a model. */
    public static Loaded<Motion> loadMotion(Path file) throws AssetException {
        return loadMotion(Location.of(file));
    }

    /** The same for a file of {@code source}. */
    public static Loaded<Motion> loadMotion(AssetSource source, String name) throws AssetException {
        return loadMotion(Location.of(source, name));
    }

    /** Builds a model without its images. */
    public static Loaded<CharacterModel> build(PmxDocument model) {
        return build(model, Map.of());
    }

    /** Builds a model with those of {@code images} that its materials use, by their paths in the document. */
    public static Loaded<CharacterModel> build(PmxDocument model, Map<String, ArgbImage> images) {
        return ModelBuilder.build(model, ModelBuilder.textures(images), new Repairs());
    }

    /** Builds a model, and loads its textures as if it were the file {@code name} of {@code source}. */
    public static Loaded<CharacterModel> build(PmxDocument model, AssetSource source, String name) {
        Repairs repairs = new Repairs();
        return ModelBuilder.build(model, ModelBuilder.textures(source, name, repairs), repairs);
    }

    /** Builds a model without its images. */
    public static Loaded<CharacterModel> build(PmdDocument model) {
        return ModelBuilder.build(model, ModelBuilder.textures(Map.of()), new Repairs());
    }

    /** Builds a model, and loads its textures as if it were the file {@code name} of {@code source}. */
    public static Loaded<CharacterModel> build(PmdDocument model, AssetSource source, String name) {
        Repairs repairs = new Repairs();
        return ModelBuilder.build(model, ModelBuilder.textures(source, name, repairs), repairs);
    }

    /** Builds a motion that has no name. */
    public static Loaded<Motion> build(VmdDocument motion) {
        return build(motion, "");
    }

    /** Builds a motion called {@code name}. */
    public static Loaded<Motion> build(VmdDocument motion, String name) {
        return MotionBuilder.build(motion, name, new Repairs());
    }

    /** Builds a motion of one frame called {@code name}. */
    public static Loaded<Motion> build(VpdDocument pose, String name) {
        return MotionBuilder.build(pose, name, new Repairs());
    }

    private static Loaded<CharacterModel> loadModel(Location given) throws AssetException {
        Location model = locate(given, true);
        Repairs repairs = new Repairs();
        ModelBuilder.Textures textures = ModelBuilder.textures(model.source(), model.name(), repairs);
        try {
            return formatOf(model) == MmdFormat.PMX
                    ? ModelBuilder.build(
                            repairs.take(PmxDocument.read(model.read(), model.describe())), textures, repairs)
                    : ModelBuilder.build(
                            repairs.take(PmdDocument.read(model.read(), model.describe())), textures, repairs);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(model.describe(), e);
        }
    }

    private static Loaded<Motion> loadMotion(Location given) throws AssetException {
        Location motion = locate(given, false);
        Repairs repairs = new Repairs();
        String name = Names.stem(motion.name());
        try {
            return formatOf(motion) == MmdFormat.VMD
                    ? MotionBuilder.build(
                            repairs.take(VmdDocument.read(motion.read(), motion.describe())), name, repairs)
                    : MotionBuilder.build(
                            repairs.take(VpdDocument.read(motion.read(), motion.describe())), name, repairs);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(motion.describe(), e);
        }
    }

    /** The file itself, or the one model or motion in it if it is a zip. */
    private static Location locate(Location file, boolean model) throws AssetException {
        String wanted = model ? "PMX or PMD model" : "VMD motion or VPD pose";
        byte[] head = file.head(MmdFormat.HEAD_BYTES);
        MmdFormat format = MmdFormat.of(head);
        if (ZipSource.recognises(head)) {
            return file.asZip().only(wanted, model ? "models" : "motions", MmdFormat.HEAD_BYTES, start -> {
                MmdFormat found = MmdFormat.of(start);
                return found != null && found.isModel() == model;
            });
        }
        if (format == null || format.isModel() != model) {
            String other = format == null ? "" : " (it is " + format + ")";
            throw new AssetException(
                    file.describe(), "", head.length == 0 ? "the file is empty" : "not a " + wanted + other);
        }
        return file;
    }

    private static @Nullable MmdFormat formatOf(Location file) throws AssetException {
        return MmdFormat.of(file.head(MmdFormat.HEAD_BYTES));
    }
}
