package dev.karakuri.mmd;

import java.io.IOException;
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
    final VmdLayout<K> layout;
    byte[] bytes = {};

    private final VmdNames names;
    private int start;
    private int size;
    /** Whether {@link #bytes} is the whole file that was read, which must not change. */
    private boolean borrowed;

    VmdKeys(VmdLayout<K> layout, VmdNames names) {
        this.layout = layout;
        this.names = names;
    }

    /** The number of keys. */
    public int size() {
        return size;
    }

    /** A copy of a key. */
    public K get(int index) {
        int at = offset(Objects.checkIndex(index, size));
        return layout.get(ByteBuffer.wrap(bytes, at, layout.recordBytes).order(ByteOrder.LITTLE_ENDIAN), names);
    }

    /**
     * Appends a copy of {@code key}.
     *
     * @throws IllegalArgumentException if the document's code page cannot spell its name
     */
    public void add(K key) {
        byte[] record = pack(key);
        if (borrowed || offset(size) == bytes.length) {
            own(Math.max(16, size + size / 2));
        }
        System.arraycopy(record, 0, bytes, offset(size++), record.length);
    }

    /** Replaces a key with a copy of {@code key}, under the rule of {@link #add}. */
    public void set(int index, K key) {
        Objects.checkIndex(index, size);
        byte[] record = pack(key);
        if (borrowed) {
            own(size);
        }
        System.arraycopy(record, 0, bytes, offset(index), record.length);
    }

    /** Removes every key. */
    public void clear() {
        size = 0;
        own(0);
    }

    @Override
    public Iterator<K> iterator() {
        return IntStream.range(0, size).mapToObj(this::get).iterator();
    }

    /** Where a key's record starts in {@link #bytes}. */
    int offset(int index) {
        return start + index * layout.recordBytes;
    }

    void borrow(byte[] file, int firstRecord, int count) {
        bytes = file;
        start = firstRecord;
        size = count;
        borrowed = true;
    }

    void write(ByteWriter out) throws IOException {
        out.i32(size);
        out.bytes(bytes, start, size * layout.recordBytes);
    }

    private byte[] pack(K key) {
        ByteBuffer record = ByteBuffer.allocate(layout.recordBytes).order(ByteOrder.LITTLE_ENDIAN);
        layout.put(key, names, record);
        return record.array();
    }

    private void own(int capacity) {
        byte[] owned = new byte[Math.multiplyExact(capacity, layout.recordBytes)];
        System.arraycopy(bytes, start, owned, 0, size * layout.recordBytes);
        bytes = owned;
        start = 0;
        borrowed = false;
    }
}
