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
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.assets.spi.ZipSource;
import dev.karakuri.mmd.internal.build.ModelBuilder;
import dev.karakuri.mmd.internal.build.MotionBuilder;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.convert.AccessoryConverter;
import dev.karakuri.mmd.internal.read.AccessoryReader;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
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
     * Loads a PMX or PMD model, or a {@code .x} accessory or stage, with its textures, which are looked for in its
     * folder and below. {@code file} may be a zip that holds one model; where it holds several, the exception lists them, and {@code ZIP#entry} picks one.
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
        return ModelBuilder.build(model.sections(), ModelBuilder.textures(images), new RepairLog());
    }

    /** Builds a model, and loads its textures as if it were the file {@code name} of {@code source}. */
    public static Loaded<CharacterModel> build(PmxDocument model, AssetSource source, String name) {
        RepairLog repairs = new RepairLog();
        return ModelBuilder.build(model.sections(), ModelBuilder.textures(source, name, repairs), repairs);
    }

    /** Builds a model without its images. */
    public static Loaded<CharacterModel> build(PmdDocument model) {
        return ModelBuilder.build(model.sections(), ModelBuilder.textures(Map.of()), new RepairLog());
    }

    /** Builds a model, and loads its textures as if it were the file {@code name} of {@code source}. */
    public static Loaded<CharacterModel> build(PmdDocument model, AssetSource source, String name) {
        RepairLog repairs = new RepairLog();
        return ModelBuilder.build(model.sections(), ModelBuilder.textures(source, name, repairs), repairs);
    }

    /** Builds a motion that has no name. */
    public static Loaded<Motion> build(VmdDocument motion) {
        return build(motion, "");
    }

    /** Builds a motion called {@code name}. */
    public static Loaded<Motion> build(VmdDocument motion, String name) {
        return build(motion, name, new RepairLog());
    }

    /** Builds a motion of one frame called {@code name}. */
    public static Loaded<Motion> build(VpdDocument pose, String name) {
        return MotionBuilder.build(pose.sections(), name, new RepairLog());
    }

    /** Whether a file that starts with these bytes is an accessory or a stage: DirectX's {@code .x}. */
    public static boolean isAccessory(byte[] head) {
        return AccessoryReader.recognises(head);
    }

    /**
     * Reads an accessory or a stage, which messages call {@code name}, as a model without bones. It has the size at
     * which MikuMikuDance shows it: ten times the file's own.
     */
    public static Loaded<PmxDocument> readAccessory(byte[] bytes, String name) throws AssetException {
        if (!isAccessory(bytes)) {
            throw notA(".x file", bytes, name);
        }
        RepairLog repairs = new RepairLog();
        return repairs.with(
                new PmxDocument(AccessoryConverter.convert(AccessoryReader.read(bytes, name, repairs), name, repairs)));
    }

    private static Loaded<Motion> build(VmdDocument motion, String name, RepairLog repairs) {
        return MotionBuilder.build(motion.sections(), motion.cameraKeys, motion.lightKeys, name, repairs);
    }

    private static Loaded<CharacterModel> loadModel(Location given) throws AssetException {
        Location model = locateModel(given);
        RepairLog repairs = new RepairLog();
        ModelBuilder.Textures textures = ModelBuilder.textures(model.source(), model.name(), repairs);
        try {
            MmdFormat format = formatOf(model);
            if (format == MmdFormat.PMD) {
                return ModelBuilder.build(
                        repairs.take(PmdDocument.read(model.read(), model.describe()))
                                .sections(),
                        textures,
                        repairs);
            }
            PmxDocument document = repairs.take(
                    format == MmdFormat.PMX
                            ? PmxDocument.read(model.read(), model.describe())
                            : readAccessory(
                                    Bytes.read(model.source(), model.name(), MmdLimits.ACCESSORY_BYTES),
                                    model.describe()));
            return ModelBuilder.build(document.sections(), textures, repairs);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(model.describe(), e);
        }
    }

    private static Loaded<Motion> loadMotion(Location given) throws AssetException {
        Location motion = locate(given, "VMD motion or VPD pose", "motions", head -> isFormat(head, false));
        RepairLog repairs = new RepairLog();
        String name = Names.stem(motion.name());
        try {
            return formatOf(motion) == MmdFormat.VMD
                    ? build(repairs.take(VmdDocument.read(motion.read(), motion.describe())), name, repairs)
                    : MotionBuilder.build(
                            repairs.take(VpdDocument.read(motion.read(), motion.describe()))
                                    .sections(),
                            name,
                            repairs);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(motion.describe(), e);
        }
    }

    /** A character often comes with accessories, and its zip stands for the character. */
    private static Location locateModel(Location file) throws AssetException {
        boolean character = ZipSource.recognises(file.head(MmdFormat.HEAD_BYTES)) && holdsCharacter(file.asZip());
        return locate(
                file, "PMX or PMD model", "models", head -> isFormat(head, true) || (!character && isAccessory(head)));
    }

    private static boolean holdsCharacter(ZipSource zip) {
        return zip.files().stream().anyMatch(name -> {
            try {
                return isFormat(Bytes.head(zip, name, MmdFormat.HEAD_BYTES), true);
            } catch (AssetException unreadable) {
                return false;
            }
        });
    }

    /** The file itself, or the one file in it that is wanted if it is a zip. */
    private static Location locate(Location file, String thing, String things, Predicate<byte[]> wanted)
            throws AssetException {
        byte[] head = file.head(UnreadFormats.HEAD_BYTES);
        if (ZipSource.recognises(head)) {
            return file.asZip().only(thing, things, MmdFormat.HEAD_BYTES, wanted);
        }
        if (!wanted.test(head)) {
            throw notA(thing, head, file.describe());
        }
        return file;
    }

    private static AssetException notA(String thing, byte[] head, String file) {
        MmdFormat format = MmdFormat.of(head);
        String other = format != null ? " (it is " + format + ")" : isAccessory(head) ? " (it is an accessory)" : "";
        String reason = head.length == 0 ? "the file is empty" : UnreadFormats.explain(head);
        return new AssetException(file, "", reason != null ? reason : "not a " + thing + other);
    }

    private static boolean isFormat(byte[] head, boolean model) {
        MmdFormat format = MmdFormat.of(head);
        return format != null && format.isModel() == model;
    }

    private static @Nullable MmdFormat formatOf(Location file) throws AssetException {
        return MmdFormat.of(file.head(MmdFormat.HEAD_BYTES));
    }
}
