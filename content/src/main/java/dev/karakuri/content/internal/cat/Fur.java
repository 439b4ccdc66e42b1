package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Canvas.Figure.below;
import static dev.karakuri.content.internal.cat.Canvas.Figure.oval;
import static dev.karakuri.content.internal.cat.Canvas.Figure.stroke;
import static dev.karakuri.content.internal.cat.Palette.CREAM;
import static dev.karakuri.content.internal.cat.Palette.GINGER;
import static dev.karakuri.content.internal.cat.Palette.STRIPE;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.content.internal.cat.Canvas.Figure;
import dev.karakuri.content.internal.cat.Patch.Vertex;

/**
 * The tabby markings. Like a plush toy, the cat is covered by a front and a back panel: each shows its left half as
 * seen along Z, and serves the right half too. A marking that crosses the seam is painted on both.
 *
 * @param top the height that the panels' top row shows
 * @param span the height that they cover, which is twice their width
 */
record Fur(Coat coat, double top, double span) {
    static final Fur HEAD = new Fur(Coat.HEAD, 15.4, 7.6);
    static final Fur BODY = new Fur(Coat.BODY, 10.6, 11.2);

    private static final int SIZE = 1024;

    /** Keeps the panels apart in the smaller mipmaps. */
    private static final double MARGIN = 0.35;

    Vertex mapped(Vertex vertex, boolean front) {
        Vec point = vertex.position();
        return vertex.withUv((front ? 0 : 0.5) + (MARGIN + Math.abs(point.x())) / span, (top - point.y()) / span);
    }

    static ArgbImage head() {
        Canvas front = HEAD.panel();
        Canvas back = HEAD.panel();
        Figure jowls = (x, y) -> y - 10.98 - 0.11 * (x - 1.2) * (x - 1.2);
        front.fill(jowls.blend(stroke(0, 10.8, 0.52, 0, 12.05, 0.03), 0.3), CREAM);
        // Behind the seam the cream slopes away to the neck, by how far inside the head's outline it is.
        back.fill((x, y) -> 0.3 * jowls.distance(x, y) + Math.max(0, -Anatomy.SKULL.distance(x, y, 0)), CREAM);
        front.spray(oval(1.75, 10.7, 0.4, 0.2), Palette.PALE_PINK, 0.16, 0.9);
        front.fill(stroke(0, 14, 0.24, 0, 12.78, 0.05), STRIPE);
        front.fill(stroke(0.66, 14, 0.22, 0.47, 13.05, 0.05), STRIPE);
        back.fill(stroke(0, 14, 0.24, 0, 11.6, 0.05), STRIPE);
        back.fill(stroke(0.66, 14, 0.22, 0.8, 12.1, 0.05), STRIPE);
        for (Canvas panel : new Canvas[] {front, back}) {
            panel.fill(stroke(2.9, 12.4, 0.2, 2.12, 12.2, 0.04), STRIPE);
            panel.fill(stroke(3.1, 11.85, 0.2, 2.2, 11.72, 0.04), STRIPE);
        }
        return front.beside(back);
    }

    static ArgbImage body() {
        Canvas front = BODY.panel();
        Canvas back = BODY.panel();
        for (Canvas panel : new Canvas[] {front, back}) {
            for (double y : new double[] {5.7, 6.45}) {
                panel.fill(stroke(2.1, y + 0.04, 0.22, 1.4, y, 0.04), STRIPE);
            }
            for (double y : new double[] {2.4, 3.15, 3.9}) {
                panel.fill(stroke(1.9, y + 0.05, 0.23, 0.9, y - 0.05, 0.04), STRIPE);
            }
            for (double along : new double[] {0.95, 1.55, 2.15}) {
                Vec middle = Bone.ARM.position().plus(Anatomy.ALONG_ARM, along);
                Vec from = middle.plus(Anatomy.PALM, -0.6);
                Vec to = middle.plus(Anatomy.PALM, 0.1);
                panel.fill(stroke(from.x(), from.y(), 0.18, to.x(), to.y(), 0.04), STRIPE);
            }
            panel.fill(oval(0.95, 0.4, 1.4, 1.35), CREAM);
            panel.fill(oval(Anatomy.PAW.x() + 0.2, Anatomy.PAW.y() - 0.15, 1.05, 1.05), CREAM);
        }
        front.fill(oval(0, 6, 1.2, 1.4).blend(oval(0, 7.9, 0.78, 1.7), 0.7), CREAM);
        front.fill(below(9.2).outside(), CREAM);
        for (double y : new double[] {6.4, 7.15, 7.9}) {
            back.fill(stroke(0, y, 0.2, 0.95 - 0.12 * (y - 6.4), y - 0.12, 0.04), STRIPE);
        }
        return front.beside(back);
    }

    private Canvas panel() {
        return new Canvas(SIZE / 2, SIZE, -MARGIN, top, span / SIZE, GINGER);
    }
}
