package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Canvas.Figure.below;
import static dev.karakuri.content.internal.cat.Canvas.Figure.oval;
import static dev.karakuri.content.internal.cat.Canvas.Figure.stroke;
import static dev.karakuri.content.internal.cat.Palette.CREAM;
import static dev.karakuri.content.internal.cat.Palette.GINGER;
import static dev.karakuri.content.internal.cat.Palette.STRIPE;
import static dev.karakuri.content.internal.cat.Palette.WHITE;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.content.internal.cat.Canvas.Figure;
import java.util.Locale;

/** The model's images. */
enum Texture {
    HEAD,
    BODY,
    EAR,
    TAIL,
    SCARF,
    NOSE,
    EYE_WHITE,
    IRIS,
    MOUTH,
    WARM_TOON,
    COOL_TOON;

    String fileName() {
        return "cat_" + name().toLowerCase(Locale.ROOT) + ".png";
    }

    ArgbImage paint() {
        return switch (this) {
            case HEAD -> Fur.head();
            case BODY -> Fur.body();
            case EAR -> ear();
            case TAIL -> tail();
            case SCARF -> scarf();
            case NOSE ->
                square(32, 0xE8657D)
                        .spray(oval(0.5, 0.68, 0.36, 0.2), Palette.PINK, 0.15, 1)
                        .fill(oval(0.42, 0.72, 0.13, 0.07), 0xFFE0E0)
                        .image();
            case EYE_WHITE ->
                square(32, 0xCFC8E0).spray(below(0.68), WHITE, 0.06, 1).image();
            case IRIS -> iris();
            case MOUTH ->
                square(128, 0x8C2F42)
                        .fill(oval(0.5, 0.1, 0.4, 0.45), Palette.PINK)
                        .image();
            case WARM_TOON -> toon(0xEBCAC6);
            case COOL_TOON -> toon(0xBCC8DE);
        };
    }

    /** A canvas over the unit square. */
    private static Canvas square(int size, int colour) {
        return new Canvas(size, size, 0, 1, 1.0 / size, colour);
    }

    /** The light reaches a little past the terminator, which keeps the face clear. */
    private static ArgbImage toon(int shade) {
        return square(64, WHITE).spray(below(0.48), shade, 0.03, 1).image();
    }

    private static ArgbImage ear() {
        Canvas front = square(256, GINGER);
        Canvas back = square(256, GINGER);
        Figure hollow = oval(0.83, 0.16, 0.64, 0.92)
                .within(oval(0.17, 0.16, 0.64, 0.92))
                .within(below(0.95));
        front.fill((x, y) -> hollow.distance(x, y) + 0.015, Palette.PALE_PINK);
        front.spray((x, y) -> hollow.distance(x, y) + 0.14, Palette.PINK, 0.1, 0.8);
        front.fill(stroke(0.36, 0.16, 0.11, 0.46, 0.6, 0.006), CREAM);
        front.fill(stroke(0.38, 0.16, 0.11, 0.6, 0.52, 0.006), CREAM);
        front.fill(stroke(0.4, 0.16, 0.11, 0.68, 0.38, 0.006), CREAM);
        back.fill(oval(0.5, 1, 0.5, 0.36), STRIPE);
        return front.beside(back);
    }

    /** The root is at the top. */
    private static ArgbImage tail() {
        Canvas canvas = new Canvas(128, 512, 0, 4, 1 / 128.0, GINGER);
        for (int ring = 0; ring < 4; ring++) {
            double level = 3.25 - 0.52 * ring;
            canvas.fill((x, y) -> Math.abs(y - level) - 0.11, STRIPE);
        }
        return canvas.fill((x, y) -> 0.7 * (y - 1.15 - 0.04 * Curves.sin(5 * x)), CREAM)
                .image();
    }

    /** On the left a coil, from its top to its underside, shaded so that it shows in shadow. On the right an end. */
    private static ArgbImage scarf() {
        Canvas coil = new Canvas(32, 256, 0, 1, 1 / 256.0, Palette.TEAL)
                .spray(below(0.3), 0x14818F, 0.03, 1)
                .spray((x, y) -> Math.abs(y - 0.68) - 0.05, 0x4CC9C4, 0.02, 1);
        Canvas end = new Canvas(32, 256, 0, 1, 1 / 256.0, Palette.TEAL)
                .fill((x, y) -> Math.abs(y - 0.13) - 0.022, CREAM)
                .fill((x, y) -> Math.abs(y - 0.21) - 0.022, CREAM);
        return coil.beside(end);
    }

    private static ArgbImage iris() {
        Figure inner = oval(0, 0, 0.9, 0.92);
        return new Canvas(256, 256, -1.1, 1.1, 2.2 / 256, 0x16352F)
                .fill(inner, 0x1B6B57)
                .spray(oval(0, -0.55, 1, 0.75).within(oval(0, 0, 0.8, 0.82)), 0x3FBF7F, 0.14, 1)
                .spray(oval(0, -0.72, 0.55, 0.25).within(oval(0, 0, 0.8, 0.82)), 0xD2F58A, 0.12, 1)
                .fill(oval(0, 0.06, 0.52, 0.62), 0x142226)
                .spray(oval(0, 0.95, 1.1, 0.55), 0x142226, 0.25, 0.7)
                .fill(oval(-0.36, 0.42, 0.29, 0.25), WHITE)
                .fill(oval(0.4, -0.36, 0.13, 0.11), WHITE)
                .image();
    }
}
