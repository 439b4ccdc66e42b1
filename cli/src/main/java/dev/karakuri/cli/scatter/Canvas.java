package dev.karakuri.cli.scatter;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.DiscKind;
import dev.karakuri.scatter.Discs;
import java.util.List;
import java.util.Map;

/**
 * What discs are written on, and how a picture of them looks.
 *
 * @param pixels along a picture's longer side
 * @param models by the name of their kind, for those that have one
 */
record Canvas(Area frame, List<DiscKind> kinds, int pixels, Map<String, Loaded<CharacterModel>> models) {
    static final int BACKGROUND = 0xF6F1E4;
    /** The side of a Tiled map's tiles, in pixels, which are the scatter's units. */
    static final int TILE = 16;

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

    /** The tiles of a Tiled map that reaches from 0 to this coordinate. */
    static int tilesTo(double coordinate) {
        return (int) Math.max(1, Math.min(1 << 20, Math.ceil(coordinate / TILE)));
    }

    /** 0xRRGGBB. */
    static int colour(int kind) {
        return COLOURS[kind % COLOURS.length];
    }

    /** 0xRRGGBB: the kind's colour, lighter or darker by the disc's tint. */
    static int colour(Discs discs, int index) {
        int base = colour(discs.kind(index));
        double light = 0.78 + 0.38 * discs.tint(index);
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            colour |= Math.min(255, (int) ((base >> shift & 0xFF) * light)) << shift;
        }
        return colour;
    }
}
