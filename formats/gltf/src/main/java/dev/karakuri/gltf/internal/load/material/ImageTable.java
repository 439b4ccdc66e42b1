package dev.karakuri.gltf.internal.load.material;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.assets.spi.TextureLoader;
import dev.karakuri.gltf.internal.load.accessor.BufferViews;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.ByteRange;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.container.Uris;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names the images that materials use, and decodes only those. One that is missing or broken is a warning. */
public final class ImageTable {
    private final GltfFile file;
    private final BufferViews views;
    private final Budget budget;
    private final Warnings warnings;
    private final TextureLoader files;
    private final FileFinder finder;
    private final Set<String> counted = new HashSet<>();
    private final UniqueNames unique = new UniqueNames(List.of());
    private final Map<Integer, String> names = new LinkedHashMap<>();

    public ImageTable(GltfFile file, BufferViews views, Budget budget, Warnings warnings) {
        this.file = file;
        this.views = views;
        this.budget = budget;
        this.warnings = warnings;
        finder = new FileFinder(file.location.source(), file.location.name());
        files = new TextureLoader(file.location.source(), file.location.name(), warnings::add);
    }

    /** Keeps a guarded job from replacing the file of any image, used or not. */
    public void protectFiles() throws AssetException {
        JsonTree images = InputGuard.isOpen() ? file.root.find("images") : null;
        if (images == null || !images.isArray()) {
            return;
        }
        for (JsonTree image : images.asList()) {
            JsonTree uri = image.isObject() ? image.find("uri") : null;
            if (uri != null && uri.isString() && !Uris.holdsData(uri.asString())) {
                finder.protect(Uris.path(uri.asString(), files::exists));
            }
        }
    }

    /** Decodes the images that have been named so far. */
    public Map<String, ArgbImage> load() throws AssetException {
        Map<String, ArgbImage> images = new LinkedHashMap<>();
        for (Map.Entry<Integer, String> named : names.entrySet()) {
            JsonTree image = file.list("images").get(named.getKey());
            warnings.attempt("bad-texture", "an image could not be read; drawn without it", () -> {
                ArgbImage decoded = decode(image, named.getValue());
                if (decoded != null) {
                    images.put(named.getValue(), decoded);
                }
            });
        }
        return images;
    }

    /** The bytes of an image's file, wherever they are. */
    public byte[] bytes(JsonTree image) throws AssetException {
        String path = pathOf(image);
        if (path != null) {
            FileFinder.Found found = finder.find(path);
            if (found == null) {
                throw image.error(Text.quote(path) + " was not found");
            }
            byte[] bytes = Bytes.read(file.location.source(), found.name(), Limits.IMAGE_BYTES);
            budget.spend(counted.add(found.name()) ? 0 : bytes.length, 1);
            return bytes;
        }
        if (GltfFile.reference(image, "bufferView") == null) {
            return Uris.data(image.get("uri"));
        }
        ByteRange bytes = views.bytes(image.get("bufferView"));
        budget.spend(bytes.length, 1);
        return bytes.copy();
    }

    /** The name of the image that an index names: its file's, or else its own. */
    String use(JsonTree index) throws AssetException {
        JsonTree image = file.entry(index, "images");
        String name = names.get(index.asInt());
        if (name == null) {
            String path = pathOf(image);
            name = unique.take(path != null ? path : image.stringOr("name", ""), "image_" + index.asInt());
            names.put(index.asInt(), name);
        }
        return name;
    }

    private @Nullable ArgbImage decode(JsonTree image, String name) throws AssetException {
        String path = pathOf(image);
        return path != null ? files.load(path) : files.decode(bytes(image), name);
    }

    private @Nullable String pathOf(JsonTree image) throws AssetException {
        String uri = image.stringOr("uri", "");
        boolean inside = uri.isEmpty() || Uris.holdsData(uri) || GltfFile.reference(image, "bufferView") != null;
        return inside ? null : Uris.path(uri, files::exists);
    }
}
