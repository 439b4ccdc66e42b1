package dev.karakuri.mmd.internal.sections;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The records of one section of a motion, packed as its file has them. */
public final class PackedKeys {
    /** The width of the name that starts a bone's or a morph's record. */
    public static final int NAME_BYTES = 15;

    /** How messages call them, such as {@code "bone keys"}. */
    public final String section;

    public final int recordBytes;

    private byte[] array = {};
    private ByteBuffer bytes = littleEndian(array);
    private int start;
    private int size;

    /** Whether {@link #bytes} is the whole file that was read, which must not change. */
    private boolean borrowed;

    public PackedKeys(String section, int recordBytes) {
        this.section = section;
        this.recordBytes = recordBytes;
    }

    public int size() {
        return size;
    }

    /** Not to be changed. */
    public byte[] array() {
        return array;
    }

    /** The whole field of the name in a bone's or a morph's record. */
    public byte[] nameAt(int offset) {
        return Arrays.copyOfRange(array, offset, offset + NAME_BYTES);
    }

    /** The same bytes as {@link #array()}, to be read by absolute offsets only. */
    public ByteBuffer bytes() {
        return bytes;
    }

    /** Where a key's record starts in {@link #bytes}. */
    public int offset(int index) {
        return start + index * recordBytes;
    }

    /** A cursor over one record. */
    public ByteBuffer record(int index) {
        return ByteBuffer.wrap(array, offset(index), recordBytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public void borrow(byte[] file, int firstRecord, int count) {
        array = file;
        bytes = littleEndian(file);
        start = firstRecord;
        size = count;
        borrowed = true;
    }

    public void add(byte[] record) {
        if (borrowed || offset(size) == bytes.capacity()) {
            own(Math.max(16, size + size / 2));
        }
        set(size++, record);
    }

    public void set(int index, byte[] record) {
        if (borrowed) {
            own(size);
        }
        System.arraycopy(record, 0, array, offset(index), recordBytes);
    }

    public void clear() {
        size = 0;
        own(0);
    }

    private void own(int capacity) {
        byte[] owned = new byte[Math.multiplyExact(capacity, recordBytes)];
        System.arraycopy(array, start, owned, 0, size * recordBytes);
        array = owned;
        bytes = littleEndian(owned);
        start = 0;
        borrowed = false;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
