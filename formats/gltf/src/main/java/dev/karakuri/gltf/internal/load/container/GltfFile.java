package dev.karakuri.gltf.internal.load.container;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.FileProbe;
import dev.karakuri.assets.Problem;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Location;
import dev.karakuri.assets.spi.UnreadFormats;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's JSON and buffers, and the way from an index in it to what that names. Immutable. */
public final class GltfFile {
    public final Location location;
    public final JsonTree root;
    public final List<ByteRange> buffers;
    public final List<Problem> warnings;

    /** VRM 1.0's extension. */
    public final @Nullable JsonTree vrm1;

    /** VRM 0.x's extension, unless the file has that of 1.0 too. */
    public final @Nullable JsonTree vrm0;

    /** The extension of a VRM animation. */
    public final @Nullable JsonTree vrma;

    private final long storedBytes;

    /** Reads a GLB or a JSON file, and the buffers that it names. With {@code clipsOnly}, its meshes may be unreadable. */
    public GltfFile(Location location, boolean clipsOnly) throws AssetException {
        this.location = location;
        String file = location.describe();
        FileProbe probe = FileProbe.of(location.source(), location.name());
        if (!probe.startsWith(GlbChunks.MAGIC) && !probe.headText().startsWith("{")) {
            UnreadFormats.refuse(probe.head(), file);
            throw new AssetException(file, "", probe.head().length == 0 ? "the file is empty" : "not a glTF file");
        }
        byte[] bytes = location.read();
        GlbChunks chunks = GlbChunks.of(bytes, file);
        root = JsonTree.parseExported(chunks.json().copy(), file);
        if (!root.has("asset")) {
            throw new AssetException(file, "", "not a glTF file: its JSON has no \"asset\"");
        }
        Warnings found = new Warnings();
        Extensions.check(root, file, clipsOnly, found);
        warnings = List.copyOf(found.list());
        BufferLoader loader = new BufferLoader(location);
        buffers = loader.load(root, chunks.binary());
        storedBytes = bytes.length + loader.fileBytes();
        vrm1 = extension(root, "VRMC_vrm");
        vrm0 = vrm1 == null ? extension(root, "VRM") : null;
        vrma = extension(root, "VRMC_vrm_animation");
    }

    /** The member that these keys lead to, or null. */
    public static @Nullable JsonTree find(@Nullable JsonTree owner, String... keys) throws AssetException {
        JsonTree found = owner;
        for (String key : keys) {
            found = found != null && found.isObject() ? found.find(key) : null;
        }
        return found;
    }

    /** The elements of the list that these keys lead to; none if there is no such list. */
    public static List<JsonTree> listAt(@Nullable JsonTree owner, String... keys) throws AssetException {
        JsonTree list = find(owner, keys);
        return list == null ? List.of() : list.asList();
    }

    /** The members of the object that these keys lead to; none if there is no such object. */
    public static Map<String, JsonTree> membersAt(@Nullable JsonTree owner, String... keys) throws AssetException {
        JsonTree object = find(owner, keys);
        return object == null ? Map.of() : object.asMap();
    }

    public static @Nullable JsonTree extension(JsonTree owner, String name) throws AssetException {
        return owner.has("extensions") ? find(owner, "extensions", name) : null;
    }

    /** The meshopt extension of a buffer or a view, under either of its names. */
    public static @Nullable JsonTree meshopt(JsonTree owner) throws AssetException {
        JsonTree first = extension(owner, Extensions.MESHOPT.get(0));
        return first != null ? first : extension(owner, Extensions.MESHOPT.get(1));
    }

    /** An index that may be absent. Old versions of UniVRM write -1 for none. */
    public static @Nullable JsonTree reference(@Nullable JsonTree owner, String key) throws AssetException {
        JsonTree index = owner == null ? null : owner.find(key);
        return index == null || index.asInt() == -1 ? null : index;
    }

    /** An optional list of as many numbers as {@code fallback} has. */
    public static float[] floatsOr(@Nullable JsonTree owner, String key, float... fallback) throws AssetException {
        JsonTree list = owner == null ? null : owner.find(key);
        return list == null || list.asList().isEmpty() ? fallback : list.asFloats(fallback.length);
    }

    /** The value of an index into {@code count} things of a kind, such as {@code nodes}. */
    public static int index(JsonTree index, int count, String kind) throws AssetException {
        int value = index.asInt();
        if (value < 0 || value >= count) {
            throw index.mismatch("the index of one of the " + count + " " + kind);
        }
        return value;
    }

    /** One of the top-level lists. */
    public List<JsonTree> list(String kind) throws AssetException {
        return root.listOrEmpty(kind);
    }

    /** The value of an index into a top-level list. */
    public int index(JsonTree index, String kind) throws AssetException {
        return index(index, list(kind).size(), kind);
    }

    /** What an index into a top-level list names. */
    public JsonTree entry(JsonTree index, String kind) throws AssetException {
        return list(kind).get(index(index, kind));
    }

    /** The scene that the file names, or else its first, or null if it has none. */
    public @Nullable JsonTree defaultScene() throws AssetException {
        JsonTree chosen = reference(root, "scene");
        return list("scenes").isEmpty() ? null : chosen == null ? list("scenes").get(0) : entry(chosen, "scenes");
    }

    /** A fresh budget, for one pass over the file. */
    public Budget budget() {
        return new Budget(location.describe(), storedBytes);
    }
}
