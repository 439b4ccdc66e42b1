package dev.karakuri.mmd.internal.read;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Problem;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.names.NameFields;
import dev.karakuri.mmd.internal.sections.MmdLimits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A cursor over little-endian bytes, whose failures name the file, the offset and the section. */
final class ByteReader {
    private final byte[] bytes;
    private final ByteBuffer buffer;
    private final String file;
    private String section = "header";
    private int position;
    private int recordStart;
    private boolean ranOut;

    /** Reads one part of a file. */
    interface Part<T> {
        T read() throws AssetException;
    }

    /** Reads some sections of a file. */
    interface Sections {
        void read() throws AssetException;
    }

    ByteReader(byte[] bytes, String file) {
        this.bytes = bytes;
        this.buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        this.file = file;
    }

    int position() {
        return position;
    }

    int remaining() {
        return bytes.length - position;
    }

    /** Names what is read next, such as {@code "vertices"}. */
    void enter(String name) {
        section = name;
        startRecord();
    }

    /** Marks all before the cursor as whole. */
    void startRecord() {
        recordStart = position;
    }

    /** Whether a read has failed for want of bytes. */
    boolean ranOut() {
        return ranOut;
    }

    /** Passes {@code count} bytes, and returns the offset of the first. */
    int take(long count) throws AssetException {
        if (count > remaining()) {
            ranOut = true;
            throw new AssetException(file, "byte " + bytes.length, "the file is cut short in its " + section);
        }
        int start = position;
        position += (int) count;
        return start;
    }

    int u8() throws AssetException {
        return bytes[take(1)] & 0xFF;
    }

    int u16() throws AssetException {
        return buffer.getChar(take(2));
    }

    int i32() throws AssetException {
        return buffer.getInt(take(4));
    }

    float f32() throws AssetException {
        return buffer.getFloat(take(4));
    }

    int signed(int width) throws AssetException {
        return width == 1 ? (byte) u8() : width == 2 ? (short) u16() : i32();
    }

    int unsigned(int width) throws AssetException {
        return width == 1 ? u8() : width == 2 ? u16() : i32();
    }

    int[] unsigned(int width, int count) throws AssetException {
        int start = take((long) width * count);
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            int at = start + i * width;
            values[i] = width == 1 ? bytes[at] & 0xFF : width == 2 ? buffer.getChar(at) : buffer.getInt(at);
        }
        return values;
    }

    void floats(int count, float[] dest, int offset) throws AssetException {
        int start = take(4L * count);
        for (int i = 0; i < count; i++) {
            dest[offset + i] = buffer.getFloat(start + 4 * i);
        }
    }

    /** Three floats. Most of a file is such, and a loop costs more than reading them. */
    void triple(float[] dest, int offset) throws AssetException {
        int start = take(12);
        dest[offset] = buffer.getFloat(start);
        dest[offset + 1] = buffer.getFloat(start + 4);
        dest[offset + 2] = buffer.getFloat(start + 8);
    }

    /** A vertex's position, normal and UV. */
    void surface(float[] dest, int offset) throws AssetException {
        int start = take(32);
        pair(start, dest, offset);
        pair(start + 8, dest, offset + 2);
        pair(start + 16, dest, offset + 4);
        pair(start + 24, dest, offset + 6);
    }

    private void pair(int at, float[] dest, int offset) {
        long bits = buffer.getLong(at);
        dest[offset] = Float.intBitsToFloat((int) bits);
        dest[offset + 1] = Float.intBitsToFloat((int) (bits >>> 32));
    }

    void vector(Vector3f dest) throws AssetException {
        dest.set(f32(), f32(), f32());
    }

    void vector(Vector4f dest) throws AssetException {
        dest.set(f32(), f32(), f32(), f32());
    }

    byte[] field(int width) throws AssetException {
        return NameFields.bytes(bytes, take(width), width);
    }

    /** A text that follows its length in bytes. */
    String text(Charset charset) throws AssetException {
        int length = count("bytes of text", MmdLimits.TEXT_BYTES);
        return new String(bytes, take(length), length, charset);
    }

    /** A 32-bit count that is within {@code limit}. */
    int count(String things, int limit) throws AssetException {
        int count = i32();
        if (count < 0 || count > limit) {
            throw error(
                    4, "declares " + Integer.toUnsignedString(count) + " " + things + ", past the limit of " + limit);
        }
        return count;
    }

    /** A count for which memory may be set aside: the file has {@code leastBytes} left for each. */
    int count(String things, int limit, int leastBytes) throws AssetException {
        int count = count(things, limit);
        if ((long) count * leastBytes > remaining()) {
            ranOut = true;
            throw error(
                    4,
                    "the file is cut short or damaged: " + count + " " + things + " cannot fit in the " + remaining()
                            + " bytes left");
        }
        return count;
    }

    /** A 32-bit count of things that the file has room for; else it counts as cut short. */
    int fitting(int bytesEach) throws AssetException {
        long count = Integer.toUnsignedLong(i32());
        position = take(count * bytesEach);
        return (int) count;
    }

    /** Reads a section that is a 32-bit count and that many parts. */
    <T> void list(String things, Part<T> part, List<T> dest) throws AssetException {
        enter(things);
        records(count(things, MmdLimits.PARTS), part, dest);
    }

    /** Reads the records of a section. */
    <T> void records(int count, Part<T> part, List<T> dest) throws AssetException {
        for (int i = 0; i < count; i++) {
            startRecord();
            dest.add(part.read());
        }
    }

    /** Reads a list inside a record. */
    <T> void repeat(int count, Part<T> part, List<T> dest) throws AssetException {
        for (int i = 0; i < count; i++) {
            dest.add(part.read());
        }
    }

    /**
     * Whether another section follows, in a file that may end here. Old exporters leave junk at the end instead, which
     * shows by a count that is past the limit and that the bytes left cannot hold; that is passed over with a warning.
     */
    boolean hasSection(int limit, int leastBytes, RepairLog repairs) {
        if (remaining() >= 4) {
            long count = Integer.toUnsignedLong(buffer.getInt(position));
            if (count > limit && count * leastBytes > remaining()) {
                skipJunk(repairs);
            }
        }
        return remaining() > 0;
    }

    /** Passes all that is left, with a warning unless it is padding. */
    void skipJunk(RepairLog repairs) {
        if (IntStream.range(position, bytes.length).anyMatch(at -> bytes[at] != 0)) {
            repairs.add(Problem.warning(
                    "trailing-junk",
                    "the " + remaining() + " bytes from offset " + position
                            + " are no part of the format; ignored them"));
        }
        position = bytes.length;
    }

    /** Whether a line of text may follow in a field of this width: it ends within that, and has no control character. */
    boolean mayStartText(int width) {
        byte[] text = NameFields.bytes(bytes, position, Math.min(width, remaining()));
        return text.length < width && IntStream.range(0, text.length).noneMatch(at -> (text[at] & 0xFF) < ' ');
    }

    /** The next byte, which stays unread; 0 at the end. */
    int peek() {
        return remaining() > 0 ? bytes[position] & 0xFF : 0;
    }

    /** Reads sections that an asset can do without. If the file ends inside them, that is only a warning. */
    void dispensable(Sections sections, RepairLog repairs) throws AssetException {
        try {
            sections.read();
        } catch (AssetException e) {
            if (!ranOut) {
                throw e;
            }
            repairs.add(Problem.warning(
                    "truncated",
                    "the file is cut short at byte offset " + bytes.length + ", in its " + section
                            + "; kept all that can be used. The last whole record ends at offset " + recordStart));
        }
    }

    /** A failure of the field of {@code width} bytes that was just read. */
    AssetException error(int width, String reason) {
        return new AssetException(file, "byte " + (position - width), reason);
    }
}
