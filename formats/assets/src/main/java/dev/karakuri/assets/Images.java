package dev.karakuri.assets;

import dev.karakuri.assets.internal.image.BmpDecoder;
import dev.karakuri.assets.internal.image.DdsDecoder;
import dev.karakuri.assets.internal.image.ImageChecks;
import dev.karakuri.assets.internal.image.TgaDecoder;
import dev.karakuri.assets.internal.imageio.ImageIoCodec;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.UnreadFormats;
import java.nio.file.Path;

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

    /** Reads the image of exactly this name, with the source's codec. */
    public static ArgbImage load(AssetSource source, String name) throws AssetException {
        String file = source.describe(name);
        ImageChecks.formatOf(Bytes.head(source, name, UnreadFormats.HEAD_BYTES), file);
        return decode(Bytes.read(source, name, Limits.IMAGE_BYTES), file, source.imageCodec());
    }

    /** Decodes the bytes of an image file, which messages call {@code name}. Of an animation, the first frame. */
    public static ArgbImage decode(byte[] bytes, String name) throws AssetException {
        return decode(bytes, name, ImageCodec.imageIo());
    }

    /** The same, with {@code codec} for whatever is not DDS, TGA or 32-bit BMP. */
    public static ArgbImage decode(byte[] bytes, String name, ImageCodec codec) throws AssetException {
        ImageFormat format = ImageChecks.formatOf(bytes, name);
        try {
            return switch (format) {
                case DDS -> DdsDecoder.decode(bytes, name);
                case TGA -> TgaDecoder.decode(bytes, name);
                case BMP -> BmpDecoder.accepts(bytes) ? BmpDecoder.decode(bytes, name) : codec.decode(bytes, name);
                default -> codec.decode(bytes, name);
            };
        } catch (OutOfMemoryError e) {
            throw Bytes.outOfMemory(name, e);
        }
    }

    /** The image as an 8-bit RGBA PNG. It needs the desktop's ImageIO. */
    public static byte[] encodePng(ArgbImage image) {
        return ImageIoCodec.encodePng(image, true);
    }

    /** The image as an 8-bit RGB PNG; its alpha is ignored. It needs the desktop's ImageIO. */
    public static byte[] encodeOpaquePng(ArgbImage image) {
        return ImageIoCodec.encodePng(image, false);
    }
}
