package dev.karakuri.assets.internal.sheet;

/** An image that holds frames, as a sheet names it. Its declared size is 0 by 0 where the sheet gives none. */
record SheetPage(String image, int line, int width, int height) {}
