package dev.karakuri.collision.internal.bits;

/** Receives the pixels that two masks share. */
public interface PixelSink {
    /** Takes pixel (x + i, y) for each bit i that is set; at least one is. */
    void accept(int x, int y, long pixels);
}
