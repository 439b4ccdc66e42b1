package dev.karakuri.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Images;
import dev.karakuri.testkit.Corpus;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** Masks of real sprites against reference answers. */
class SpriteCorpusTest {
    /** The reference gives these a colour key, and the other opaque images none. */
    private static final Set<String> KEYED = Set.of("chimp.png", "sdl_icon.bmp");

    private static final Map<String, Mask> MASKS = new HashMap<>();

    @Test
    void everyMaskHasTheReferencesFigures() throws AssetException {
        for (Map<String, String> row : table("masks")) {
            Mask mask = mask(row, "file");
            Box bounds = mask.bounds(new Box());
            CRC32 crc = new CRC32();
            Arrays.stream(mask.toArgb(1, 0)).forEach(crc::update);
            assertThat(new double[] {
                        mask.width(),
                        mask.height(),
                        mask.count(),
                        bounds.x(),
                        bounds.y(),
                        bounds.width(),
                        bounds.height(),
                        mask.componentCount()
                    })
                    .as("%s", row)
                    .containsExactly(Stream.of("width", "height", "count", "bx", "by", "bw", "bh", "components8")
                            .mapToDouble(column -> number(row, column))
                            .toArray());
            assertThat(crc.getValue()).as("%s", row).isEqualTo(Long.parseLong(row.get("crc32"), 16));
        }
    }

    @Test
    void overlapsAtWholePixels() throws AssetException {
        for (Map<String, String> row : table("overlaps")) {
            Mask a = mask(row, "a");
            Mask b = mask(row, "b");
            int dx = (int) number(row, "dx");
            int dy = (int) number(row, "dy");
            assertThat(a.overlaps(b, dx, dy)).as("%s", row).isEqualTo(isSet(row, "hit"));
            assertThat(a.overlapArea(b, dx, dy)).as("%s", row).isEqualTo((int) number(row, "area"));
            assertOverlap(row, Placement.of(b).setPosition(dx, dy));
        }
    }

    @Test
    void overlapsFlippedTurnedAndEnlarged() throws AssetException {
        for (Map<String, String> row : table("overlaps_transformed")) {
            Placement b = Placement.of(mask(row, "b"))
                    .setFlip(isSet(row, "flipX"), isSet(row, "flipY"))
                    .setDegrees(90 * number(row, "quarterTurnsCW"))
                    .setScale(number(row, "scale"), number(row, "scale"));
            Box frame = b.frame(new Box());
            assertOverlap(row, b.setPosition(number(row, "dx") - frame.x(), number(row, "dy") - frame.y()));
        }
    }

    @Test
    void overlapsAtAnyAngle() throws AssetException {
        for (Map<String, String> row : table("overlaps_rotated")) {
            assertOverlap(
                    row,
                    Placement.of(mask(row, "b"))
                            .setScale(number(row, "scaleX"), number(row, "scaleY"))
                            .setDegrees(number(row, "degreesCW"))
                            .setPosition(number(row, "x"), number(row, "y")));
        }
    }

    private static void assertOverlap(Map<String, String> row, Placement b) throws AssetException {
        Placement a = Placement.of(mask(row, "a"));
        assertThat(a.overlaps(b)).as("%s", row).isEqualTo(isSet(row, "hit"));
        if (row.containsKey("area")) {
            assertThat(a.overlapArea(b)).as("%s", row).isEqualTo(number(row, "area"));
        }
    }

    private static List<Map<String, String>> table(String name) {
        List<Map<String, String>> rows = Corpus.table("sprites/expected/" + name + ".tsv");
        assertThat(rows).isNotEmpty();
        return rows;
    }

    private static Mask mask(Map<String, String> row, String column) throws AssetException {
        String file = row.get(column);
        int threshold = (int) number(row, "threshold");
        Mask mask = MASKS.get(file + threshold);
        if (mask == null) {
            ArgbImage image = Images.load(Corpus.path("sprites/images/" + file));
            mask = KEYED.contains(file)
                    ? Mask.ofColorKey(image.pixels(), image.width(), image.height(), image.pixel(0, 0))
                    : Mask.ofArgb(image.pixels(), image.width(), image.height(), threshold);
            MASKS.put(file + threshold, mask);
        }
        return mask;
    }

    private static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }

    private static boolean isSet(Map<String, String> row, String column) {
        return row.get(column).equals("1");
    }
}
