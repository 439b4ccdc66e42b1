package dev.karakuri.assets.spi;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The members of a JSON object, in order. A glTF file has tens of thousands of objects with a few members each, which as
 * hash maps take several times the memory, and most of the time of a load.
 */
final class JsonMembers extends AbstractMap<String, JsonTree> {
    private static final int FEW = 8;

    /** Keys and values in turn, while they are few. */
    private Object[] pairs = new Object[FEW];

    private int length;

    /** A bit for the hash of each of those keys, which answers most questions about absent ones. */
    private int hashes;

    private @Nullable Map<String, JsonTree> many;

    @Override
    public @Nullable JsonTree get(@Nullable Object key) {
        if (many != null) {
            return many.get(key);
        }
        int at = find(key);
        return at < 0 ? null : (JsonTree) pairs[at + 1];
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public @Nullable JsonTree put(String key, JsonTree value) {
        if (many == null && (length == 2 * FEW || find(key) >= 0)) {
            many = copy();
        }
        if (many != null) {
            return many.put(key, value);
        }
        if (length == pairs.length) {
            pairs = Arrays.copyOf(pairs, 2 * FEW);
        }
        hashes |= 1 << key.hashCode();
        pairs[length++] = key;
        pairs[length++] = value;
        return null;
    }

    @Override
    public Set<Map.Entry<String, JsonTree>> entrySet() {
        return (many != null ? many : copy()).entrySet();
    }

    private int find(@Nullable Object key) {
        if (key instanceof String text && (hashes & (1 << text.hashCode())) != 0) {
            for (int at = 0; at < length; at += 2) {
                if (text.equals(pairs[at])) {
                    return at;
                }
            }
        }
        return -1;
    }

    private Map<String, JsonTree> copy() {
        Map<String, JsonTree> map = new LinkedHashMap<>();
        for (int at = 0; at < length; at += 2) {
            map.put((String) pairs[at], (JsonTree) pairs[at + 1]);
        }
        return map;
    }
}
