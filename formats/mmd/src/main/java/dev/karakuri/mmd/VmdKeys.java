package dev.karakuri.mmd;

import dev.karakuri.mmd.internal.names.VmdNames;
import dev.karakuri.mmd.internal.sections.PackedKeys;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The keys of one section of a motion, in the file's order. They stay packed as the file has them, so that millions
 * fit, and are copied in and out: changing a key that {@link #get} gave has no effect until it is {@link #set}.
 *
 * @param <K> the kind of key
 */
public final class VmdKeys<K> implements Iterable<K> {
    final PackedKeys packed;

    private final VmdLayout<K> layout;
    private final VmdNames names;

    VmdKeys(PackedKeys packed, VmdLayout<K> layout, VmdNames names) {
        this.packed = packed;
        this.layout = layout;
        this.names = names;
    }

    /** The number of keys. */
    public int size() {
        return packed.size();
    }

    /** A copy of a key. */
    public K get(int index) {
        return layout.get(packed.record(Objects.checkIndex(index, size())), names);
    }

    /**
     * Appends a copy of {@code key}.
     *
     * @throws IllegalArgumentException if the document's code page cannot spell its name
     */
    public void add(K key) {
        packed.add(pack(key));
    }

    /** Replaces a key with a copy of {@code key}, under the rule of {@link #add}. */
    public void set(int index, K key) {
        packed.set(Objects.checkIndex(index, size()), pack(key));
    }

    /** Removes every key. */
    public void clear() {
        packed.clear();
    }

    @Override
    public Iterator<K> iterator() {
        return IntStream.range(0, size()).mapToObj(this::get).iterator();
    }

    private byte[] pack(K key) {
        ByteBuffer record = ByteBuffer.allocate(packed.recordBytes).order(ByteOrder.LITTLE_ENDIAN);
        layout.put(key, names, record);
        return record.array();
    }
}
