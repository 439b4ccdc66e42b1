package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Palette.BROWN;
import static dev.karakuri.content.internal.cat.Palette.WHITE;

import org.jspecify.annotations.Nullable;

/** The materials, in the order of drawing. */
enum Coat {
    HEAD("頭", "head", Texture.HEAD, WHITE, Texture.WARM_TOON, BROWN),
    BODY("体", "body", Texture.BODY, WHITE, Texture.WARM_TOON, BROWN),
    EARS("耳", "ears", Texture.EAR, WHITE, Texture.WARM_TOON, BROWN),
    TAIL("尻尾", "tail", Texture.TAIL, WHITE, Texture.WARM_TOON, BROWN),
    SCARF("マフラー", "scarf", Texture.SCARF, WHITE, Texture.COOL_TOON, Palette.DEEP_TEAL),
    NOSE("鼻", "nose", Texture.NOSE, WHITE, null, Coat.NO_EDGE),
    PADS("肉球", "pads", null, Palette.PINK, Texture.WARM_TOON, Coat.NO_EDGE),
    EYE_WHITE("白目", "eye whites", Texture.EYE_WHITE, WHITE, null, Coat.NO_EDGE),
    IRIS("瞳", "irises", Texture.IRIS, WHITE, null, Coat.NO_EDGE),
    MOUTH("口", "mouth", Texture.MOUTH, WHITE, null, Coat.NO_EDGE),
    INK("線", "lines", null, Palette.INK, null, Coat.NO_EDGE),
    BROW("眉とひげ", "brows and whiskers", null, BROWN, null, Coat.NO_EDGE);

    private static final int NO_EDGE = -1;

    final String japanese;
    final String english;
    final @Nullable Texture texture;
    final int colour;
    final @Nullable Texture toon;
    final int edgeColour;

    Coat(
            String japanese,
            String english,
            @Nullable Texture texture,
            int colour,
            @Nullable Texture toon,
            int edgeColour) {
        this.japanese = japanese;
        this.english = english;
        this.texture = texture;
        this.colour = colour;
        this.toon = toon;
        this.edgeColour = edgeColour;
    }

    /** Whether it is a volume, with an outline and a shadow, and not a detail that lies on one. */
    boolean outlined() {
        return edgeColour != NO_EDGE;
    }
}
