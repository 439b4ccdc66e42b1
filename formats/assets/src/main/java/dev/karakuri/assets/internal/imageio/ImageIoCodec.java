package dev.karakuri.assets.internal.imageio;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.internal.image.ImageChecks;
import dev.karakuri.assets.internal.stream.ReadFailures;
import dev.karakuri.assets.internal.stream.Streams;
import dev.karakuri.assets.spi.ImageFormat;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** ImageIO within our limits. It is the only way into this package, and {@code platform/web} replaces it by name. */
public final class ImageIoCodec {
    static {
        PlugIns.register();
    }

    private ImageIoCodec() {}

    public static ArgbImage decode(byte[] bytes, String file) throws AssetException {
        ImageFormat format = ImageChecks.formatOf(bytes, file);
        try {
            ArgbImage image = read(format, bytes, file);
            return format == ImageFormat.PNG ? withGreyKey(image, bytes) : image;
        } catch (AssetException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The decoders answer damage with whatever their arithmetic happens to throw.
            throw e.getCause() instanceof OutOfMemoryError
                    ? ReadFailures.outOfMemory(file, e)
                    : new AssetException(
                            file, "", "the " + format + " image is damaged, cut short or of a rare kind", e);
        }
    }

    /** The image as an 8-bit PNG, with or without its alpha. */
    public static byte[] encodePng(ArgbImage image, boolean alpha) {
        DirectColorModel model = new DirectColorModel(alpha ? 32 : 24, 0xFF0000, 0xFF00, 0xFF, alpha ? 0xFF000000 : 0);
        DataBufferInt pixels = new DataBufferInt(image.pixels(), image.pixels().length);
        WritableRaster raster =
                Raster.createPackedRaster(pixels, image.width(), image.height(), image.width(), model.getMasks(), null);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(new BufferedImage(model, raster, false, null), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static ArgbImage read(ImageFormat format, byte[] bytes, String file) throws IOException {
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.name());
        if (!readers.hasNext()) {
            throw new AssetException(file, "", "no ImageIO plug-in for " + format + " is on the class path");
        }
        ImageReader reader = readers.next();
        try (ImageInputStream in = new ArrayInput(bytes)) {
            reader.setInput(in, false, true);
            ImageChecks.checkSize(format, reader.getWidth(0), reader.getHeight(0), bytes.length, file);
            return Rasters.toArgb(reader.read(0));
        } finally {
            reader.dispose();
        }
    }

    /** Below 8 bits, ImageIO compares a grey PNG's transparent value with samples that it has already scaled. */
    private static ArgbImage withGreyKey(ArgbImage image, byte[] png) {
        int depth = png[24];
        if (png[25] != 0 || depth >= 8) {
            return image;
        }
        ByteBuffer chunks = ByteBuffer.wrap(png);
        for (long at = 8; at + 10 <= png.length; at += 12 + Integer.toUnsignedLong(chunks.getInt((int) at))) {
            if (Streams.matches(png, (int) at + 4, "tRNS")) {
                int key = chunks.getChar((int) at + 8) * 255 / ((1 << depth) - 1);
                int[] pixels = image.pixels();
                Arrays.setAll(pixels, i -> (pixels[i] & 0xFF) == key ? pixels[i] & 0xFFFFFF : pixels[i] | 0xFF000000);
                break;
            }
        }
        return image;
    }

    /** ImageIO's own streams copy their input to a cache, and do not tell a decoder how long it is. */
    private static final class ArrayInput extends ImageInputStreamImpl {
        private final byte[] bytes;

        ArrayInput(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() {
            bitOffset = 0;
            return streamPos < bytes.length ? bytes[(int) streamPos++] & 0xFF : -1;
        }

        @Override
        public int read(byte[] dest, int offset, int length) {
            bitOffset = 0;
            if (streamPos >= bytes.length) {
                return length == 0 ? 0 : -1;
            }
            int count = (int) Math.min(length, bytes.length - streamPos);
            System.arraycopy(bytes, (int) streamPos, dest, offset, count);
            streamPos += count;
            return count;
        }

        @Override
        public long length() {
            return bytes.length;
        }
    }
}
