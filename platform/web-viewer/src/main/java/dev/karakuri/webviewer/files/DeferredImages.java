package dev.karakuri.webviewer.files;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.ImageCodec;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.ImageFormat;
import dev.karakuri.assets.spi.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A codec that puts off what would keep a page waiting: WebP, which a browser decodes only in its own time, and all
 * images past the first few. A reader, which cannot wait, gets a stand-in for those. Its file is read again once they
 * are decoded.
 */
final class DeferredImages implements ImageCodec {
    /** Decoding so many takes about as long as reading a model again. */
    private static final long PIXELS_AT_ONCE = 2 * 2048 * 2048;

    /** Of one drop: a gibibyte. */
    private static final long MOST_PIXELS = 4L * Limits.IMAGE_PIXELS;

    private static final class Entry {
        final byte[] bytes;
        final String name;

        @Nullable
        ArgbImage image;

        @Nullable
        AssetException failure;

        Entry(byte[] bytes, String name) {
            this.bytes = bytes;
            this.name = name;
        }
    }

    private final ImageCodec codec;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> waiting = new ArrayList<>();
    private long pixels;
    private long pixelsBefore;

    DeferredImages(ImageCodec codec) {
        this.codec = codec;
    }

    /** Called before a file is read. */
    void beginFile() {
        pixelsBefore = pixels;
    }

    @Override
    public ArgbImage decode(byte[] bytes, String name) throws AssetException {
        Entry entry = entries.stream()
                .filter(known -> Arrays.equals(known.bytes, bytes))
                .findFirst()
                .orElse(null);
        if (entry == null) {
            entry = new Entry(bytes, name);
            entries.add(entry);
            if (ImageFormat.of(bytes) == ImageFormat.WEBP || pixels - pixelsBefore >= PIXELS_AT_ONCE) {
                waiting.add(entry);
            } else {
                decode(entry);
            }
        }
        if (entry.failure != null) {
            throw entry.failure;
        }
        return entry.image != null ? entry.image : ArgbImage.wrap(1, 1, new int[] {-1});
    }

    /** How many were put off, and are not yet decoded. */
    int waitingCount() {
        return waiting.size();
    }

    /** The file of the first of them, or null. */
    @Nullable
    Named<byte[]> next() {
        return waiting.isEmpty() ? null : new Named<>(waiting.get(0).name, Loaded.of(waiting.get(0).bytes));
    }

    void decodeNext() {
        decode(waiting.remove(0));
    }

    private void decode(Entry entry) {
        try {
            if (pixels >= MOST_PIXELS) {
                throw new AssetException(
                        entry.name,
                        "",
                        "the images before it already reach a drop's limit of " + MOST_PIXELS + " pixels");
            }
            entry.image = codec.decode(entry.bytes, entry.name);
            pixels += entry.image.pixels().length;
        } catch (AssetException e) {
            entry.failure = e;
        }
    }
}
