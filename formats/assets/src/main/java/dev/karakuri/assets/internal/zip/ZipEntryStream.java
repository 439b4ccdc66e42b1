package dev.karakuri.assets.internal.zip;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.internal.stream.Streams;
import dev.karakuri.assets.spi.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** The bytes of one entry of a zip. It fails as soon as they outgrow their declared size. */
final class ZipEntryStream extends InputStream {
    private static final int STORED = 0;
    private static final int DEFLATED = 8;
    private static final int HEADER = 0x04034b50;
    private static final int HEADER_BYTES = 30;

    private final ZipDirectory.Entry entry;
    private final String file;
    private final Inflater inflater = new Inflater(true);
    private final InputStream data;
    private final CRC32 crc = new CRC32();
    private long left;

    private ZipEntryStream(InputStream packed, ZipDirectory.Entry entry, String file) {
        this.entry = entry;
        this.file = file;
        int bufferBytes = (int) Math.min(entry.packedSize + 1, 1 << 14);
        this.data = entry.method == DEFLATED ? new InflaterInputStream(packed, inflater, bufferBytes) : packed;
        this.left = entry.size;
    }

    static InputStream open(ZipDirectory.Storage storage, long length, ZipDirectory.Entry entry, String file)
            throws IOException {
        if (entry.encrypted) {
            throw new AssetException(file, "", "is protected by a password; unpack the zip first");
        }
        if (entry.method != STORED && entry.method != DEFLATED) {
            throw new AssetException(
                    file, "", "uses compression method " + entry.method + ", not deflate; unpack the zip first");
        }
        if (entry.size > Limits.FILE_BYTES) {
            throw new AssetException(
                    file,
                    "",
                    "inflates to " + entry.size + " bytes, past the limit of " + (Limits.FILE_BYTES >> 20) + " MiB");
        }
        long ratio = entry.method == STORED ? 1 : Limits.DEFLATE_RATIO;
        if (entry.packedSize > length - entry.offset || entry.size > entry.packedSize * ratio) {
            throw new AssetException(file, "", "declares " + entry.size + " bytes, more than the zip can hold");
        }
        InputStream in = storage.from(entry.offset);
        try {
            ByteBuffer header = ByteBuffer.wrap(Streams.next(in, HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
            if (header.limit() < HEADER_BYTES || header.getInt(0) != HEADER) {
                throw new AssetException(file, "byte " + entry.offset, "the entry's header is damaged");
            }
            Streams.next(in, header.getChar(26) + header.getChar(28));
            return new ZipEntryStream(in, entry, file);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] dest, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        try {
            if (left == 0) {
                checkEnd();
                return -1;
            }
            int read = data.read(dest, offset, (int) Math.min(length, left));
            if (read < 0) {
                throw new AssetException(file, "", "is shorter than its declared size of " + entry.size + " bytes");
            }
            crc.update(dest, offset, read);
            left -= read;
            return read;
        } catch (ZipException | EOFException e) {
            throw new AssetException(file, "byte " + (entry.size - left), "the compressed data is damaged", e);
        }
    }

    private void checkEnd() throws IOException {
        if (entry.method == DEFLATED && data.read() >= 0) {
            throw new AssetException(file, "", "inflates past its declared size of " + entry.size + " bytes");
        }
        if ((int) crc.getValue() != entry.crc) {
            throw new AssetException(file, "", "is damaged: its checksum does not match");
        }
    }

    /** The declared bytes that are left, so that a reader can check and allocate once. */
    @Override
    public int available() {
        return (int) left;
    }

    @Override
    public void close() throws IOException {
        inflater.end();
        data.close();
    }
}
