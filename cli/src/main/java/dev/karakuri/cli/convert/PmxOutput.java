package dev.karakuri.cli.convert;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.AtomicFile;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.cli.input.InputFile;
import dev.karakuri.cli.input.Inputs;
import dev.karakuri.content.Cat;
import dev.karakuri.loader.StandardFormats;
import dev.karakuri.mmd.Mmd;
import dev.karakuri.mmd.MmdFormat;
import dev.karakuri.mmd.PmdDocument;
import dev.karakuri.mmd.PmxDocument;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes a model as PMX, and beside it the textures that are not there yet. No older texture is ever replaced. */
final class PmxOutput implements AutoCloseable {
    /** A model chooses these paths, so only those that can be nothing but a picture are written. */
    private static final Pattern TEXTURE_NAME =
            Pattern.compile("(?is)[^.].*\\.(png|jpe?g|bmp|tga|dds|gif|webp|tiff?|sph|spa)");

    private final Path folder;
    private final AssetSource beside;
    private final FileFinder finder;
    private final List<Problem> warnings = new ArrayList<>();
    private final Map<Path, AtomicFile> textures = new LinkedHashMap<>();
    private final Deque<Path> newFolders = new ArrayDeque<>();

    private PmxOutput(Path output) {
        folder = output.getParent() == null ? Path.of("") : output.getParent();
        beside = AssetSource.folder(folder);
        finder = new FileFinder(beside, "");
    }

    static void write(InputFile file, Path output, boolean withTextures, PrintWriter err) throws IOException {
        if (file.is(StandardFormats.GLTF)) {
            throw new AssetException(
                    file.name(), "", "is glTF, which converts only to .glb; need a PMD, PMX or .x model");
        }
        Location location = file.location();
        Loaded<PmxDocument> model =
                location == null ? Loaded.of(Cat.modelDocument(), Cat.images(), List.of()) : read(location);
        Inputs.warn(file.name(), model.warnings(), err);
        if (location != null) {
            model.asset().textures.forEach(new FileFinder(location.source(), location.name())::protect);
        }
        try (AtomicFile pmx = AtomicFile.begin(output);
                PmxOutput others = new PmxOutput(output)) {
            model.asset().write(pmx.stream());
            pmx.stream().flush();
            if (withTextures && location != null) {
                others.copyTextures(model.asset(), location);
            } else if (withTextures) {
                for (Map.Entry<String, ArgbImage> image : model.images().entrySet()) {
                    others.add(image.getKey(), Images.encodePng(image.getValue()));
                }
            }
            for (AtomicFile texture : others.textures.values()) {
                texture.commit();
            }
            pmx.commit();
            Inputs.warn(file.name(), others.warnings, err);
            if (!others.textures.isEmpty()) {
                err.println("textures written beside " + output + ": " + others.textures.size());
            }
        }
    }

    private static Loaded<PmxDocument> read(Location file) throws AssetException {
        byte[] bytes = file.read();
        if (MmdFormat.of(bytes) == MmdFormat.PMX) {
            return PmxDocument.read(bytes, file.describe());
        }
        if (Mmd.isAccessory(bytes)) {
            return Mmd.readAccessory(bytes, file.describe());
        }
        FileFinder finder = new FileFinder(file.source(), file.name());
        return PmdDocument.read(bytes, file.describe()).then(pmd -> pmd.toPmx(path -> finder.find(path) != null));
    }

    private void copyTextures(PmxDocument model, Location from) throws IOException {
        FileFinder originals = new FileFinder(from.source(), from.name());
        for (String path : Mmd.build(model).asset().textureNames()) {
            FileFinder.Found original = originals.find(path);
            if (original == null) {
                warn("missing-texture", path, "was not found");
                continue;
            }
            byte[] bytes;
            try {
                bytes = Bytes.read(from.source(), original.name(), Limits.IMAGE_BYTES);
            } catch (AssetException e) {
                warn("bad-texture", path, "could not be read (" + e.reason() + ")");
                continue;
            }
            add(path, bytes);
        }
    }

    private void add(String path, byte[] bytes) throws IOException {
        FileFinder.Found older = finder.find(path);
        if (older != null) {
            if (!Arrays.equals(bytes, beside.read(older.name()))) {
                warn(
                        "texture-not-written",
                        path,
                        "was not written: another file is at " + beside.describe(older.name()));
            }
            return;
        }
        List<String> parts = Names.parts(finder.nameOf(path));
        if (ImageFormat.of(bytes) == null
                || parts.isEmpty()
                || !TEXTURE_NAME.matcher(parts.get(parts.size() - 1)).matches()
                || parts.stream().anyMatch(part -> part.startsWith("."))) {
            warn("texture-not-written", path, "was not written: it is not an image with an image's name");
            return;
        }
        Path target = folder;
        for (String part : parts) {
            if (!Files.isDirectory(target)) {
                newFolders.push(Files.createDirectory(target));
            }
            target = target.resolve(part);
        }
        if (!textures.containsKey(target) && !Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            AtomicFile texture = AtomicFile.begin(target);
            textures.put(target, texture);
            texture.stream().write(bytes);
            texture.stream().close();
        }
    }

    private void warn(String code, String path, String fault) {
        warnings.add(Problem.warning(code, "texture " + Text.quote(path) + " " + fault));
    }

    /** Removes what was not committed, and the folders that were made for it. */
    @Override
    public void close() throws IOException {
        textures.values().forEach(AtomicFile::close);
        for (Path made : newFolders) {
            if (AssetSource.folder(made).list("").isEmpty()) {
                Files.delete(made);
            }
        }
    }
}
