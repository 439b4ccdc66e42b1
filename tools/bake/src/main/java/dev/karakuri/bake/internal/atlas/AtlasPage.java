package dev.karakuri.bake.internal.atlas;

import dev.karakuri.assets.ArgbImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Images packed on shelves, tallest first. Frames of one clip are alike in height, so little is wasted. */
final class AtlasPage {
    /** Clear pixels about each image, so that filtering never reads a neighbour. */
    static final int GAP = 2;
    /** A texture size that every GPU takes. A single larger frame gets a page to itself. */
    private static final int LONGEST_SIDE = 4096;

    record Spot(int x, int y) {}

    private final Map<ArgbImage, Spot> spots = new LinkedHashMap<>();
    private final int shelfLength;
    private int nextX = GAP;
    private int shelfTop = GAP;
    private int width;
    private int height;

    private AtlasPage(int shelfLength) {
        this.shelfLength = shelfLength;
    }

    /** As few pages as hold the images, each about square. */
    static List<AtlasPage> pack(List<ArgbImage> images) {
        long area = images.stream()
                .mapToLong(image -> (long) (image.width() + GAP) * (image.height() + GAP))
                .sum();
        int widest = images.stream().mapToInt(ArgbImage::width).max().orElse(0);
        int shelfLength = Math.max(widest + 2 * GAP, (int) Math.min(LONGEST_SIDE, 1.1 * Math.sqrt((double) area)));
        List<ArgbImage> tallestFirst = new ArrayList<>(images);
        tallestFirst.sort(Comparator.comparingInt(ArgbImage::height).reversed());
        List<AtlasPage> pages = new ArrayList<>(List.of(new AtlasPage(shelfLength)));
        for (ArgbImage image : tallestFirst) {
            while (!pages.get(pages.size() - 1).add(image)) {
                pages.add(new AtlasPage(shelfLength));
            }
        }
        return pages;
    }

    private boolean add(ArgbImage image) {
        if (nextX + image.width() + GAP > shelfLength) {
            if (height + image.height() + GAP > LONGEST_SIDE) {
                return false;
            }
            nextX = GAP;
            shelfTop = height;
        }
        spots.put(image, new Spot(nextX, shelfTop));
        nextX += image.width() + GAP;
        width = Math.max(width, nextX);
        height = Math.max(height, shelfTop + image.height() + GAP);
        return true;
    }

    /** Where each of its images lies, from the top left. */
    Map<ArgbImage, Spot> spots() {
        return spots;
    }

    ArgbImage draw() {
        int[] pixels = new int[width * height];
        spots.forEach((image, spot) -> {
            for (int y = 0; y < image.height(); y++) {
                System.arraycopy(
                        image.pixels(), y * image.width(), pixels, (spot.y() + y) * width + spot.x(), image.width());
            }
        });
        bleed(pixels);
        return ArgbImage.wrap(width, height, pixels);
    }

    /** Gives each clear pixel the colour of those that show around it, or a linear filter would darken every edge. */
    private void bleed(int[] pixels) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (pixels[y * width + x] >>> 24 == 0) {
                    pixels[y * width + x] = colorAround(pixels, x, y);
                }
            }
        }
    }

    private int colorAround(int[] pixels, int x, int y) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int weight = 0;
        for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
                int pixel = pixels[row * width + column];
                int alpha = pixel >>> 24;
                red += alpha * (pixel >> 16 & 255);
                green += alpha * (pixel >> 8 & 255);
                blue += alpha * (pixel & 255);
                weight += alpha;
            }
        }
        return weight == 0 ? 0 : (red / weight) << 16 | (green / weight) << 8 | (blue / weight);
    }
}
