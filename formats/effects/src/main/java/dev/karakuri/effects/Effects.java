package dev.karakuri.effects;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.BinaryPropertyList;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.effects.internal.convert.DesignerImporter;
import dev.karakuri.effects.internal.convert.GdxImporter;
import dev.karakuri.effects.internal.convert.PfxImporter;
import dev.karakuri.effects.internal.detect.Dialect;
import dev.karakuri.effects.internal.json.JsonEffectReader;
import dev.karakuri.effects.internal.json.JsonEffectWriter;
import dev.karakuri.effects.internal.parse.DesignerReader;
import dev.karakuri.effects.internal.parse.GdxReader;
import dev.karakuri.effects.internal.parse.MinimalJson;
import dev.karakuri.particles.Effect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Reads effect files, told apart by content: our JSON, libGDX's {@code .p} and {@code .pfx}, and Particle Designer's {@code .pex} and
 * {@code .plist}, XML or binary. Writes our JSON. Every method may be called from any thread.
 *
 * <p>A texture that is missing or broken is a warning, as is whatever an import cannot carry over. A file may hold 32
 * MiB, {@link Effect#MAX_EMITTERS} emitters and {@link Effect#MAX_CAPACITY} particles.
 */
public final class Effects {
    private Effects() {}

    /** Loads a file, with the textures that it holds or that lie beside it. */
    public static Loaded<Effect> load(Path file) throws AssetException {
        return load(Bytes.sourceOf(file), Bytes.nameOf(file));
    }

    /**
     * Loads the file {@code name} of a source, with the textures that it holds or that lie beside it. It opens no model: for
     * an effect that names one, use {@code AssetOpener} or give a {@link MeshReader}.
     */
    public static Loaded<Effect> load(AssetSource source, String name) throws AssetException {
        return load(source, name, (from, model) -> {
            throw new AssetException(
                    from.describe(model), "", "models are opened only by AssetOpener, or by a MeshReader");
        });
    }

    /** The same, with the models that it names. One that cannot be read is a warning, and its particles are cubes. */
    public static Loaded<Effect> load(AssetSource source, String name, MeshReader meshes) throws AssetException {
        byte[] bytes = Bytes.read(source, name, Limits.TEXT_BYTES);
        LoadContext loading = new LoadContext(source, name, meshes);
        try {

            String text = Text.decode(bytes);
            Dialect dialect = Dialect.of(bytes, text);
            if (dialect != Dialect.BINARY_DESIGNER) {
                UnreadFormats.refuse(bytes, loading.file());
            }
            Effect effect = switch (dialect) {
                case PFX -> PfxImporter.convert(MinimalJson.parse(text, loading.file()), loading);
                case BINARY_DESIGNER ->
                    DesignerImporter.convert(
                            DesignerReader.read(BinaryPropertyList.read(bytes, loading.file()), loading), loading);
                case JSON, OTHER_JSON -> JsonEffectReader.read(JsonTree.parseRelaxed(bytes, loading.file()), loading);
                case GDX -> GdxImporter.convert(GdxReader.read(text, loading), loading);
                case DESIGNER, OTHER_XML -> DesignerImporter.convert(DesignerReader.read(text, loading), loading);

                case UNKNOWN ->
                    throw loading.error(
                            0,
                            text.isBlank()
                                    ? "is empty"
                                    : "is not an effect; need our JSON, a libGDX .p or .pfx, a .pex or a .plist");
            };
            return loading.finish(effect);
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(loading.file(), e);
        }
    }

    /** Whether these bytes, a whole file or its first few thousand, are an effect's. It may still fail to load. */
    public static boolean recognizes(byte[] bytes) {
        Dialect dialect = Dialect.of(bytes, Text.decode(bytes));
        return dialect != Dialect.OTHER_JSON && dialect != Dialect.OTHER_XML && dialect != Dialect.UNKNOWN;
    }

    /**
     * An effect as our JSON, in UTF-8. Its images go inside, so that the one file is complete wherever it is put; a
     * texture that has no image is only named. It reads back to the same particles, bit for bit.
     *
     * @throws IllegalArgumentException if an emitter has a caller's own shape, or the file would be too large to load
     */
    public static byte[] toJson(Loaded<Effect> effect) {
        byte[] bytes = JsonEffectWriter.write(effect).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Limits.TEXT_BYTES) {
            throw new IllegalArgumentException("the effect and its images come to " + (bytes.length >> 20)
                    + " MiB; need at most " + (Limits.TEXT_BYTES >> 20));
        }
        return bytes;
    }
}
