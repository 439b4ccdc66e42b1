package dev.karakuri.cli.scatter;

import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A row for each disc. */
final class CsvWriter implements DiscWriter {
    private final TextBatch text;
    private final List<String> rowEnds;

    CsvWriter(Canvas sheet, OutputStream out) {
        text = new TextBatch(out).add("x,y,radius,kind\n");
        rowEnds = sheet.kinds().stream()
                .map(kind -> "," + field(kind.name()) + "\n")
                .toList();
    }

    @Override
    public void write(Discs discs) throws IOException {
        for (int i = 0; i < discs.size(); i++) {
            text.add(discs.x(i)).add(",").add(discs.y(i)).add(",").add(discs.radius(i));
            text.add(rowEnds.get(discs.kind(i)));
        }
        text.send();
    }

    @Override
    public void finish(Tally tally) throws IOException {
        text.send();
    }

    /** Quoted where it has to be, and with an apostrophe before what a spreadsheet would run as a formula. */
    private static String field(String name) {
        String inert = "=+-@\t\r".indexOf(name.charAt(0)) >= 0 ? "'" + name : name;
        boolean plain = inert.chars().noneMatch(c -> ",\"\r\n".indexOf(c) >= 0);
        return plain ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }
}
