package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Unpacks a compressed {@code .x} file. After its header come its whole size, and blocks: each has its unpacked and its
 * packed size, {@code CK}, and a deflate stream that may refer to the block before.
 */
final class MsZip {
    private static final int SIZES_BYTES = 2 * Short.BYTES;
    private static final short MARK = 'K' << 8 | 'C';

    private MsZip() {}

    /** The first {@code header} bytes as they are, and the rest unpacked. */
    static byte[] unpack(byte[] bytes, int header, String file) throws AssetException {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int at = header + Integer.BYTES;
        if (at > bytes.length) {
            throw cutShort(file, bytes.length);
        }
        int declared = in.getInt(header);
        if (declared < 0 || declared > MmdLimits.ACCESSORY_BYTES) {
            throw Bytes.tooLarge(file, MmdLimits.ACCESSORY_BYTES);
        }
        byte[] out = Arrays.copyOf(bytes, header);
        int length = header;
        int previous = 0;
        while (length < declared) {
            int data = at + SIZES_BYTES + Short.BYTES;
            int end = data > bytes.length ? data : at + SIZES_BYTES + (in.getShort(at + Short.BYTES) & 0xFFFF);
            if (end > bytes.length) {
                throw cutShort(file, bytes.length);
            }
            int size = in.getShort(at) & 0xFFFF;
            if (out.length < length + size) {
                out = Arrays.copyOf(out, Math.max(length + size, Math.min(2 * length, declared)));
            }
            boolean sound = size > 0 && end > data && in.getShort(data - Short.BYTES) == MARK;
            // An inflater of raw data may ask for one byte past its stream.
            if (!sound || !inflate(Arrays.copyOfRange(bytes, data, end + 1), out, length, size, previous)) {
                throw new AssetException(file, "byte " + at, "a compressed block is damaged");
            }
            length += size;
            previous = size;
            at = end;
        }
        return out.length == length ? out : Arrays.copyOf(out, length);
    }

    private static boolean inflate(byte[] block, byte[] out, int start, int size, int history) {
        Inflater inflater = new Inflater(true);
        try {
            if (history > 0) {
                inflater.setDictionary(out, start - history, history);
            }
            inflater.setInput(block);
            return inflater.inflate(out, start, size) == size;
        } catch (DataFormatException e) {
            return false;
        } finally {
            inflater.end();
        }
    }

    private static AssetException cutShort(String file, int length) {
        return new AssetException(file, "byte " + length, "the compressed file is cut short");
    }
}
