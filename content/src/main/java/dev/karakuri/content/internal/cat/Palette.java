package dev.karakuri.content.internal.cat;

/** The cat's colours, as 0xRRGGBB. */
final class Palette {
    static final int GINGER = 0xFBAE55;
    static final int STRIPE = 0xE07C33;
    static final int CREAM = 0xFFF6E4;
    static final int PINK = 0xF98F9B;
    static final int PALE_PINK = 0xFFB9B4;
    static final int INK = 0x3F2223;
    static final int BROWN = 0x74391F;
    static final int TEAL = 0x1FA9AE;
    static final int DEEP_TEAL = 0x0F4B5C;
    static final int WHITE = 0xFFFFFF;

    private Palette() {}
}
