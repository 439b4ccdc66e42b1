package dev.karakuri.cli.scatter;

import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;

/** The map of {@link TmxWriter} in Tiled's JSON. */
final class TmjWriter implements DiscWriter {
    private final TextBatch text;
    private final List<String> types;
    private long objects;

    TmjWriter(Canvas sheet, OutputStream out) {
        types = sheet.kinds().stream()
                .map(kind -> JsonWriter.quoted(kind.name()))
                .toList();
        text = new TextBatch(out)
                .add(
                        "{\"type\":\"map\",\"version\":\"1.10\",\"orientation\":\"orthogonal\",\"renderorder\":\"right-down\"")
                .add(",\"width\":" + Canvas.tilesTo(sheet.frame().maxX()) + ",\"height\":"
                        + Canvas.tilesTo(sheet.frame().maxY()))
                .add(",\"tilewidth\":" + Canvas.TILE + ",\"tileheight\":" + Canvas.TILE
                        + ",\"infinite\":false,\"tilesets\":[]")
                .add(",\"layers\":[{\"id\":1,\"name\":\"scatter\",\"type\":\"objectgroup\",\"draworder\":\"topdown\"")
                .add(",\"x\":0,\"y\":0,\"opacity\":1,\"visible\":true,\"objects\":[");
    }

    @Override
    public void write(Discs discs) throws IOException {
        for (int i = 0; i < discs.size(); i++) {
            double radius = discs.radius(i);
            text.add(objects++ == 0 ? "\n" : ",\n");
            text.add("{\"id\":" + objects + ",\"name\":\"\",\"type\":").add(types.get(discs.kind(i)));
            text.add(",\"x\":").add(discs.x(i) - radius).add(",\"y\":").add(discs.y(i) - radius);
            text.add(",\"width\":").add(2 * radius).add(",\"height\":").add(2 * radius);
            text.add(",\"rotation\":0,\"visible\":true,\"ellipse\":true,\"properties\":[");
            text.add("{\"name\":\"disc\",\"type\":\"string\",\"value\":\"")
                    .add(HexFormat.of().toHexDigits(discs.id(i)));
            text.add("\"},{\"name\":\"turn\",\"type\":\"float\",\"value\":")
                    .add(discs.turn(i))
                    .add("}]}");
        }
        text.send();
    }

    @Override
    public void finish(Tally tally) throws IOException {
        text.add("\n]}],\"nextlayerid\":2,\"nextobjectid\":" + (objects + 1) + "}\n")
                .send();
    }
}
