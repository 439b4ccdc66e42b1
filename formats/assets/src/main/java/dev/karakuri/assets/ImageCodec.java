package dev.karakuri.assets;

import dev.karakuri.assets.internal.imageio.ImageIoCodec;

/**
 * A platform's decoder of PNG, JPEG and the other common image formats. DDS, TGA and 32-bit BMP never reach it, since
 * {@link Images} decodes those itself on every platform. A reader takes the codec of the source that it reads from.
 *
 * <pre>{@code
 * AssetSource source = AssetSource.folder(root).withImageCodec((bytes, name) -> {
 *     Bitmap bitmap = BitmapFactory.decodeByteArray(bytes, 0, bytes.length);
 *     return ArgbImage.wrap(bitmap.getWidth(), bitmap.getHeight(), pixelsOf(bitmap));
 * });
 * }</pre>
 */
@FunctionalInterface
public interface ImageCodec {
    /**
     * Decodes the bytes of an image file, which messages call {@code name}. It may be called from several threads at once.
     *
     * @throws AssetException if the image is damaged or of a format that this codec lacks; for a texture that is a warning
     */
    ArgbImage decode(byte[] bytes, String name) throws AssetException;

    /** The desktop's codec, which reads PNG, JPEG, BMP, GIF, WebP and TIFF. AWT is loaded when it first decodes. */
    static ImageCodec imageIo() {
        return (bytes, name) -> ImageIoCodec.decode(bytes, name);
    }
}
