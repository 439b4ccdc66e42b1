package dev.karakuri.mmd.internal.write;

import dev.karakuri.assets.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Writes little-endian values to a stream, through a buffer that {@link #flush} empties. */
public final class ByteWriter {
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 13).order(ByteOrder.LITTLE_ENDIAN);
    private final OutputStream out;

    ByteWriter(OutputStream out) {
        this.out = out;
    }

    /** What {@code contents} writes, in memory. */
    public static byte[] collect(AtomicFile.Contents contents) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            contents.writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    void u8(int value) throws IOException {
        room(1).put((byte) value);
    }

    void flag(boolean value) throws IOException {
        u8(value ? 1 : 0);
    }

    void u16(int value) throws IOException {
        room(2).putShort((short) value);
    }

    void i32(int value) throws IOException {
        room(4).putInt(value);
    }

    void f32(float value) throws IOException {
        room(4).putFloat(value);
    }

    void floats(float[] values, int offset, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            f32(values[offset + i]);
        }
    }

    void vector(Vector3fc value) throws IOException {
        room(12).putFloat(value.x()).putFloat(value.y()).putFloat(value.z());
    }

    void vector(Vector4fc value) throws IOException {
        room(16).putFloat(value.x()).putFloat(value.y()).putFloat(value.z()).putFloat(value.w());
    }

    void bytes(byte[] bytes, int offset, int length) throws IOException {
        if (length > buffer.capacity()) {
            flush();
            out.write(bytes, offset, length);
        } else {
            room(length).put(bytes, offset, length);
        }
    }

    /** Writes exactly {@code width} bytes: these, cut or padded with NULs. */
    void field(byte[] bytes, int width) throws IOException {
        bytes(Arrays.copyOf(bytes, width), 0, width);
    }

    void flush() throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
    }

    private ByteBuffer room(int count) throws IOException {
        if (buffer.remaining() < count) {
            flush();
        }
        return buffer;
    }
}
