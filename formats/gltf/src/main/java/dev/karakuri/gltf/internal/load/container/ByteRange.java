package dev.karakuri.gltf.internal.load.container;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A run of bytes in an array, which is shared and never changed. */
public final class ByteRange {
    public static final ByteRange EMPTY = new ByteRange(new byte[0]);

    public final byte[] array;
    public final int offset;
    public final int length;

    public ByteRange(byte[] array) {
        this(array, 0, array.length);
    }

    private ByteRange(byte[] array, int offset, int length) {
        this.array = array;
        this.offset = offset;
        this.length = length;
    }

    /** The part that {@code owner} asks for, or a failure that names it. */
    public ByteRange part(long start, long count, JsonTree owner) throws AssetException {
        if (start < 0 || count < 0 || start + count > length) {
            throw owner.error("needs bytes " + start + " to " + (start + count) + " of data that has " + length);
        }
        return part((int) start, (int) count);
    }

    /** A little-endian view whose positions are those of the array. */
    public ByteBuffer buffer() {
        return ByteBuffer.wrap(array, offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    public byte[] copy() {
        return Arrays.copyOfRange(array, offset, offset + length);
    }

    ByteRange part(int start, int count) {
        return new ByteRange(array, offset + start, count);
    }
}
