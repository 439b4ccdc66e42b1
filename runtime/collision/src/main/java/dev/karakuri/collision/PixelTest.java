package dev.karakuri.collision;

/** Says which pixels of a new mask are solid. */
@FunctionalInterface
public interface PixelTest {
    /** Called once for each pixel, row by row from the top-left. */
    boolean isSolid(int x, int y);
}
