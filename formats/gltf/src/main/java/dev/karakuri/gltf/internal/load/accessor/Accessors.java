package dev.karakuri.gltf.internal.load.accessor;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.ByteRange;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a file's accessors, whether packed, interleaved, normalised or sparse. Each is decoded once, so the arrays are
 * shared and must not be changed. Every method takes the JSON value that holds an accessor's index. For one thread.
 */
public final class Accessors {
    /** Numbers beyond this are damage, and would overflow a float as they multiply up. */
    public static final float LARGEST = 1e9f;

    /** Past this many numbers, one bulk copy is quicker than a read of each. */
    private static final int BULK = 16;

    private final List<JsonTree> accessors;
    private final BufferViews views;
    private final Budget budget;
    private final Warnings warnings;
    private final float[] @Nullable [] floats;
    private final Map<Integer, Offsets> offsets = new HashMap<>();

    /** Where the elements of an accessor, or of its sparse part, lie. */
    private record Layout(ByteBuffer data, ComponentType type, int count, int stride) {}

    public Accessors(GltfFile file, BufferViews views, Budget budget, Warnings warnings) throws AssetException {
        this.accessors = file.list("accessors");
        this.views = views;
        this.budget = budget;
        this.warnings = warnings;
        floats = new float[accessors.size()][];
    }

    /** A weight from the JSON, held within the bounds that those from accessors have. */
    public static float bounded(float value) {
        return Math.max(-LARGEST, Math.min(LARGEST, value));
    }

    /** Sets to 0, in packed values of an accessor, each float that {@link #floats} reads as 0; returns the same array. */
    public static byte[] repaired(JsonTree accessor, byte[] values) throws AssetException {
        if (ComponentType.of(accessor) == ComponentType.FLOAT) {
            ByteBuffer numbers = ByteBuffer.wrap(values).order(ByteOrder.LITTLE_ENDIAN);
            for (int at = 0; at < values.length; at += Float.BYTES) {
                if (!(Math.abs(numbers.getFloat(at)) <= LARGEST)) {
                    numbers.putFloat(at, 0);
                }
            }
        }
        return values;
    }

    /** The number of elements. */
    public int count(JsonTree index) throws AssetException {
        return countOf(accessor(index));
    }

    /** How many numbers an element has, or 0 for a type that has no use here. */
    public int width(JsonTree index) throws AssetException {
        return switch (accessor(index).get("type").asString()) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> 0;
        };
    }

    /** Whether its elements are stored nowhere, as those of a compressed mesh are not. */
    public boolean isEmpty(JsonTree index) throws AssetException {
        return !accessor(index).has("bufferView") && !accessor(index).has("sparse");
    }

    /** All the numbers, none beyond {@link #LARGEST}, of an accessor that must have {@code width} an element. */
    public float[] floats(JsonTree index, int width) throws AssetException {
        JsonTree accessor = accessor(index, width);
        float[] known = floats[index.asInt()];
        if (known == null) {
            known = decode(accessor, width);
            floats[index.asInt()] = known;
        }
        return known;
    }

    /** The values of an accessor of indices, in a new array. One past 31 bits is negative. */
    public int[] indices(JsonTree index) throws AssetException {
        JsonTree accessor = accessor(index, 1);
        Layout base = base(accessor, 1);
        int[] values = base == null ? new int[countOf(accessor)] : wholes(base);
        JsonTree sparse = accessor.find("sparse");
        if (sparse != null) {
            int[] elements = sparseElements(accessor, sparse);
            int[] changed = wholes(sparseValues(accessor, sparse, 1));
            for (int i = 0; i < elements.length; i++) {
                values[elements[i]] = changed[i];
            }
        }
        return values;
    }

    /** The vectors of a morph target. One that is only sparse costs no more than it stores. */
    public Offsets offsets(JsonTree index) throws AssetException {
        JsonTree accessor = accessor(index, 3);
        Offsets known = offsets.get(index.asInt());
        if (known == null) {
            known = decodeOffsets(accessor);
            offsets.put(index.asInt(), known);
        }
        return known;
    }

    /**
     * The stored bytes of {@code count} elements of {@code size} bytes, each padded to {@code stride}. Their {@code owner}
     * is an accessor, or the indices or values of a sparse one.
     */
    public byte[] repack(JsonTree owner, int count, int size, int stride) throws AssetException {
        Layout layout = layout(owner, ComponentType.BYTE, count, size, views.stride(owner.get("bufferView")));
        byte[] bytes = new byte[count * stride];
        int start = layout.data.position();
        for (int i = 0; i < count; i++) {
            layout.data.position(start + i * layout.stride);
            layout.data.get(bytes, i * stride, size);
        }
        return bytes;
    }

    /** The bytes of one number of an accessor, or of a sparse one's indices. */
    public static int componentSize(JsonTree owner) throws AssetException {
        return ComponentType.of(owner).bytes;
    }

    private Offsets decodeOffsets(JsonTree accessor) throws AssetException {
        if (GltfFile.reference(accessor, "bufferView") == null) {
            JsonTree sparse = accessor.find("sparse");
            if (sparse == null) {
                return Offsets.NONE;
            }
            int[] elements = sparseElements(accessor, sparse);
            if (IntStream.range(1, elements.length).allMatch(i -> elements[i] > elements[i - 1])) {
                return new Offsets(elements, numbers(accessor, sparseValues(accessor, sparse, 3), 3));
            }
        }
        return Offsets.of(decode(accessor, 3));
    }

    private float[] decode(JsonTree accessor, int width) throws AssetException {
        Layout base = base(accessor, width);
        float[] values = base == null ? new float[countOf(accessor) * width] : numbers(accessor, base, width);
        JsonTree sparse = accessor.find("sparse");
        if (sparse != null) {
            int[] elements = sparseElements(accessor, sparse);
            float[] changed = numbers(accessor, sparseValues(accessor, sparse, width), width);
            for (int i = 0; i < elements.length; i++) {
                System.arraycopy(changed, i * width, values, elements[i] * width, width);
            }
        }
        return values;
    }

    /** The elements before any sparse changes, or null if they are all zero. */
    private @Nullable Layout base(JsonTree accessor, int width) throws AssetException {
        JsonTree view = GltfFile.reference(accessor, "bufferView");
        if (view == null) {
            budget.spend(countOf(accessor), (long) Float.BYTES * width);
            return null;
        }
        return layout(accessor, ComponentType.of(accessor), countOf(accessor), width, views.stride(view));
    }

    private int[] sparseElements(JsonTree accessor, JsonTree sparse) throws AssetException {
        JsonTree indices = sparse.get("indices");
        int[] elements = wholes(layout(indices, ComponentType.of(indices), countOf(sparse), 1, 0));
        int count = countOf(accessor);
        for (int element : elements) {
            if (element < 0 || element >= count) {
                throw indices.error("names element " + element + " of an accessor that has " + count);
            }
        }
        return elements;
    }

    private Layout sparseValues(JsonTree accessor, JsonTree sparse, int width) throws AssetException {
        return layout(sparse.get("values"), ComponentType.of(accessor), countOf(sparse), width, 0);
    }

    private Layout layout(JsonTree owner, ComponentType type, int count, int width, int viewStride)
            throws AssetException {
        int size = width * type.bytes;
        int stride = viewStride == 0 ? size : viewStride;
        if (stride < size) {
            throw owner.error("has elements of " + size + " bytes in a view whose byteStride is " + stride);
        }
        long length = count == 0 ? 0 : (count - 1L) * stride + size;
        ByteRange bytes = views.bytes(owner.get("bufferView")).part(owner.intOr("byteOffset", 0), length, owner);
        budget.spend(count, (long) Float.BYTES * width);
        return new Layout(bytes.buffer(), type, count, stride);
    }

    private static int[] wholes(Layout layout) {
        int[] values = new int[layout.count];
        for (int i = 0, at = layout.data.position(); i < values.length; i++, at += layout.stride) {
            values[i] = layout.type.wholeAt(layout.data, at);
        }
        return values;
    }

    private float[] numbers(JsonTree accessor, Layout layout, int width) throws AssetException {
        float[] values = new float[layout.count * width];
        ComponentType type = layout.type;
        boolean normalized = type != ComponentType.FLOAT && accessor.booleanOr("normalized", false);
        if (type == ComponentType.FLOAT && layout.stride == Float.BYTES * width && values.length > BULK) {
            layout.data.asFloatBuffer().get(values);
            if (allSane(values)) {
                return values;
            }
            Arrays.fill(values, 0);
        }
        boolean damaged = false;
        for (int first = 0, start = layout.data.position();
                first < values.length;
                first += width, start += layout.stride) {
            for (int i = 0, at = start; i < width; i++, at += type.bytes) {
                float value = type == ComponentType.FLOAT ? layout.data.getFloat(at) : type.wholeAt(layout.data, at);
                if (Math.abs(value) <= LARGEST) {
                    values[first + i] = normalized ? Math.max(value / type.one, -1) : value;
                } else {
                    damaged = true;
                }
            }
        }
        if (damaged) {
            warnings.note("bad-number", accessor, "a number is NaN, infinite or absurd; used 0");
        }
        return values;
    }

    private static boolean allSane(float[] values) {
        for (float value : values) {
            if (!(Math.abs(value) <= LARGEST)) {
                return false;
            }
        }
        return true;
    }

    private JsonTree accessor(JsonTree index) throws AssetException {
        return accessors.get(GltfFile.index(index, accessors.size(), "accessors"));
    }

    private JsonTree accessor(JsonTree index, int width) throws AssetException {
        JsonTree accessor = accessor(index);
        if (width(index) != width) {
            throw index.error("names an accessor of type " + accessor.get("type") + "; need one with " + width
                    + (width == 1 ? " number" : " numbers") + " an element");
        }
        return accessor;
    }

    /** The count of an accessor, or of its sparse part. */
    public static int countOf(JsonTree owner) throws AssetException {
        int count = owner.get("count").asInt();
        if (count < 0) {
            throw owner.get("count").mismatch("at least 0");
        }
        return count;
    }
}
