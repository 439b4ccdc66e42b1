package dev.karakuri.assets;

import dev.karakuri.assets.internal.sheet.PackedFrame;

/** One sprite of a {@link SpriteSheet}, as it was before a packer trimmed and turned it. Immutable. */
public final class SheetFrame {
    private final PackedFrame packed;
    private final ArgbImage page;

    SheetFrame(PackedFrame packed, ArgbImage page) {
        this.packed = packed;
        this.page = page;
    }

    /** The name in the sheet. The frames of an atlas's animation share one, and differ in {@link #index}. */
    public String name() {
        return packed.name;
    }

    /** The index in a libGDX atlas, or -1. */
    public int index() {
        return packed.index;
    }

    /** The untrimmed, upright width in pixels. */
    public int width() {
        return packed.fullWidth;
    }

    /** The untrimmed, upright height in pixels. */
    public int height() {
        return packed.fullHeight;
    }

    /** Whether the page holds it turned. {@link #image} is upright either way. */
    public boolean isRotated() {
        return packed.quarterTurns != 0;
    }

    /** The pivot that the sheet gives, in pixels from the left of {@link #image}; else 0. */
    public double pivotX() {
        return packed.pivotX * width();
    }

    /** The pivot that the sheet gives, in pixels from the top of {@link #image}; else 0. */
    public double pivotY() {
        return packed.pivotY * height();
    }

    /** How long an Aseprite sheet shows it, in seconds; else 0. */
    public double seconds() {
        return packed.seconds;
    }

    /** The image that it is packed in, which is shared and must not be changed. */
    public ArgbImage page() {
        return page;
    }

    /** A new image of the sprite, upright and at full size. What the packer trimmed away is transparent. */
    public ArgbImage image() {
        return packed.cut(page);
    }

    @Override
    public String toString() {
        return index() < 0 ? name() : name() + "#" + index();
    }
}
