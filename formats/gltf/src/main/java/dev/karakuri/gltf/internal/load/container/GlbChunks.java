package dev.karakuri.gltf.internal.load.container;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import org.jspecify.annotations.Nullable;

/** The JSON of a file, and the binary chunk that a GLB may have. */
record GlbChunks(ByteRange json, @Nullable ByteRange binary) {
    static final String MAGIC = "glTF";
    static final int JSON_LENGTH_AT = 12;
    static final int JSON_AT = 20;

    private static final int CHUNK_HEADER = 8;

    /** Splits a GLB. Any other file is all JSON. */
    static GlbChunks of(byte[] bytes, String file) throws AssetException {
        ByteRange all = new ByteRange(bytes);
        if (!Bytes.matches(bytes, 0, MAGIC)) {
            return new GlbChunks(all, null);
        }
        if (bytes.length < JSON_AT) {
            throw new AssetException(file, "byte " + bytes.length, "the file is cut short in its header");
        }
        int version = all.buffer().getInt(4);
        if (version != 2) {
            throw new AssetException(file, "byte 4", Extensions.wrongVersion(Integer.toString(version)));
        }
        if (!Bytes.matches(bytes, JSON_AT - 4, "JSON")) {
            throw new AssetException(file, "byte " + JSON_LENGTH_AT, "the first chunk is not JSON");
        }
        ByteRange json = chunk(all, JSON_LENGTH_AT, file);
        int next = JSON_AT + json.length;
        boolean binary = Bytes.matches(bytes, next + 4, "BIN\0");
        long declared = all.buffer().getInt(8) & 0xFFFFFFFFL;
        // Some exporters get the total wrong, so it only counts where the chunks cannot tell.
        if (!binary && declared > bytes.length) {
            throw new AssetException(
                    file, "byte " + bytes.length, "the file is cut short: it should have " + declared + " bytes");
        }
        return new GlbChunks(withoutPadding(json), binary ? chunk(all, next, file) : null);
    }

    private static ByteRange chunk(ByteRange all, int at, String file) throws AssetException {
        long length = all.buffer().getInt(at) & 0xFFFFFFFFL;
        int left = all.length - at - CHUNK_HEADER;
        if (length > left) {
            throw new AssetException(
                    file, "byte " + at, "the file is cut short: a chunk of " + length + " bytes has only " + left);
        }
        return all.part(at + CHUNK_HEADER, (int) length);
    }

    /** The padding should be spaces, but old exporters wrote zeros. */
    private static ByteRange withoutPadding(ByteRange json) {
        int length = json.length;
        while (length > 0 && json.array[json.offset + length - 1] == 0) {
            length--;
        }
        return json.part(0, length);
    }
}
