package dev.karakuri.cli.collide;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The cells of a CSV or TSV file, without the titles above its header, its empty rows and its {@code #} comments. */
record CsvTable(String file, char separator, Row header, List<Row> rows) {
    private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|');
    private static final int MOST_TITLE_LINES = 100;

    record Row(int line, List<String> cells) {
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    /** The header is the first line whose {@link #plain} cells pass the test under one of the separators. */
    static CsvTable read(Path path, Predicate<List<String>> isHeader, String headerRule) throws IOException {
        String file = path.toString();
        List<String> lines = Text.lines(Bytes.read(path, Limits.TEXT_BYTES));
        for (int at = 0; at < Math.min(lines.size(), MOST_TITLE_LINES); at++) {
            for (char separator : SEPARATORS) {
                String[] cells = lines.get(at).split(Pattern.quote(String.valueOf(separator)), -1);
                if (isHeader.test(Arrays.stream(cells).map(CsvTable::plain).toList())) {
                    List<Row> rows = parse(file, lines.subList(at, lines.size()), at, separator);
                    return new CsvTable(file, separator, rows.get(0), rows.subList(1, rows.size()));
                }
            }
        }
        throw new AssetException(
                file, "", lines.isEmpty() ? "the file is empty" : "no header was found; " + headerRule);
    }

    /** A column's name without case, spaces or punctuation. */
    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    AssetException error(Row row, String reason) {
        return new AssetException(file, "line " + row.line(), reason);
    }

    private static List<Row> parse(String file, List<String> lines, int linesBefore, char separator)
            throws IOException {
        List<Row> rows = new ArrayList<>();
        int line = linesBefore + 1;
        CsvFactory factory = CsvFactory.builder()
                .configure(CsvParser.Feature.TRIM_SPACES, separator != '\t')
                .build();
        try (CsvParser parser = factory.createParser(String.join("\n", lines))) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                List<String> cells = new ArrayList<>();
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    if (cells.isEmpty()) {
                        line = linesBefore + parser.currentTokenLocation().getLineNr();
                    }
                    cells.add(parser.getText().replace('\u00A0', ' ').strip());
                }
                Row row = new Row(line, cells);
                boolean isComment = row.cell(0).startsWith("# ") || (row.cell(0).startsWith("#") && cells.size() == 1);
                if (rows.isEmpty() || !(isComment || cells.stream().allMatch(String::isEmpty))) {
                    rows.add(row);
                }
            }
        } catch (JsonProcessingException e) {
            throw new AssetException(
                    file, "line " + line, "not valid CSV: " + Text.printable(e.getOriginalMessage()), e);
        }
        return rows;
    }
}
