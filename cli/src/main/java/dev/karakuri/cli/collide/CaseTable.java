package dev.karakuri.cli.collide;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A table with one pair of sprites in each row. */
final class CaseTable {
    /** Each column, by its usual name and then its others. */
    private enum Column {
        A("a"),
        B("b"),
        X("x", "dx"),
        Y("y", "dy"),
        THRESHOLD("threshold"),
        KEY("key"),
        SCALE("scale"),
        SCALE_X("scaleX"),
        SCALE_Y("scaleY"),
        DEGREES("degrees", "degreesCW", "rotate"),
        FLIP_X("flipX"),
        FLIP_Y("flipY"),
        QUARTER_TURNS("quarterTurns", "quarterTurnsCW");

        private final String names;

        Column(String... names) {
            this.names = String.join(" ", names);
        }

        String title() {
            return names.split(" ", -1)[0];
        }

        boolean isCalled(String plainName) {
            return List.of(names.toLowerCase(Locale.ROOT).split(" ", -1)).contains(plainName);
        }
    }

    private static final String HEADER_RULE = "need the columns a, b, x and y";

    private final CsvTable table;
    private final boolean hasDecimalCommas;
    private final Map<Column, Integer> positions = new EnumMap<>(Column.class);

    CaseTable(Path file, PrintWriter warnings) throws IOException {
        table = CsvTable.read(file, names -> names.contains("a") && names.contains("b"), HEADER_RULE);
        // Spreadsheets separate cells with semicolons where a comma is the decimal mark.
        hasDecimalCommas = table.separator() == ';'
                && table.rows().stream()
                        .flatMap(row -> row.cells().stream())
                        .anyMatch(cell -> cell.matches("\\W?[\\d.]*,\\d+"));
        List<String> names = table.header().cells();
        for (int position = 0; position < names.size(); position++) {
            for (Column column : Column.values()) {
                if (column.isCalled(CsvTable.plain(names.get(position))) && positions.put(column, position) != null) {
                    throw table.error(table.header(), "two columns give " + column.title());
                }
            }
        }
        for (Column column : Column.values()) {
            if (!positions.containsKey(column)) {
                checkAbsence(column, warnings);
            }
        }
    }

    /** One line of JSON for each row. They are gathered first, so that a bad row leaves no partial output. */
    String run(SpriteLoader sprites, MaskRule fallback) throws AssetException {
        StringBuilder lines = new StringBuilder();
        List<String> header = table.header().cells();
        for (CsvTable.Row row : table.rows()) {
            if (row.cells().stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
                throw table.error(row, "has " + row.cells().size() + " cells, and the header " + header.size());
            }
            if (!row.cells().equals(header)) {
                lines.append(run(row, sprites, fallback)).append('\n');
            }
        }
        return lines.toString();
    }

    private ObjectNode run(CsvTable.Row row, SpriteLoader sprites, MaskRule fallback) throws AssetException {
        for (Column column : List.of(Column.A, Column.B, Column.X, Column.Y)) {
            if (text(row, column).isEmpty()) {
                throw table.error(row, column.title() + " is empty");
            }
        }
        MaskRule rule = new MaskRule(
                value(row, Column.THRESHOLD, text -> MaskRule.parseThreshold(withPoint(text)), fallback.threshold),
                isBlank(row, Column.KEY) ? fallback.key : parse(row, Column.KEY, MaskRule.Key::parse));
        Placement a = Placement.of(mask(row, Column.A, sprites, rule));
        Placement b = Placement.of(mask(row, Column.B, sprites, rule));
        try {
            place(b, row);
        } catch (IllegalArgumentException e) {
            throw table.error(row, String.valueOf(e.getMessage()));
        }
        return new PairResult(a, b).json().put("line", row.line());
    }

    /** Flips and quarter turns make a new upright sprite, which is then placed by its own top-left corner. */
    private void place(Placement b, CsvTable.Row row) throws AssetException {
        double quarters = number(row, Column.QUARTER_TURNS, 0);
        if (quarters != Math.rint(quarters)) {
            throw table.error(row, "quarterTurns is " + quarters + "; need a whole number");
        }
        int turns = Math.floorMod((long) quarters, 4);
        double scaleX = number(row, Column.SCALE, 1) * number(row, Column.SCALE_X, 1);
        double scaleY = number(row, Column.SCALE, 1) * number(row, Column.SCALE_Y, 1);
        b.setFlip(
                        value(row, Column.FLIP_X, CaseTable::truth, false),
                        value(row, Column.FLIP_Y, CaseTable::truth, false))
                .setPivot(
                        turns >= 2 ? b.mask().width() : 0,
                        turns == 1 || turns == 2 ? b.mask().height() : 0)
                .setScale(turns % 2 == 0 ? scaleX : scaleY, turns % 2 == 0 ? scaleY : scaleX)
                .setDegrees(90 * turns + number(row, Column.DEGREES, 0))
                .setPosition(number(row, Column.X, 0), number(row, Column.Y, 0));
    }

    private void checkAbsence(Column column, PrintWriter warnings) throws AssetException {
        if (List.of(Column.A, Column.B, Column.X, Column.Y).contains(column)) {
            throw table.error(table.header(), "the column " + column.title() + " is missing; " + HEADER_RULE);
        }
        List<String> names = table.header().cells();
        for (int position = 0; position < names.size(); position++) {
            if (!positions.containsValue(position)
                    && Names.distance(names.get(position), column.title())
                            <= column.title().length() / 5) {
                warnings.println("warning: " + table.file() + ": the column " + Text.quote(names.get(position))
                        + " is ignored; did you mean \"" + column.title() + "\"?");
            }
        }
    }

    private Mask mask(CsvTable.Row row, Column column, SpriteLoader sprites, MaskRule rule) throws AssetException {
        try {
            return sprites.mask(text(row, column), rule);
        } catch (AssetException e) {
            throw new AssetException(table.file(), "line " + row.line(), String.valueOf(e.getMessage()), e);
        }
    }

    private double number(CsvTable.Row row, Column column, double fallback) throws AssetException {
        return value(row, column, text -> Numbers.parse(withPoint(text)), fallback);
    }

    private String withPoint(String number) {
        if (hasDecimalCommas && number.contains(".")) {
            throw new IllegalArgumentException("the table has decimal commas, so a point is ambiguous; leave it out");
        }
        return hasDecimalCommas ? number.replace(',', '.') : number;
    }

    private <T> T value(CsvTable.Row row, Column column, Function<String, T> parser, T fallback) throws AssetException {
        return isBlank(row, column) ? fallback : parse(row, column, parser);
    }

    private <T> T parse(CsvTable.Row row, Column column, Function<String, T> parser) throws AssetException {
        try {
            return parser.apply(text(row, column));
        } catch (IllegalArgumentException e) {
            throw table.error(row, column.title() + " is " + Text.quote(text(row, column)) + "; " + e.getMessage());
        }
    }

    private boolean isBlank(CsvTable.Row row, Column column) {
        return text(row, column).isEmpty()
                || (column == Column.KEY && text(row, column).equals("-"));
    }

    private String text(CsvTable.Row row, Column column) {
        return row.cell(positions.getOrDefault(column, -1));
    }

    private static boolean truth(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "1", "1.0", "true", "yes" -> true;
            case "0", "0.0", "false", "no" -> false;
            default -> throw new IllegalArgumentException("need 0, 1, true or false");
        };
    }
}
