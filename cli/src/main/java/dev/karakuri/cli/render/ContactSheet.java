package dev.karakuri.cli.render;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.bake.spi.Downsampler;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Thumbnails in a grid, each above its name. They are shrunk as they come, so that a large folder fits in memory. */
final class ContactSheet {
    private static final int LONGEST_TILE = 320;
    private static final int LONGEST_SHEET = 6000;
    private static final int MARGIN = 8;
    private static final int CAPTION = 22;
    private static final Color PAPER = new Color(0x23252B);
    private static final Color INK = new Color(0xE8E8EC);

    private final int tileWidth;
    private final int tileHeight;
    private final List<BufferedImage> tiles = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** A sheet for at most {@code count} thumbnails of this size. */
    ContactSheet(int width, int height, int count) {
        double longest = Math.min(LONGEST_TILE, LONGEST_SHEET / Math.ceil(Math.sqrt(count)));
        // By a whole factor, so that every pixel of a tile averages as many.
        double scale = 1 / Math.ceil(Math.max(width, height) / longest);
        tileWidth = Math.max(1, (int) Math.round(width * scale));
        tileHeight = Math.max(1, (int) Math.round(height * scale));
    }

    void add(String name, ArgbImage thumbnail) {
        BufferedImage tile = new BufferedImage(tileWidth, tileHeight, BufferedImage.TYPE_INT_ARGB);
        tile.setRGB(
                0,
                0,
                tileWidth,
                tileHeight,
                Downsampler.to(thumbnail, tileWidth, tileHeight).pixels(),
                0,
                tileWidth);
        tiles.add(tile);
        names.add(name);
    }

    boolean isEmpty() {
        return tiles.isEmpty();
    }

    ArgbImage draw(Consumer<String> warnings) {
        int cellWidth = tileWidth + MARGIN;
        int cellHeight = tileHeight + CAPTION + MARGIN;
        int columns = (int) Math.min(tiles.size(), Math.ceil(Math.sqrt(1.3 * tiles.size() * cellHeight / cellWidth)));
        int width = columns * cellWidth + MARGIN;
        int height = (tiles.size() + columns - 1) / columns * cellHeight + MARGIN;
        BufferedImage sheet = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = sheet.createGraphics();
        pen.setColor(PAPER);
        pen.fillRect(0, 0, width, height);
        boolean captions = chooseFont(pen, warnings);
        for (int i = 0; i < tiles.size(); i++) {
            int x = MARGIN + i % columns * cellWidth;
            int y = MARGIN + i / columns * cellHeight;
            pen.drawImage(tiles.get(i), x, y, null);
            if (captions) {
                pen.drawString(fitted(names.get(i), pen.getFontMetrics()), x, y + tileHeight + CAPTION - 6);
            }
        }
        pen.dispose();
        return ArgbImage.wrap(width, height, sheet.getRGB(0, 0, width, height, null, 0, width));
    }

    private boolean chooseFont(Graphics2D pen, Consumer<String> warnings) {
        Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
        try {
            pen.setFont(font);
            pen.setColor(INK);
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            if (names.stream().anyMatch(name -> font.canDisplayUpTo(name) >= 0)) {
                warnings.accept("no installed font has every letter of the contact sheet's names; try fonts-noto-cjk");
            }
            return true;
        } catch (RuntimeException | InternalError | LinkageError noFonts) {
            // Java fails in each of these ways on a server with no fonts.
            warnings.accept("no font is installed, so the contact sheet has no names");
            return false;
        }
    }

    /** A long name loses its start: the end of a path tells models apart. */
    private String fitted(String name, FontMetrics metrics) {
        String shown = name;
        for (int cut = 1; cut < name.length() && metrics.stringWidth(shown) > tileWidth; cut++) {
            shown = "..." + name.substring(cut);
        }
        return shown;
    }
}
