package dev.karakuri.assets.internal.imageio;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.util.function.Supplier;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;

/**
 * Makes ImageIO know our plug-ins. It finds them by service files, which all have one name, so a fat jar that keeps the
 * first of two files hides all but one.
 */
final class PlugIns {
    private PlugIns() {}

    static void register() {
        // Lambdas, since a method reference would be linked here, outside the catch.
        register(() -> new BMPImageReaderSpi());
        register(() -> new JPEGImageReaderSpi());
        register(() -> new WebPImageReaderSpi());
    }

    private static void register(Supplier<Object> maker) {
        try {
            Object plugIn = maker.get();
            IIORegistry registry = IIORegistry.getDefaultInstance();
            if (registry.getServiceProviderByClass(plugIn.getClass()) == null) {
                registry.registerServiceProvider((ImageReaderSpi) plugIn, ImageReaderSpi.class);
            }
        } catch (NoClassDefFoundError ignored) {
            // A game may leave out a plug-in. An image that needs it is then refused with that reason.
        }
    }
}
