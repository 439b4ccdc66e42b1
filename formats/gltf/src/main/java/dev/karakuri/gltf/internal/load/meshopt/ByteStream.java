package dev.karakuri.gltf.internal.load.meshopt;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.container.ByteRange;

/** Reads a compressed stream from its front, with a tail set aside, and fails at its end. */
final class ByteStream {
    private final byte[] bytes;
    private final JsonTree owner;
    private int at;
    private int end;

    ByteStream(ByteRange range, JsonTree owner) {
        this.bytes = range.array;
        this.owner = owner;
        at = range.offset;
        end = range.offset + range.length;
    }

    int next() throws AssetException {
        return bytes[skip(1)] & 0xFF;
    }

    /** A number of seven bits a byte, lowest first. */
    int nextVariable() throws AssetException {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            int part = next();
            value |= (part & 0x7F) << shift;
            if (part < 0x80) {
                return value;
            }
        }
        throw damaged();
    }

    /** Passes over {@code count} bytes, and returns where they start, for {@link #get}. */
    int skip(int count) throws AssetException {
        if (count > end - at) {
            throw damaged();
        }
        at += count;
        return at - count;
    }

    /** Takes {@code count} bytes off the end, and returns where they start. */
    int tail(int count) throws AssetException {
        if (count > end - at) {
            throw damaged();
        }
        end -= count;
        return end;
    }

    int get(int position) {
        return bytes[position] & 0xFF;
    }

    void requireEnd() throws AssetException {
        if (at != end) {
            throw damaged();
        }
    }

    AssetException damaged() {
        return owner.error("the compressed data is damaged");
    }

    /** A signed number that was stored with its sign in the lowest bit. */
    static int unzigzag(int value) {
        return (value >>> 1) ^ -(value & 1);
    }
}
