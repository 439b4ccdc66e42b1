package dev.karakuri.gdx.internal.image;

import com.badlogic.gdx.graphics.Pixmap;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** PNG, JPEG, BMP and GIF through {@link Pixmap}. */
public final class PixmapCodec implements ImageCodec {
    private record Size(long width, long height) {}

    @Override
    public ArgbImage decode(byte[] bytes, String name) throws AssetException {
        ImageFormat format = ImageFormat.of(bytes);
        if (format == null) {
            throw new AssetException(name, "", "not a PNG, JPEG, BMP or GIF image");
        }
        try {
            Size size = declaredSize(format, ByteBuffer.wrap(bytes), name);
            if (Math.max(size.width, size.height) > Limits.IMAGE_SIDE
                    || size.width * size.height > Limits.IMAGE_PIXELS) {
                throw new AssetException(
                        name,
                        "",
                        "the image is " + size.width + "x" + size.height + " pixels, past the limit of "
                                + Limits.IMAGE_SIDE + " a side and 8192x8192 in all");
            }
            Pixmap pixmap = new Pixmap(bytes, 0, bytes.length);
            try {
                return argb(pixmap);
            } finally {
                pixmap.dispose();
            }
        } catch (RuntimeException e) {
            // Each backend reports a bad file with an exception of its own.
            throw new AssetException(
                    name, "", "the " + format + " image is damaged, or of a kind that libGDX does not decode", e);
        }
    }

    /** What the header says, since a pixmap allocates before anything can be asked of it. */
    private static Size declaredSize(ImageFormat format, ByteBuffer file, String name) throws AssetException {
        file.order(
                format == ImageFormat.PNG || format == ImageFormat.JPEG
                        ? ByteOrder.BIG_ENDIAN
                        : ByteOrder.LITTLE_ENDIAN);
        return switch (format) {
            case PNG -> new Size(file.getInt(16) & 0xFFFFFFFFL, file.getInt(20) & 0xFFFFFFFFL);
            case GIF -> new Size(file.getChar(6), file.getChar(8));
            case BMP ->
                file.getInt(14) == 12
                        ? new Size(file.getChar(18), file.getChar(20))
                        : new Size(Math.abs((long) file.getInt(18)), Math.abs((long) file.getInt(22)));
            case JPEG -> jpegSize(file);
            default ->
                throw new AssetException(name, "", format + " is not decoded on this platform; save it as PNG or JPEG");
        };
    }

    /** Walks the segments as far as the start of the frame. */
    private static Size jpegSize(ByteBuffer file) {
        int at = 2;
        while (true) {
            int marker = file.get(at + 1) & 0xFF;
            if (file.get(at) != (byte) 0xFF || marker == 0xFF) {
                at++;
            } else if (marker >= 0xC0 && marker <= 0xC2) {
                return new Size(file.getChar(at + 7), file.getChar(at + 5));
            } else {
                at += 2 + file.getChar(at + 2);
            }
        }
    }

    /** A decoded pixmap has one byte for each channel of the file. It calls a lone grey channel alpha. */
    private static ArgbImage argb(Pixmap pixmap) {
        int channels = switch (pixmap.getFormat()) {
            case RGBA8888 -> 4;
            case RGB888 -> 3;
            case LuminanceAlpha -> 2;
            default -> 1;
        };
        int width = pixmap.getWidth();
        int[] pixels = new int[width * pixmap.getHeight()];
        byte[] row = new byte[channels * width];
        ByteBuffer bytes = pixmap.getPixels();
        int step = channels < 3 ? 0 : 1;
        for (int start = 0; start < pixels.length; start += width) {
            bytes.get(row);
            for (int x = 0, at = 0; x < width; x++, at += channels) {
                int alpha = channels % 2 == 0 ? row[at + channels - 1] : 0xFF;
                pixels[start + x] = alpha << 24
                        | (row[at] & 0xFF) << 16
                        | (row[at + step] & 0xFF) << 8
                        | (row[at + 2 * step] & 0xFF);
            }
        }
        return ArgbImage.wrap(width, pixmap.getHeight(), pixels);
    }
}
