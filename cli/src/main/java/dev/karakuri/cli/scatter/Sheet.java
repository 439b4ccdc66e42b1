package dev.karakuri.cli.scatter;

import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.Discs;
import java.util.List;

/**
 * What discs are written on, and how a picture of them looks.
 *
 * @param pixels along a picture's longer side
 */
record Sheet(Area frame, List<DiscKind> kinds, int pixels) {
    static final int BACKGROUND = 0xF6F1E4;

    private static final int[] COLOURS = {0x2F7D4F, 0x9BBF45, 0x7C8594, 0xD9822B, 0x3C7FB5, 0xC2486B, 0x8A5FB0, 0x7A5230
    };

    double width() {
        return frame.maxX() - frame.minX();
    }

    double height() {
        return frame.maxY() - frame.minY();
    }

    double pixelsPerUnit() {
        return pixels / Math.max(width(), height());
    }

    int pixelWidth() {
        return (int) Math.max(1, Math.round(width() * pixelsPerUnit()));
    }

    int pixelHeight() {
        return (int) Math.max(1, Math.round(height() * pixelsPerUnit()));
    }

    /** 0xRRGGBB: the kind's colour, lighter or darker by the disc's tint. */
    static int colour(Discs discs, int index) {
        int base = COLOURS[discs.kind(index) % COLOURS.length];
        double light = 0.78 + 0.38 * discs.tint(index);
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            colour |= Math.min(255, (int) ((base >> shift & 0xFF) * light)) << shift;
        }
        return colour;
    }
}
