package dev.karakuri.gltf.internal.load.container;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.FileFinder;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gets the bytes of each of a file's buffers: from its binary chunk, from a data URI, or from a file beside it. */
final class BufferLoader {
    private final Location owner;
    private final FileFinder finder;
    private final Map<String, ByteRange> files = new HashMap<>();
    private long fileBytes;

    BufferLoader(Location owner) {
        this.owner = owner;
        finder = new FileFinder(owner.source(), owner.name());
    }

    List<ByteRange> load(JsonTree root, @Nullable ByteRange binary) throws AssetException {
        List<ByteRange> buffers = new ArrayList<>();
        for (JsonTree buffer : root.listOrEmpty("buffers")) {
            String uri = buffer.stringOr("uri", "");
            if (isFallback(buffer)) {
                buffers.add(ByteRange.EMPTY);
            } else if (uri.isEmpty()) {
                buffers.add(buffers.isEmpty() && binary != null ? binary : ByteRange.EMPTY);
            } else {
                buffers.add(Uris.holdsData(uri) ? new ByteRange(Uris.data(buffer.get("uri"))) : file(buffer, uri));
            }
        }
        return List.copyOf(buffers);
    }

    /** The bytes of the other files that were read. */
    long fileBytes() {
        return fileBytes;
    }

    /** A fallback is for readers that cannot decompress, and need not exist. */
    private static boolean isFallback(JsonTree buffer) throws AssetException {
        JsonTree meshopt = GltfFile.meshopt(buffer);
        return meshopt != null && meshopt.booleanOr("fallback", false);
    }

    private ByteRange file(JsonTree buffer, String uri) throws AssetException {
        String path = Uris.path(uri, name -> finder.find(name) != null);
        FileFinder.Found found = finder.find(path);
        if (found == null) {
            String why = path.contains("://")
                    ? " is an address, which is never followed; put the file beside this one"
                    : finder.leavesRoot(path)
                            ? " lies outside the file's folder. To allow it, name a folder that holds both: --root FOLDER,"
                                    + " or the root of the AssetSource"
                            : " was not found; a .gltf file needs its .bin file beside it";
            throw buffer.error(Text.quote(path) + why);
        }
        ByteRange bytes = files.get(found.name());
        if (bytes == null) {
            bytes = new ByteRange(Bytes.read(owner.source(), found.name(), (int) (Limits.FILE_BYTES - fileBytes)));
            fileBytes += bytes.length;
            files.put(found.name(), bytes);
        }
        return bytes;
    }
}
