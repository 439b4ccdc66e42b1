package dev.karakuri.assets;

import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Reads PNG, JPEG, BMP, TGA, DDS, GIF, WebP and TIFF, told apart by content and never by name, and writes PNG. Values
 * are kept as stored, with no gamma applied. An image may have 32,768 pixels a side and 8192 x 8192 in all. Every
 * method may be called from any thread.
 */
public final class Images {
    private Images() {}

    /** Reads an image file. */
    public static ArgbImage load(Path file) throws AssetException {
        return load(Bytes.sourceOf(file), Bytes.nameOf(file));
    }

    /** Reads the image of exactly this name. */
    public static ArgbImage load(AssetSource source, String name) throws AssetException {
        ImageDecoder.formatOf(Bytes.head(source, name, ImageFormat.HEAD_BYTES), source.describe(name));
        return decode(Bytes.read(source, name, Limits.IMAGE_BYTES), source.describe(name));
    }

    /** Decodes the bytes of an image file, which messages call {@code name}. Of an animation, the first frame. */
    public static ArgbImage decode(byte[] bytes, String name) throws AssetException {
        return ImageDecoder.decode(bytes, name);
    }

    /** The image as an 8-bit RGBA PNG. */
    public static byte[] encodePng(ArgbImage image) {
        return encode(image, new DirectColorModel(32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000));
    }

    /** The image as an 8-bit RGB PNG; its alpha is ignored. */
    public static byte[] encodeOpaquePng(ArgbImage image) {
        return encode(image, new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF));
    }

    private static byte[] encode(ArgbImage image, DirectColorModel model) {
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
}
