package dev.karakuri.gltf.internal.load.accessor;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.ByteRange;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.meshopt.Meshopt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bytes of a file's buffer views. One that is compressed is decoded once. For one thread. */
public final class BufferViews {
    private final GltfFile file;
    private final Budget budget;
    private final List<JsonTree> views;
    private final Map<Integer, ByteRange> decoded = new HashMap<>();

    public BufferViews(GltfFile file, Budget budget) throws AssetException {
        this.file = file;
        this.budget = budget;
        views = file.list("bufferViews");
    }

    /** The bytes of the view that an index names. */
    public ByteRange bytes(JsonTree index) throws AssetException {
        return bytes(GltfFile.index(index, views.size(), "bufferViews"));
    }

    public ByteRange bytes(int index) throws AssetException {
        JsonTree meshopt = GltfFile.meshopt(views.get(index));
        if (meshopt == null) {
            return stored(views.get(index));
        }
        ByteRange bytes = decoded.get(index);
        if (bytes == null) {
            bytes = new ByteRange(Meshopt.decode(meshopt, stored(meshopt), budget));
            decoded.put(index, bytes);
        }
        return bytes;
    }

    /** The bytes from one element of a view to the next, or 0 if they are packed. */
    int stride(JsonTree index) throws AssetException {
        return views.get(GltfFile.index(index, views.size(), "bufferViews")).intOr("byteStride", 0);
    }

    private ByteRange stored(JsonTree view) throws AssetException {
        return file.buffers
                .get(GltfFile.index(view.get("buffer"), file.buffers.size(), "buffers"))
                .part(view.intOr("byteOffset", 0), view.get("byteLength").asInt(), view);
    }
}
