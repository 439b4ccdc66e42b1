package dev.karakuri.webviewer.browser;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.gdx.GdxAssets;
import org.jspecify.annotations.Nullable;

/** libGDX's decoders, and for WebP what the page has decoded just before. */
final class BrowserCodec implements ImageCodec {
    private final ImageCodec pixmaps = GdxAssets.pixmapCodec();
    private @Nullable ArgbImage given;

    static boolean needsThePage(byte[] bytes) {
        return ImageFormat.of(bytes) == ImageFormat.WEBP;
    }

    void give(ArgbImage image) {
        given = image;
    }

    @Override
    public ArgbImage decode(byte[] bytes, String name) throws AssetException {
        ArgbImage image = given;
        given = null;
        if (!needsThePage(bytes)) {
            return pixmaps.decode(bytes, name);
        } else if (image == null) {
            throw new AssetException(name, "", "the WebP image is damaged, or too large for this browser");
        }
        return image;
    }
}
