package dev.karakuri.assets.internal.zip;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.internal.stream.ReadFailures;
import dev.karakuri.assets.internal.stream.Streams;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.UnreadFormats;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/**
 * The table of contents of a zip (PKWARE's APPNOTE, section 4.3). The JDK's {@code ZipFile} hides the bytes of names,
 * which are needed to tell their code page, and cannot read a zip that is not a file.
 */
final class ZipDirectory {
    private static final int END = 0x06054b50;
    private static final int END_BYTES = 22;
    private static final int LOCATOR_64 = 0x07064b50;
    private static final int LOCATOR_64_BYTES = 20;
    private static final int ENTRY = 0x02014b50;
    private static final int ENTRY_BYTES = 46;
    private static final int EXTRA_64 = 0x0001;
    private static final int EXTRA_UNICODE_NAME = 0x7075;
    private static final long SEE_EXTRA_64 = 0xFFFFFFFFL;

    /** The bytes of a zip, from any offset to their end. */
    interface Storage {
        InputStream from(long offset) throws IOException;
    }

    /** One file or folder. Sizes are as declared. */
    static final class Entry {
        byte[] name = {};
        boolean utf8;
        boolean encrypted;
        int method;
        int crc;
        long packedSize;
        long size;
        long offset;
    }

    private ZipDirectory() {}

    static List<Entry> read(Storage storage, long length, String file) throws IOException {
        int tailLength = (int) Math.min(length, LOCATOR_64_BYTES + END_BYTES + 0xFFFF);
        try {
            ByteBuffer tail = slice(storage, length - tailLength, tailLength);
            int end = tailLength - END_BYTES;
            while (end >= 0 && tail.getInt(end) != END) {
                end--;
            }
            if (end < 0) {
                try (InputStream start = storage.from(0)) {
                    UnreadFormats.refuse(Streams.next(start, UnreadFormats.HEAD_BYTES), file);
                }
                throw new AssetException(file, "", "the zip is cut short: its table of contents is missing");
            }
            long size = Integer.toUnsignedLong(tail.getInt(end + 12));
            long offset = Integer.toUnsignedLong(tail.getInt(end + 16));
            if (end >= LOCATOR_64_BYTES && tail.getInt(end - LOCATOR_64_BYTES) == LOCATOR_64) {
                ByteBuffer end64 = slice(storage, tail.getLong(end - 12), 56);
                size = end64.getLong(40);
                offset = end64.getLong(48);
            }
            if (size < 0 || offset < 0 || size > length - offset) {
                throw damaged(file);
            }
            if (size > Limits.ZIP_DIRECTORY_BYTES) {
                throw ReadFailures.tooLarge(file + ": the zip's table of contents", Limits.ZIP_DIRECTORY_BYTES);
            }
            return entries(slice(storage, offset, (int) size), length, file);
        } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException e) {
            throw damaged(file);
        }
    }

    private static List<Entry> entries(ByteBuffer table, long length, String file) throws AssetException {
        List<Entry> entries = new ArrayList<>();
        int at = 0;
        while (at < table.limit()) {
            if (table.getInt(at) != ENTRY) {
                throw damaged(file);
            }
            if (entries.size() == Limits.ZIP_ENTRIES) {
                throw new AssetException(file, "", "has more than the limit of " + Limits.ZIP_ENTRIES + " entries");
            }
            Entry entry = new Entry();
            entry.encrypted = (table.getChar(at + 8) & 1) != 0;
            entry.utf8 = (table.getChar(at + 8) & 0x800) != 0;
            entry.method = table.getChar(at + 10);
            entry.crc = table.getInt(at + 16);
            entry.packedSize = Integer.toUnsignedLong(table.getInt(at + 20));
            entry.size = Integer.toUnsignedLong(table.getInt(at + 24));
            entry.offset = Integer.toUnsignedLong(table.getInt(at + 42));
            entry.name = new byte[table.getChar(at + 28)];
            table.position(at + ENTRY_BYTES);
            table.get(entry.name);
            int extras = at + ENTRY_BYTES + entry.name.length;
            int extrasLength = table.getChar(at + 30);
            byte[] extraBytes = new byte[extrasLength];
            table.get(extraBytes);
            readExtras(extraBytes, entry);
            if (entry.size < 0 || entry.packedSize < 0 || entry.offset < 0 || entry.offset > length) {
                throw damaged(file);
            }
            entries.add(entry);
            at = extras + extrasLength + table.getChar(at + 32);
        }
        return entries;
    }

    private static void readExtras(byte[] bytes, Entry entry) {
        ByteBuffer extras = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        while (extras.remaining() >= 4) {
            int kind = extras.getChar();
            int size = extras.getChar();
            if (size > extras.remaining()) {
                return;
            }
            int next = extras.position() + size;
            if (kind == EXTRA_64) {
                entry.size = entry.size == SEE_EXTRA_64 ? extras.getLong() : entry.size;
                entry.packedSize = entry.packedSize == SEE_EXTRA_64 ? extras.getLong() : entry.packedSize;
                entry.offset = entry.offset == SEE_EXTRA_64 ? extras.getLong() : entry.offset;
            } else if (kind == EXTRA_UNICODE_NAME && size > 5) {
                CRC32 ofPlainName = new CRC32();
                ofPlainName.update(entry.name);
                if (extras.getInt(extras.position() + 1) == (int) ofPlainName.getValue()) {
                    int start = extras.position();
                    entry.name = Arrays.copyOfRange(bytes, start + 5, start + size);
                    entry.utf8 = true;
                }
            }
            extras.position(next);
        }
    }

    private static ByteBuffer slice(Storage storage, long offset, int length) throws IOException {
        try (InputStream in = storage.from(offset)) {
            return ByteBuffer.wrap(Streams.next(in, length)).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    private static AssetException damaged(String file) {
        return new AssetException(file, "", "the zip's table of contents is damaged");
    }
}
