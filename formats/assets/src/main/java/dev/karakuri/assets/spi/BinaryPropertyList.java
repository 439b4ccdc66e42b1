package dev.karakuri.assets.spi;

import dev.karakuri.assets.AssetException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Apple's binary property lists, as the tree that {@link PropertyList} gives. Data is Base64, and every line is 0. */
public final class BinaryPropertyList {
    private static final int HEADER_BYTES = 8;
    private static final int TRAILER_BYTES = 32;

    private final byte[] bytes;
    private final String file;
    private final int offsetBytes;
    private final int referenceBytes;
    private final long objects;
    private final long table;

    /** An object may be referred to any number of times, and is decoded once. */
    private final Map<Long, Object> scalars = new HashMap<>();

    private int values;
    private long decodedBytes;

    private BinaryPropertyList(byte[] bytes, String file) throws AssetException {
        this.bytes = bytes;
        this.file = file;
        int trailer = bytes.length - TRAILER_BYTES;
        if (trailer <= HEADER_BYTES) {
            throw damaged("it is cut short");
        }
        offsetBytes = bytes[trailer + 6];
        referenceBytes = bytes[trailer + 7];
        objects = integer(trailer + 8, 8);
        table = integer(trailer + 24, 8);
        if (offsetBytes < 1
                || offsetBytes > 8
                || referenceBytes < 1
                || referenceBytes > 8
                || objects < 1
                || objects > trailer
                || table < HEADER_BYTES
                || table > trailer - objects * offsetBytes) {
            throw damaged("it is cut short, or its trailer is wrong");
        }
    }

    /** Whether a file starts as one does. */
    public static boolean recognizes(byte[] bytes) {
        return Bytes.matches(bytes, 0, "bplist00");
    }

    public static JsonTree read(byte[] bytes, String file) throws AssetException {
        BinaryPropertyList reader = new BinaryPropertyList(bytes, file);
        return reader.value(reader.integer(bytes.length - 16, 8), null, "", 0);
    }

    private JsonTree value(long object, @Nullable JsonTree parent, Object step, int depth) throws AssetException {
        if (depth > Limits.JSON_DEPTH || ++values > Limits.JSON_VALUES) {
            throw damaged("it holds itself, or passes the limit of " + Limits.JSON_DEPTH + " levels or "
                    + Limits.JSON_VALUES + " values");
        }
        if (object < 0 || object >= objects) {
            throw damaged("it refers to object " + object + " of " + objects);
        }
        long at = integer(table + object * offsetBytes, offsetBytes);
        int type = (int) integer(at, 1) >> 4;
        if (type == 0xA) {
            List<JsonTree> elements = new ArrayList<>();
            JsonTree array = new JsonTree(file, parent, step, 0, new JsonTree.Elements(elements));
            for (int i = 0, count = count(at); i < count; i++) {
                elements.add(value(reference(at, i), array, i, depth + 1));
            }
            return array;
        }
        if (type == 0xD) {
            Map<String, JsonTree> members = new LinkedHashMap<>();
            JsonTree dictionary = new JsonTree(file, parent, step, 0, new JsonTree.Members(members));
            for (int i = 0, count = count(at); i < count; i++) {
                String key = value(reference(at, i), dictionary, i, depth + 1).asString();
                members.put(key, value(reference(at, (long) count + i), dictionary, key, depth + 1));
            }
            return dictionary;
        }
        Object scalar = scalars.containsKey(at) ? scalars.get(at) : scalar(type, at);
        scalars.put(at, scalar);
        return new JsonTree(file, parent, step, 0, scalar);
    }

    private Object scalar(int type, long at) throws AssetException {
        int low = (int) integer(at, 1) & 15;
        return switch (type) {
            case 0 -> low == 9;
            case 1 -> BigDecimal.valueOf(integer(at + 1, 1 << low));
            case 2, 3 -> {
                double real = low == 2
                        ? Float.intBitsToFloat((int) integer(at + 1, 4))
                        : Double.longBitsToDouble(integer(at + 1, 8));
                yield Double.isFinite(real) ? BigDecimal.valueOf(real) : Double.toString(real);
            }
            case 4 -> Base64.getEncoder().encodeToString(content(at, 1));
            case 5 -> new String(content(at, 1), StandardCharsets.ISO_8859_1);
            case 6 -> new String(content(at, 2), StandardCharsets.UTF_16BE);
            case 8 -> BigDecimal.valueOf(integer(at + 1, low + 1));
            default -> throw damaged("the object at byte " + at + " is of the unknown type " + type);
        };
    }

    private byte[] content(long at, int unit) throws AssetException {
        long start = start(at);
        long length = (long) count(at) * unit;
        decodedBytes += length;
        if (start + length > bytes.length || decodedBytes > bytes.length) {
            throw damaged("the object at byte " + at + " is longer than there is room for");
        }
        return Arrays.copyOfRange(bytes, (int) start, (int) (start + length));
    }

    /** A count below 15 is in the object's first byte, and a greater one follows that as an integer object. */
    private int count(long at) throws AssetException {
        long count = start(at) == at + 1 ? integer(at, 1) & 15 : integer(at + 2, (int) (start(at) - at - 2));
        if (count < 0 || count > bytes.length) {
            throw damaged("the object at byte " + at + " is longer than the file");
        }
        return (int) count;
    }

    private long start(long at) throws AssetException {
        return (integer(at, 1) & 15) < 15 ? at + 1 : at + 2 + (1L << (integer(at + 1, 1) & 3));
    }

    private long reference(long at, long index) throws AssetException {
        return integer(start(at) + index * referenceBytes, referenceBytes);
    }

    /** The low 64 bits of a big-endian number. */
    private long integer(long at, int length) throws AssetException {
        if (at < 0 || length > 16 || at > bytes.length - length) {
            throw damaged("a number at byte " + at + " does not fit in it");
        }
        long value = 0;
        for (int i = 0; i < length; i++) {
            value = value << 8 | (bytes[(int) at + i] & 255);
        }
        return value;
    }

    private AssetException damaged(String reason) {
        return new AssetException(file, "", "is a damaged binary property list: " + reason);
    }
}
