package dev.karakuri.gltf.internal.export.source;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.export.write.GlbFile;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies the accessors that are still in use, each into a view of its own and in the form that it has. */
final class AccessorCopier {
    private final GltfFile source;
    private final Accessors accessors;
    private final GlbFile file;
    private final JsonEdits edits;
    private final Map<Key, Integer> copies = new HashMap<>();

    private record Key(int accessor, GlbFile.Use use, boolean needsBounds) {}

    AccessorCopier(GltfFile source, Accessors accessors, GlbFile file, JsonEdits edits) {
        this.source = source;
        this.accessors = accessors;
        this.file = file;
        this.edits = edits;
    }

    /** Copies what each member of an object of attributes names. */
    void copyAll(@Nullable JsonTree attributes, GlbFile.Use use) throws AssetException {
        for (String name :
                attributes == null ? Set.<String>of() : attributes.asMap().keySet()) {
            copy(attributes, name, use);
        }
    }

    /** Copies the accessor that a member names, if any, and points the member at the copy. */
    void copy(@Nullable JsonTree owner, String key, GlbFile.Use use) throws AssetException {
        JsonTree index = GltfFile.reference(owner, key);
        if (index == null || accessors.width(index) == 0) {
            edits.omit(GltfFile.find(owner, key));
            return;
        }
        Key wanted = new Key(index.asInt(), use, key.equals("POSITION") || key.equals("input"));
        Integer copy = copies.get(wanted);
        if (copy == null) {
            write(index, wanted.needsBounds, use);
            copy = file.last("accessors");
            copies.put(wanted, copy);
        }
        edits.replace(index, copy);
    }

    private void write(JsonTree index, boolean needsBounds, GlbFile.Use use) throws AssetException {
        JsonTree accessor = source.entry(index, "accessors");
        int width = accessors.width(index);
        // Compression moves floats past their stated bounds, and some exporters state none.
        boolean measured = Accessors.componentSize(accessor) == Float.BYTES
                && use != GlbFile.Use.INDICES
                && Accessors.countOf(accessor) > 0
                && (accessor.has("min") ? accessor.has("bufferView") : needsBounds);
        JsonObject copy = file.add("accessors");
        for (String key : List.of("name", "componentType", "normalized", "type", "count", "min", "max")) {
            if (accessor.has(key) && !(measured && (key.equals("min") || key.equals("max")))) {
                copy.put(key, accessor.get(key));
            }
        }
        if (measured) {
            GlbFile.putBounds(copy, accessors.floats(index, width), width, false);
        }
        int size = width * Accessors.componentSize(accessor);
        if (GltfFile.reference(accessor, "bufferView") != null) {
            // Each vertex must start on a multiple of four bytes.
            int stride = use == GlbFile.Use.VERTICES ? (size + 3) / 4 * 4 : size;
            byte[] bytes = accessors.repack(accessor, Accessors.countOf(accessor), size, stride);
            copy.put("bufferView", file.view(Accessors.repaired(accessor, bytes), use, stride == size ? 0 : stride));
        }
        JsonTree sparse = accessor.find("sparse");
        int count = sparse == null ? 0 : Accessors.countOf(sparse);
        if (sparse != null && count > 0) {
            JsonTree indices = sparse.get("indices");
            JsonObject changes = copy.object("sparse").put("count", count);
            changes.object("indices")
                    .put(
                            "bufferView",
                            file.view(packed(indices, count, Accessors.componentSize(indices)), GlbFile.Use.OTHER))
                    .put("componentType", indices.get("componentType"));
            byte[] values = Accessors.repaired(accessor, packed(sparse.get("values"), count, size));
            changes.object("values").put("bufferView", file.view(values, GlbFile.Use.OTHER));
        }
    }

    private byte[] packed(JsonTree owner, int count, int size) throws AssetException {
        return accessors.repack(owner, count, size, size);
    }
}
