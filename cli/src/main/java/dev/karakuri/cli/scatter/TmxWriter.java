package dev.karakuri.cli.scatter;

import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;

/** A Tiled map in XML with one object layer: an ellipse for each disc, whose type is its kind. */
final class TmxWriter implements DiscWriter {
    private final TextBatch text;
    private final List<String> types;
    private long objects;

    TmxWriter(Canvas sheet, OutputStream out) {
        types = sheet.kinds().stream().map(kind -> attribute(kind.name())).toList();
        text = new TextBatch(out)
                .add("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
                .add("<map version=\"1.10\" orientation=\"orthogonal\" renderorder=\"right-down\"")
                .add(" width=\"" + Canvas.tilesTo(sheet.frame().maxX()) + "\" height=\""
                        + Canvas.tilesTo(sheet.frame().maxY()) + "\"")
                .add(" tilewidth=\"" + Canvas.TILE + "\" tileheight=\"" + Canvas.TILE
                        + "\" infinite=\"0\" nextlayerid=\"2\">\n")
                .add(" <objectgroup id=\"1\" name=\"scatter\">\n");
    }

    /** XML cannot hold most control characters at all. */
    private static String attribute(String name) {
        if (name.chars().anyMatch(letter -> letter < ' ' || letter >= 0xFFFE)) {
            throw new IllegalArgumentException(
                    "a name of --kind has a control character, which a .tmx file cannot hold");
        }
        return name.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    @Override
    public void write(Discs discs) throws IOException {
        for (int i = 0; i < discs.size(); i++) {
            double radius = discs.radius(i);
            objects++;
            text.add("  <object id=\"" + objects + "\" type=\"").add(types.get(discs.kind(i)));
            text.add("\" x=\"").add(discs.x(i) - radius).add("\" y=\"").add(discs.y(i) - radius);
            text.add("\" width=\"").add(2 * radius).add("\" height=\"").add(2 * radius);
            text.add("\"><properties><property name=\"disc\" value=\"")
                    .add(HexFormat.of().toHexDigits(discs.id(i)));
            text.add("\"/><property name=\"turn\" type=\"float\" value=\"").add(discs.turn(i));
            text.add("\"/></properties><ellipse/></object>\n");
        }
        text.send();
    }

    @Override
    public void finish(Tally tally) throws IOException {
        text.add(" </objectgroup>\n</map>\n").send();
    }
}
