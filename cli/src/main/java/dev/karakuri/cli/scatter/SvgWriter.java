package dev.karakuri.cli.scatter;

import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;

/** A circle for each disc, of the class {@code kind0}, {@code kind1} and so on. */
final class SvgWriter implements DiscWriter {
    /** Viewers work in floats, so an area that is further out than this many of its sizes is moved to the origin. */
    private static final double FAR = 100;

    private final TextBatch text;
    private final double shiftX;
    private final double shiftY;

    SvgWriter(Canvas sheet, OutputStream out) {
        Area frame = sheet.frame();
        double distance = Math.max(Math.abs(frame.minX()), Math.abs(frame.minY()));
        boolean far = distance > FAR * Math.max(sheet.width(), sheet.height());
        shiftX = far ? frame.minX() : 0;
        shiftY = far ? frame.minY() : 0;
        double left = frame.minX() - shiftX;
        double top = frame.minY() - shiftY;
        text = new TextBatch(out).add("<svg xmlns=\"http://www.w3.org/2000/svg\"");
        text.add(" width=\"" + sheet.pixelWidth() + "\" height=\"" + sheet.pixelHeight() + "\" viewBox=\"");
        text.add(left).add(" ").add(top).add(" ");
        text.add(sheet.width()).add(" ").add(sheet.height()).add("\">\n");
        text.add("<rect x=\"").add(left).add("\" y=\"").add(top);
        text.add("\" width=\"100%\" height=\"100%\" fill=\"" + hex(Canvas.BACKGROUND) + "\"/>\n");
    }

    @Override
    public void write(Discs discs) throws IOException {
        for (int i = 0; i < discs.size(); i++) {
            text.add("<circle cx=\"").add(discs.x(i) - shiftX);
            text.add("\" cy=\"").add(discs.y(i) - shiftY);
            text.add("\" r=\"").add(discs.radius(i));
            text.add("\" fill=\"" + hex(Canvas.colour(discs, i)) + "\" class=\"kind" + discs.kind(i) + "\"/>\n");
        }
        text.send();
    }

    @Override
    public void finish(Tally tally) throws IOException {
        text.add("</svg>\n").send();
    }

    private static String hex(int colour) {
        return "#" + HexFormat.of().toHexDigits(colour, 6);
    }
}
