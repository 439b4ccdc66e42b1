package dev.karakuri.collision;

import java.util.Random;

/** Seeded masks of every character: empty, full, noisy, sparse and blobby, with widths on both sides of a word. */
final class Samples {
    private static final int[] WIDTHS = {0, 1, 2, 7, 8, 9, 31, 63, 64, 65, 127, 128, 129, 200};

    private Samples() {}

    static Mask mask(Random random) {
        return mask(random, WIDTHS[random.nextInt(WIDTHS.length)], random.nextInt(random.nextBoolean() ? 12 : 90));
    }

    static Mask small(Random random) {
        return mask(random, 1 + random.nextInt(20), 1 + random.nextInt(20));
    }

    static Mask mask(Random random, int width, int height) {
        return switch (random.nextInt(12)) {
            case 0 -> Mask.of(width, height, (x, y) -> false);
            case 1 -> Mask.rectangle(width, height);
            case 2, 3 -> Mask.of(width, height, (x, y) -> random.nextBoolean());
            case 4, 5 -> Mask.of(width, height, (x, y) -> random.nextInt(40) == 0);
            case 6, 7, 8 -> blobs(random, width, height);
            default -> blobs(random, width, height).snapshot();
        };
    }

    static Mask drawing(String... rows) {
        return Mask.of(rows[0].length(), rows.length, (x, y) -> rows[y].charAt(x) == '#');
    }

    static MutableMask blobs(Random random, int width, int height) {
        MutableMask mask = new MutableMask(width, height);
        for (int i = 0; i < 5; i++) {
            double x = random.nextDouble() * width;
            double y = random.nextDouble() * height;
            double radius = 1 + random.nextDouble() * (width + height) / 6;
            if (i == 3) {
                mask.eraseCircle(x, y, radius);
            } else {
                mask.drawCircle(x, y, radius);
            }
        }
        return mask;
    }
}
