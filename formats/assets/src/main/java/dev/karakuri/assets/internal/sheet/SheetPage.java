package dev.karakuri.assets.internal.sheet;

import java.util.List;

/**
 * An image that holds frames, as a sheet names it. Its declared size is 0 by 0 where the sheet gives none.
 *
 * @param candidates the names to look for, in order
 */
record SheetPage(String image, int line, int width, int height, List<String> candidates) {
    SheetPage(String image, int line, int width, int height) {
        this(image, line, width, height, List.of(image));
    }
}
