package dev.karakuri.cli.scatter;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Paints discs as they come. They never overlap, so each adds its share to a pixel, and ten million that are far
 * smaller than a pixel still give the true tone; Java 2D, which blends in 8 bits, would lose them.
 */
final class PngWriter implements DiscWriter {
    static final int MOST_PIXELS = 4096;

    /** In pixels. A disc of a smaller radius is painted as a dot of its area. */
    private static final double DOT = 0.75;

    private final Canvas sheet;
    private final OutputStream out;
    private final int width;
    private final int height;
    /** Blue, green and red of each pixel, less the background's. */
    private final float[] paint;

    PngWriter(Canvas sheet, OutputStream out) {
        this.sheet = sheet;
        this.out = out;
        width = sheet.pixelWidth();
        height = sheet.pixelHeight();
        paint = new float[3 * width * height];
    }

    @Override
    public void write(Discs discs) {
        double scale = sheet.pixelsPerUnit();
        for (int i = 0; i < discs.size(); i++) {
            // Measured from the middle of the first pixel.
            double x = (discs.x(i) - sheet.frame().minX()) * scale - 0.5;
            double y = (discs.y(i) - sheet.frame().minY()) * scale - 0.5;
            disc(x, y, discs.radius(i) * scale, Canvas.colour(discs, i));
        }
    }

    @Override
    public void finish(Tally tally) throws IOException {
        int[] pixels = new int[width * height];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            for (int channel = 0; channel < 3; channel++) {
                int value = channel(Canvas.BACKGROUND, channel) + Math.round(paint[3 * pixel + channel]);
                pixels[pixel] |= Math.max(0, Math.min(255, value)) << (8 * channel);
            }
        }
        out.write(Images.encodeOpaquePng(ArgbImage.wrap(width, height, pixels)));
    }

    private void disc(double x, double y, double radius, int colour) {
        double span = Math.max(1, radius + 0.5);
        int lastRow = Math.min(height - 1, (int) Math.floor(y + span));
        int lastColumn = Math.min(width - 1, (int) Math.floor(x + span));
        for (int row = Math.max(0, (int) Math.ceil(y - span)); row <= lastRow; row++) {
            for (int column = Math.max(0, (int) Math.ceil(x - span)); column <= lastColumn; column++) {
                double dx = Math.abs(column - x);
                double dy = Math.abs(row - y);
                double cover = radius < DOT
                        ? Math.PI * radius * radius * (1 - dx) * (1 - dy)
                        : Math.min(1, span - Math.sqrt(dx * dx + dy * dy));
                for (int channel = 0; cover > 0 && channel < 3; channel++) {
                    int contrast = channel(colour, channel) - channel(Canvas.BACKGROUND, channel);
                    paint[3 * (row * width + column) + channel] += (float) (cover * contrast);
                }
            }
        }
    }

    private static int channel(int colour, int channel) {
        return colour >> (8 * channel) & 0xFF;
    }
}
