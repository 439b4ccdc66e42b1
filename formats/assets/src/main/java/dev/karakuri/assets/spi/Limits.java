package dev.karakuri.assets.spi;

/** The sizes past which a file is refused, before anything is allocated for it. {@code docs/formats.md} lists them. */
public final class Limits {
    /** Any one file, on disk or inflated from a zip. */
    public static final int FILE_BYTES = 1 << 30;
    /** A text file: JSON, VPD, an atlas. */
    public static final int TEXT_BYTES = 32 << 20;
    /** The JSON of a glTF file, which may hold its buffers and images. */
    public static final int EXPORTED_JSON_BYTES = 256 << 20;
    /** An image file: the largest image, uncompressed and with mipmaps. */
    public static final int IMAGE_BYTES = 384 << 20;

    public static final int IMAGE_SIDE = 32_768;
    public static final int IMAGE_PIXELS = 8192 * 8192;
    /** All the images of one asset together. */
    public static final long ASSET_PIXELS = 8L * IMAGE_PIXELS;

    public static final int ZIP_ENTRIES = 100_000;
    public static final int ZIP_DIRECTORY_BYTES = 32 << 20;
    /** Levels of JSON, or of XML. */
    public static final int JSON_DEPTH = 64;
    /** Values of JSON, or elements of XML. */
    public static final int JSON_VALUES = 1_000_000;
    /** Values of a glTF file's JSON, which has some twenty for each channel of each clip. */
    public static final int EXPORTED_JSON_VALUES = 8_000_000;

    /** Deflate cannot shrink anything by more than this. */
    public static final int DEFLATE_RATIO = 1032;

    private Limits() {}
}
