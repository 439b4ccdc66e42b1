package dev.karakuri.loader;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetFormat;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.bvh.Bvh;
import dev.karakuri.effects.Effects;
import dev.karakuri.gltf.Gltf;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.MmdFormat;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.ParticleMesh;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** The formats that Karakuri reads, but for scenes, which are built on this module. */
public final class StandardFormats {
    /** A PMX model, as a {@link CharacterModel}. */
    public static final AssetFormat PMX =
            mmd(MmdFormat.PMX).reads(CharacterModel.class, Mmd::loadModel).build();

    /** A PMD model, as a {@link CharacterModel}. */
    public static final AssetFormat PMD =
            mmd(MmdFormat.PMD).reads(CharacterModel.class, Mmd::loadModel).build();

    /** A {@code .x} accessory or stage, as a {@link CharacterModel} without bones. */
    public static final AssetFormat DIRECTX = AssetFormat.builder("DirectX .x", file -> Mmd.isAccessory(file.head()))
            .reads(CharacterModel.class, Mmd::loadModel)
            .build();

    /** A VMD motion, as a {@link Motion}. */
    public static final AssetFormat VMD =
            mmd(MmdFormat.VMD).reads(Motion.class, Mmd::loadMotion).build();

    /** A VPD pose, as a {@link Motion} of one frame. */
    public static final AssetFormat VPD =
            mmd(MmdFormat.VPD).reads(Motion.class, Mmd::loadMotion).build();

    /** Whatever {@link Gltf} reads: a {@link CharacterModel} unless it has clips alone, and each clip as a {@link Motion}. */
    public static final AssetFormat GLTF = Gltf.FORMAT;

    /** BVH motion capture, as a {@link Motion}. */
    public static final AssetFormat BVH = AssetFormat.builder("BVH", file -> Bvh.recognizes(file.head()))
            .reads(Motion.class, Bvh::loadMotion)
            .build();

    /** Whatever {@link Images} reads, as an {@link ArgbImage}. */
    public static final AssetFormat IMAGE = AssetFormat.builder("image", file -> ImageFormat.of(file.head()) != null)
            .reads(ArgbImage.class, (source, name) -> Loaded.of(Images.load(source, name)))
            .build();

    /** Whatever {@link Effects} reads, as an {@link Effect}, with the models that it names. */
    public static final AssetFormat EFFECT = AssetFormat.builder("effect", StandardFormats::isEffect)
            .reads(Effect.class, (source, name) -> Effects.load(source, name, StandardFormats::readMesh))
            .build();

    /** Whatever {@link SpriteSheet} reads. */
    public static final AssetFormat SHEET = AssetFormat.builder("sprite sheet", StandardFormats::isSheet)
            .reads(SpriteSheet.class, SpriteSheet::load)
            .build();

    private static final Pattern JSON_FRAMES = Pattern.compile("\"frames\"\\s*+:\\s*+[\\[{]");
    private static final Pattern ATLAS_FIELD =
            Pattern.compile("(?m)^[ \\t]*+(size|bounds|xy)[ \\t]*+:[ \\t]*+-?\\d++[ \\t]*+,");

    private StandardFormats() {}

    /** All of them, in the order in which they are asked: those with a signature before those told by a word. */
    public static List<AssetFormat> all() {
        return List.of(PMX, PMD, DIRECTX, VMD, VPD, GLTF, BVH, IMAGE, EFFECT, SHEET);
    }

    /** Whether it is a scene file of ours. */
    static boolean isScene(FileProbe file) throws AssetException {
        return isJson(file) && file.text().contains("\"karakuri-scene\"");
    }

    private static AssetFormat.Builder mmd(MmdFormat format) {
        return AssetFormat.builder(format.name(), file -> MmdFormat.of(file.head()) == format);
    }

    /** Of the files that start with a comment most are shaders, which need not be read to their end. */
    private static boolean isJson(FileProbe file) {
        String text = file.headText();
        return text.startsWith("{") || (text.startsWith("/") && text.contains("\"karakuri-"));
    }

    private static boolean isXmlPlist(FileProbe file) {
        return file.headText().startsWith("<") && file.headText().contains("<plist");
    }

    private static Loaded<ParticleMesh> readMesh(AssetSource source, String name) throws AssetException {

        try {
            return ModelParticles.mesh(name, AssetOpener.standard().load(source, name, CharacterModel.class));
        } catch (IllegalArgumentException e) {
            throw new AssetException(source.describe(name), "", "is no mesh for particles: " + e.getMessage());
        }
    }

    private static boolean isEffect(FileProbe file) throws AssetException {
        if (isScene(file)) {
            return false;
        }
        // One with a fault in its first keys still goes to its reader, for the better message.
        if (isJson(file)
                && (file.text().contains("\"karakuri-effect\"") || file.text().contains("\"emitters\""))) {
            return true;
        }
        return Effects.recognizes(
                isXmlPlist(file) || file.startsWith("bplist") ? file.bytes(Limits.TEXT_BYTES) : file.head());
    }

    private static boolean isSheet(FileProbe file) throws AssetException {
        if (isJson(file)) {
            return !isScene(file) && JSON_FRAMES.matcher(file.text()).find();
        }
        if (isXmlPlist(file)) {
            return file.text().contains("<key>frames</key>");
        }
        if (file.startsWith("bplist00")) {
            // V is the mark of a string of six letters.
            return new String(file.bytes(Limits.TEXT_BYTES), StandardCharsets.ISO_8859_1).contains("Vframes");
        }
        return ATLAS_FIELD.matcher(file.headText()).find();
    }
}
