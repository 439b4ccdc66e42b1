package dev.karakuri.assets;

/** An image as 0xAARRGGBB ints with straight (not premultiplied) alpha, in rows from the top. */
public final class ArgbImage {
    private final int width;
    private final int height;
    private final int[] pixels;

    private ArgbImage(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** An image over {@code pixels}, which it keeps without copying. */
    public static ArgbImage wrap(int width, int height, int[] pixels) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("size is " + width + "x" + height + "; need at least 1x1");
        }
        if (pixels.length != (long) width * height) {
            throw new IllegalArgumentException(
                    "pixels has " + pixels.length + " values; need " + width + " x " + height);
        }
        return new ArgbImage(width, height, pixels);
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** The pixel in column {@code x} and row {@code y}, counted from the top left. */
    public int pixel(int x, int y) {
        if (x < 0 || x >= width || y < 0 || y >= height) {
            throw new IllegalArgumentException(
                    "(x, y) is (" + x + ", " + y + "); need a pixel of " + width + "x" + height);
        }
        return pixels[y * width + x];
    }

    /** The image's own array, not a copy. An image that is shared, as a loaded one is, must not be changed. */
    public int[] pixels() {
        return pixels;
    }
}
