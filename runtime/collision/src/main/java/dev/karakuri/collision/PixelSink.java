package dev.karakuri.collision;

/** Receives the pixels that two masks share. */
interface PixelSink {
    /** Takes pixel (x + i, y) for each bit i that is set; at least one is. */
    void accept(int x, int y, long pixels);
}
