package dev.karakuri.effects.internal.context;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.TextureLoader;
import dev.karakuri.effects.MeshReader;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleMesh;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** One file on its way in: its name, its images, its meshes and its warnings. */
public final class LoadContext {
    private static final int MOST_INFLATED_BYTES = 64 << 20;

    private final String file;
    private final List<Problem> warnings = new ArrayList<>();
    private final Map<String, ArgbImage> images = new LinkedHashMap<>();
    private final Set<String> embedded = new HashSet<>();
    private final TextureLoader textures;
    private final Map<String, ParticleMesh> meshes = new LinkedHashMap<>();
    private final AssetSource source;
    private final FileFinder finder;
    private final MeshReader meshReader;
    private final ImageCodec codec;
    private long embeddedPixels;

    public LoadContext(AssetSource source, String name, MeshReader meshReader) {
        this.source = source;
        this.meshReader = meshReader;
        finder = new FileFinder(source, name);
        file = source.describe(name);
        codec = source.imageCodec();
        textures = new TextureLoader(source, name, warnings::add);
    }

    public String file() {
        return file;
    }

    /** A failure on a line, from 1, or in the whole file for 0. */
    public AssetException error(int line, String reason) {
        return new AssetException(file, line > 0 ? "line " + line : "", Text.printable(reason));
    }

    public void warn(String code, int line, String message) {
        warnings.add(Problem.warning(code, line > 0 ? "line " + line + ": " + message : message));
    }

    public boolean hasFile(String texture) {
        return textures.exists(texture);
    }

    /** A texture's image, from within the file or beside it; null, after one warning, if there is none. */
    @Nullable
    public ArgbImage image(String texture) {
        return embedded.contains(texture) ? images.get(texture) : images.computeIfAbsent(texture, textures::load);
    }

    /** Takes a mesh that the file holds. */
    public void embed(ParticleMesh mesh) {
        meshes.put(mesh.name(), mesh);
    }

    /** A mesh from within the file or a model beside it; a cube, after one warning, if there is none. */
    public ParticleMesh mesh(String model, int line) {
        return meshes.computeIfAbsent(model, unused -> openModel(model, line));
    }

    private ParticleMesh openModel(String model, int line) {
        FileFinder.Found found = finder.find(model);
        String reason = "was not found";
        try {
            if (found != null) {
                return adopt(model, meshReader.read(source, found.name()));
            }
        } catch (AssetException e) {
            reason = "could not be read (" + e.reason() + ")";
        }
        warn(
                found == null ? "missing-model" : "bad-model",
                line,
                "the model " + Text.quote(model) + " " + reason + "; drawn as a cube");
        return Cube.named(model);
    }

    /** Gives a model's images names that no other file's can have. */
    private ParticleMesh adopt(String model, Loaded<ParticleMesh> loaded) {
        warnings.addAll(loaded.warnings());
        ParticleMesh.Builder mesh = ParticleMesh.builder(model);
        for (ParticleMesh.Part part : loaded.asset().parts()) {
            ArgbImage image = part.texture() == null ? null : loaded.images().get(part.texture());
            String texture = model + "#" + part.texture();
            if (image != null) {
                images.put(texture, image);
            }
            mesh.add(
                    part.positions(),
                    part.normals(),
                    part.uvs(),
                    part.indices(),
                    image == null ? null : texture,
                    part.color());
        }
        return mesh.build();
    }

    /** Adds an image that an import makes from another, unless it has done so already. */
    public void derive(String texture, Supplier<ArgbImage> image) {
        images.computeIfAbsent(texture, unused -> image.get());
    }

    /** Takes a texture from the Base64 of an image file, which may be compressed. A broken one is a warning. */
    public void embed(String texture, String base64, int line) {
        embedded.add(texture);
        finder.protect(texture);
        String reason;
        try {
            if (embeddedPixels < Limits.ASSET_PIXELS) {
                ArgbImage image = Images.decode(
                        inflated(Base64.getDecoder().decode(base64.replaceAll("[^A-Za-z0-9+/=]+", ""))),
                        texture,
                        codec);
                embeddedPixels += image.pixels().length;
                images.put(texture, image);
                return;
            }
            reason = "the images before it already reach the limit of " + Limits.ASSET_PIXELS + " pixels";
        } catch (AssetException e) {
            reason = e.reason();
        } catch (IOException e) {
            reason = "it does not inflate";
        } catch (IllegalArgumentException e) {
            reason = "it is not Base64";
        }
        warn(
                "bad-texture",
                line,
                "the embedded texture " + Text.quote(texture) + " could not be read (" + reason
                        + "); drawn as a soft dot");
    }

    private byte[] inflated(byte[] bytes) throws IOException {
        boolean gzip = Bytes.matches(bytes, 0, "\u001f\u008b");
        if (!gzip && !Bytes.matches(bytes, 0, "x")) {
            return bytes;
        }
        InputStream packed = new ByteArrayInputStream(bytes);
        try (InputStream in = gzip ? new GZIPInputStream(packed) : new InflaterInputStream(packed)) {
            ByteArrayOutputStream inflated = new ByteArrayOutputStream();
            byte[] chunk = new byte[8192];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                if (count > MOST_INFLATED_BYTES - inflated.size()) {
                    throw error(0, "it inflates past the limit of " + (MOST_INFLATED_BYTES >> 20) + " MiB");
                }
                inflated.write(chunk, 0, count);
            }
            return inflated.toByteArray();
        }
    }

    /** The effect with the images that it names, and no others. */
    public Loaded<Effect> finish(Effect effect) {
        Map<String, ArgbImage> named = new LinkedHashMap<>();
        for (EffectEmitter emitter : effect.emitters()) {
            emitter.imageNames().forEach(texture -> named.computeIfAbsent(texture, this::image));
        }
        return Loaded.of(effect, named, warnings);
    }

    /** The name that is looked for beside the file, of a path written on any system: its last part. */
    public String baseName(String path) {
        finder.protect(path);
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
