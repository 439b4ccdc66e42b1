package dev.karakuri.assets.internal.image;

/** Which bits of a packed pixel hold each channel. A colour without bits is 0, and alpha without bits is opaque. */
record ChannelMasks(int red, int green, int blue, int alpha) {
    static final ChannelMasks ARGB = new ChannelMasks(0xFF0000, 0xFF00, 0xFF, 0xFF000000);
    static final ChannelMasks RGB = new ChannelMasks(0xFF0000, 0xFF00, 0xFF, 0);
    static final ChannelMasks GREY = new ChannelMasks(0xFF, 0xFF, 0xFF, 0);
    static final ChannelMasks GREY_ALPHA = new ChannelMasks(0xFF, 0xFF, 0xFF, 0xFF00);

    /** The little-endian number of {@code size} bytes, from 1 to 4, at an offset. */
    static int packed(byte[] bytes, int at, int size) {
        int value = 0;
        for (int i = 0; i < size; i++) {
            value |= (bytes[at + i] & 0xFF) << (8 * i);
        }
        return value;
    }

    /** The pixel of {@code size} bytes at an offset, as 0xAARRGGBB. */
    int argb(byte[] bytes, int at, int size) {
        int pixel = packed(bytes, at, size);
        return (alpha == 0 ? 0xFF : channel(pixel, alpha)) << 24
                | channel(pixel, red) << 16
                | channel(pixel, green) << 8
                | channel(pixel, blue);
    }

    private static int channel(int pixel, int mask) {
        int shift = Integer.numberOfTrailingZeros(mask);
        int most = mask >>> shift;
        int value = (pixel & mask) >>> shift;
        if (most == 0xFF || most == 0) {
            return value;
        }
        return (int) ((value & 0xFFFFFFFFL) * 0xFF / (most & 0xFFFFFFFFL));
    }
}
