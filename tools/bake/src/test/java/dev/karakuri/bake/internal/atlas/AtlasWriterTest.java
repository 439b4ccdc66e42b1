package dev.karakuri.bake.internal.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.bake.spi.StagedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtlasWriterTest {
    @TempDir
    Path folder;

    @Test
    void everyFrameReadsBackAsItWas() throws IOException {
        Random random = new Random(1);
        AtlasWriter atlas = new AtlasWriter(3, 40, 0, 0);
        List<int[]> frames = new ArrayList<>();
        for (int i = 0; i < 120; i++) {
            int[] pixels = new int[3 * 40];
            if (i > 0) {
                pixels[random.nextInt(30)] = 0x01000000 | i / 2;
                pixels[pixels.length - 1 - random.nextInt(30)] = 0xFF000000 | i;
            }
            frames.add(pixels);
            atlas.add("tall", i, ArgbImage.wrap(3, 40, pixels));
        }
        List<ArgbImage> read = SpriteSheet.load(write(atlas)).asset().frames("tall").stream()
                .map(frame -> frame.image())
                .toList();
        for (int i = 0; i < frames.size(); i++) {
            int[] shown = Arrays.stream(read.get(i).pixels())
                    .map(pixel -> pixel >>> 24 == 0 ? 0 : pixel)
                    .toArray();
            assertThat(shown).isEqualTo(frames.get(i));
        }
    }

    @Test
    void imagesThatOverflowAPageGoOnTheNext() {
        List<ArgbImage> images = Stream.generate(() -> ArgbImage.wrap(2100, 2100, new int[2100 * 2100]))
                .limit(2)
                .toList();
        assertThat(AtlasPage.pack(images))
                .hasSize(2)
                .allMatch(page -> page.spots().size() == 1);
    }

    @Test
    void equalFramesShareARegionWhoseBorderTakesItsColour() throws IOException {
        AtlasWriter atlas = new AtlasWriter(2, 1, 0, 0);
        atlas.add("dot", 0, ArgbImage.wrap(2, 1, new int[] {0x80FFEE00, 0}));
        atlas.add("dot", 1, ArgbImage.wrap(2, 1, new int[] {0, 0x80FFEE00}));
        write(atlas);
        ArgbImage page = Images.load(folder.resolve("a.png"));
        assertThat(Arrays.stream(page.pixels()).filter(pixel -> pixel >>> 24 != 0))
                .containsExactly(0x80FFEE00);
        assertThat(page.pixel(AtlasPage.GAP - 1, AtlasPage.GAP + 1)).isEqualTo(0x00FFEE00);
    }

    private Path write(AtlasWriter atlas) throws IOException {
        Path file = folder.resolve("a.atlas");
        try (StagedFiles files = StagedFiles.beside(file)) {
            atlas.writeTo(files, file);
            files.commit();
        }
        return file;
    }
}
