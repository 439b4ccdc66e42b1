package dev.karakuri.gltf.internal.export.write;

import dev.karakuri.assets.spi.JsonObject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A GLB file in the making: its JSON, and the accessors and views that lead into its one buffer. */
public final class GlbFile {
    /** What a view is bound as on the GPU. */
    public enum Use {
        VERTICES(34962),
        INDICES(34963),
        OTHER(0);

        private final int target;

        Use(int target) {
            this.target = target;
        }
    }

    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final long MOST_BYTES = 0xFFFF_FFFFL;

    private static final int UNSIGNED_BYTE = 5121;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    private final JsonObject json = new JsonObject();
    private final JsonObject asset = json.object("asset").put("version", "2.0").put("generator", "Karakuri");
    private final Set<String> extensions = new TreeSet<>();
    private final List<byte[]> views = new ArrayList<>();
    private long bufferLength;

    public GlbFile() {
        json.put("scene", 0);
    }

    public JsonObject asset() {
        return asset;
    }

    /** The whole JSON. */
    public JsonObject root() {
        return json;
    }

    /** Lists an extension as used. */
    public void use(String extension) {
        extensions.add(extension);
    }

    /** Appends an object to a top-level list such as "nodes". */
    public JsonObject add(String list) {
        return json.array(list).addObject();
    }

    /** The index of the object last added to a top-level list. */
    public int last(String list) {
        return json.has(list) ? json.array(list).size() - 1 : -1;
    }

    /** Adds an extension that a reader may ignore to an object, and returns the extension's own object. */
    public JsonObject extend(JsonObject owner, String extension) {
        extensions.add(extension);
        return owner.object("extensions").object(extension);
    }

    public static void put(JsonObject owner, String name, float... values) {
        JsonObject.Array array = owner.array(name);
        for (float value : values) {
            array.add(value);
        }
    }

    /** Adds a view of {@code bytes}, which it keeps, and returns its index. */
    public int view(byte[] bytes, Use use) {
        return view(bytes, use, 0);
    }

    /** The same for elements that lie {@code stride} bytes apart, or with 0 are packed. */
    public int view(byte[] bytes, Use use, int stride) {
        JsonObject view = add("bufferViews")
                .put("buffer", 0)
                .put("byteOffset", bufferLength)
                .put("byteLength", bytes.length);
        if (use != Use.OTHER) {
            view.put("target", use.target);
        }
        if (stride > 0) {
            view.put("byteStride", stride);
        }
        views.add(bytes);
        bufferLength += bytes.length + padding(bytes.length);
        return views.size() - 1;
    }

    /** Adds an accessor of elements of {@code width} floats, and returns its index. */
    public int floats(float[] values, int width, Use use) {
        accessor(FLOAT, width, values.length / width).put("bufferView", view(bytes(values), use));
        return last("accessors");
    }

    /** As {@link #floats}, with the bounds that positions and key times must state. */
    int boundedFloats(float[] values, int width, Use use) {
        JsonObject accessor = accessor(FLOAT, width, values.length / width).put("bufferView", view(bytes(values), use));
        putBounds(accessor, values, width, false);
        return last("accessors");
    }

    /** Adds an accessor of whole numbers, each of {@code size} bytes, and returns its index. */
    int integers(int[] values, int size, int width, Use use) {
        accessor(integerType(size), width, values.length / width).put("bufferView", view(bytes(values, size), use));
        return last("accessors");
    }

    /** Adds an accessor of {@code count} vectors, all zero but those at the ascending {@code indices}, and returns its index. */
    int sparseVectors(int count, int[] indices, float[] values) {
        JsonObject accessor = accessor(FLOAT, 3, count);
        putBounds(accessor, values, 3, indices.length < count);
        int size = indexSize(count);
        JsonObject sparse = accessor.object("sparse").put("count", indices.length);
        sparse.object("indices")
                .put("bufferView", view(bytes(indices, size), Use.OTHER))
                .put("componentType", integerType(size));
        sparse.object("values").put("bufferView", view(bytes(values), Use.OTHER));
        return last("accessors");
    }

    /** Bytes in an index among {@code count} vertices. The highest value of a type is reserved, to restart strips. */
    static int indexSize(int count) {
        return count <= 0xFFFF ? Short.BYTES : Integer.BYTES;
    }

    /** Ends the file and writes it. */
    public void writeTo(OutputStream out) throws IOException {
        extensions.forEach(name -> json.array("extensionsUsed").add(name));
        if (bufferLength > 0) {
            add("buffers").put("byteLength", bufferLength);
        }
        byte[] text = json.toBytes();
        int textLength = text.length + padding(text.length);
        long length = 20L + textLength + (bufferLength > 0 ? 8 + bufferLength : 0);
        if (length > MOST_BYTES) {
            throw new IOException("the file would have " + length + " bytes; a GLB file holds 4 GiB");
        }
        out.write(bytes(new int[] {MAGIC, 2, (int) length, textLength, JSON_CHUNK}, Integer.BYTES));
        writePadded(text, ' ', out);
        if (bufferLength > 0) {
            out.write(bytes(new int[] {(int) bufferLength, BINARY_CHUNK}, Integer.BYTES));
            for (byte[] view : views) {
                writePadded(view, 0, out);
            }
        }
    }

    private JsonObject accessor(int componentType, int width, int count) {
        String type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width;
        return add("accessors")
                .put("componentType", componentType)
                .put("type", type)
                .put("count", count);
    }

    /** Bounds are written as doubles, so that a reader in any precision finds them equal to the data. */
    public static void putBounds(JsonObject accessor, float[] values, int width, boolean withZero) {
        JsonObject.Array lows = accessor.array("min");
        JsonObject.Array highs = accessor.array("max");
        for (int component = 0; component < width; component++) {
            double low = withZero ? 0 : values[component];
            double high = low;
            for (int at = component; at < values.length; at += width) {
                low = Math.min(low, values[at]);
                high = Math.max(high, values[at]);
            }
            lows.add(low);
            highs.add(high);
        }
    }

    private static int integerType(int size) {
        return size == Byte.BYTES ? UNSIGNED_BYTE : size == Short.BYTES ? UNSIGNED_SHORT : UNSIGNED_INT;
    }

    private static byte[] bytes(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(values.length, Float.BYTES));
        bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
        return bytes.array();
    }

    private static byte[] bytes(int[] values, int size) {
        byte[] bytes = new byte[Math.multiplyExact(values.length, size)];
        for (int i = 0; i < values.length; i++) {
            for (int part = 0; part < size; part++) {
                bytes[i * size + part] = (byte) (values[i] >>> (Byte.SIZE * part));
            }
        }
        return bytes;
    }

    private static void writePadded(byte[] bytes, int filler, OutputStream out) throws IOException {
        byte[] padding = new byte[padding(bytes.length)];
        Arrays.fill(padding, (byte) filler);
        out.write(bytes);
        out.write(padding);
    }

    private static int padding(int length) {
        return -length & 3;
    }
}
