package dev.karakuri.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.testkit.Corpus;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Real sheets against the sprites that were packed into them. */
class SheetCorpusTest {
    private final Map<String, SpriteSheet> sheets = new HashMap<>();

    @Test
    void everyFrameIsItsUntrimmedUprightOriginal() throws AssetException {
        List<Map<String, String>> rows = Corpus.table("sprites/expected/frames.tsv");
        for (Map<String, String> row : rows) {
            SheetFrame frame = sheet(row).frame(row.get("name"), Integer.parseInt(row.get("index")));
            int threshold = Integer.parseInt(row.get("threshold"));
            CRC32 crc = new CRC32();
            Arrays.stream(frame.image().pixels()).forEach(pixel -> crc.update(pixel >>> 24 > threshold ? 1 : 0));
            assertThat(frame.width() + " " + frame.height() + " " + (frame.isRotated() ? 1 : 0))
                    .as("%s", row)
                    .isEqualTo(row.get("width") + " " + row.get("height") + " " + row.get("rotated"));
            assertThat(HexFormat.of().toHexDigits((int) crc.getValue()))
                    .as("%s", row)
                    .isEqualTo(row.get("crc32"));
        }
        assertThat(sheets.values().stream().flatMap(sheet -> sheet.frames().stream()))
                .isNotEmpty()
                .hasSameSizeAs(rows);
    }

    @Test
    void everyFrameOfAPlistHasItsSizeAndItsPixels() throws AssetException {
        List<Map<String, String>> rows = Corpus.table("sprites/expected/plist_frames.tsv");
        for (Map<String, String> row : rows) {
            SheetFrame frame = sheet(row).frame(row.get("frame"));
            long solid = Arrays.stream(frame.image().pixels())
                    .filter(pixel -> pixel >>> 24 > 127)
                    .count();
            assertThat(frame.width() + " " + frame.height() + " " + solid)
                    .as("%s", row)
                    .isEqualTo(row.get("width") + " " + row.get("height") + " " + row.get("count"));
        }
        assertThat(sheets.values().stream().flatMap(sheet -> sheet.frames().stream()))
                .isNotEmpty()
                .hasSameSizeAs(rows);
    }

    private SpriteSheet sheet(Map<String, String> row) throws AssetException {
        String name = row.get("sheet");
        if (!sheets.containsKey(name)) {
            Loaded<SpriteSheet> loaded = SpriteSheet.load(Corpus.path("sprites/images/" + name));
            assertThat(loaded.warnings()).isEmpty();
            sheets.put(name, loaded.asset());
        }
        return sheets.get(name);
    }
}
