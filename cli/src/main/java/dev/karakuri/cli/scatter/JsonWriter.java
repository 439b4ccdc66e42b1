package dev.karakuri.cli.scatter;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;

/** One object, with a line for each disc. Ids are hexadecimal text, since most readers round a 64-bit number. */
final class JsonWriter implements DiscWriter {
    private static final int VARIANTS = 1 << 16;

    private final TextBatch text;
    private final List<String> names;
    private String separator = "\n";

    JsonWriter(Canvas sheet, OutputStream out) {
        names = sheet.kinds().stream().map(kind -> quoted(kind.name())).toList();
        Area frame = sheet.frame();
        text = new TextBatch(out).add("{\"version\":1,\"area\":[");
        text.add(frame.minX()).add(",").add(frame.minY()).add(",");
        text.add(frame.maxX()).add(",").add(frame.maxY());
        text.add("],\"kinds\":[").add(String.join(",", names)).add("],\"discs\":[");
    }

    @Override
    public void write(Discs discs) throws IOException {
        for (int i = 0; i < discs.size(); i++) {
            text.add(separator).add("{\"x\":").add(discs.x(i));
            text.add(",\"y\":").add(discs.y(i));
            text.add(",\"radius\":").add(discs.radius(i));
            text.add(",\"kind\":").add(names.get(discs.kind(i)));
            text.add(",\"id\":\"").add(HexFormat.of().toHexDigits(discs.id(i)));
            text.add("\",\"turn\":").add(discs.turn(i));
            text.add(",\"tint\":").add(discs.tint(i));
            text.add(",\"variant\":")
                    .add(Integer.toString(discs.variant(i, VARIANTS)))
                    .add("}");
            separator = ",\n";
        }
        text.send();
    }

    @Override
    public void finish(Tally tally) throws IOException {
        text.add("\n],\"count\":" + tally.count() + ",\"coverage\":").add(tally.coverage());
        text.add("}\n").send();
    }

    static String quoted(String name) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"';
    }
}
