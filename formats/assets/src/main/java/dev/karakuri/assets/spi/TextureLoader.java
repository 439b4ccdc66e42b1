package dev.karakuri.assets.spi;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.Problem;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads the images that one file names. One that is missing or broken is a warning, never a failure. */
public final class TextureLoader {
    private final AssetSource source;
    private final FileFinder finder;
    private final Consumer<Problem> warnings;
    private final Map<String, Optional<ArgbImage>> byReference = new HashMap<>();
    private final Map<String, Optional<ArgbImage>> byFile = new HashMap<>();
    private long pixels;

    @FunctionalInterface
    private interface Decoding {
        ArgbImage run() throws AssetException;
    }

    /** A loader for the references in the file {@code owner} of {@code source}. */
    public TextureLoader(AssetSource source, String owner, Consumer<Problem> warnings) {
        this.source = source;
        this.finder = new FileFinder(source, owner);
        this.warnings = warnings;
    }

    /** Whether there is a file for {@code reference}. It gives no warning. */
    public boolean exists(String reference) {
        return finder.find(reference) != null;
    }

    /** The image, or null after a warning that names it. Each file is decoded once, and each warning given once. */
    public @Nullable ArgbImage load(String reference) {
        return byReference.computeIfAbsent(reference, this::find).orElse(null);
    }

    /** An image that the file holds itself, or null after a warning that calls it {@code name}. */
    public @Nullable ArgbImage decode(byte[] bytes, String name) {
        return decode(() -> Images.decode(bytes, name, source.imageCodec()), "texture " + Text.quote(name))
                .orElse(null);
    }

    private Optional<ArgbImage> find(String reference) {
        FileFinder.Found found = finder.find(reference);
        String texture = "texture " + Text.quote(reference);
        if (found == null) {
            String where = finder.leavesRoot(reference)
                    ? " lies outside the file's folder, and no file of that name is in the folder"
                    : " was not found";
            String advice = finder.climbsOutOfRoot(reference) && !(source instanceof ZipSource)
                    ? ". To allow it, name a folder that holds both: --root FOLDER, or the root of the AssetSource"
                    : "";
            warnings.accept(Problem.warning("missing-texture", texture + where + "; drawn without it" + advice));
            return Optional.empty();
        }
        if (found.garbled()) {
            warnings.accept(Problem.warning(
                    "garbled-name",
                    texture + " was found as " + Text.quote(found.name()) + ", unpacked with the wrong code page"));
        }
        return byFile.computeIfAbsent(found.name(), name -> decode(() -> Images.load(source, name), texture));
    }

    private Optional<ArgbImage> decode(Decoding decoding, String texture) {
        String reason = "the images before it already reach the limit of " + Limits.ASSET_PIXELS + " pixels";
        if (pixels < Limits.ASSET_PIXELS) {
            try {
                ArgbImage image = decoding.run();
                pixels += image.pixels().length;
                return Optional.of(image);
            } catch (AssetException e) {
                reason = e.reason();
            }
        }
        warnings.accept(
                Problem.warning("bad-texture", texture + " could not be read (" + reason + "); drawn without it"));
        return Optional.empty();
    }
}
