package dev.karakuri.cli.bake;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.SheetFrame;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.cli.Run;
import dev.karakuri.cli.output.StagedFiles;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BakeCommandTest {
    @TempDir
    Path folder;

    private Run bake(String words, String output) {
        return Run.karakuri(
                Stream.concat(Stream.of(("bake " + words + " -o").split(" ")), Stream.of(folder.resolve(output)))
                        .toArray());
    }

    @Test
    void libGdxLoadsAWalkThatStaysOnItsPivotInEveryDirection() throws IOException {
        Run run = bake("builtin:walk --size 40x48 --fps 4 --directions 4 --pitch 0 --no-shadows", "cat.atlas");
        assertThat(run.status()).as(run.err()).isZero();
        try (Offscreen gl = Offscreen.open()) {
            gl.newTarget(1, 1, 1).close();
            TextureAtlas atlas =
                    new TextureAtlas(new FileHandle(folder.resolve("cat.atlas").toFile()));
            assertThat(atlas.getRegions().size).isEqualTo(4 * atlas.findRegions("walk-3").size);
            assertThat(atlas.findRegions("walk-3").size).isGreaterThan(2);
            for (AtlasRegion region : atlas.getRegions()) {
                int[] origin = region.findValue("origin");
                assertThat(origin).isEqualTo(atlas.getRegions().first().findValue("origin"));
                assertThat(new int[] {region.originalWidth, region.originalHeight})
                        .containsExactly(40, 48);
                assertThat(region.offsetY).as("the lowest foot").isBetween(origin[1] - 2f, origin[1] + 1f);
                assertThat(region.offsetX + region.packedWidth / 2f).isBetween(origin[0] - 6f, origin[0] + 6f);
                assertThat(region.packedHeight).isBetween(38, 48);
            }
            int[] origin = atlas.getRegions().first().findValue("origin");
            SheetFrame frame = SpriteSheet.load(folder.resolve("cat.atlas"))
                    .asset()
                    .frames()
                    .get(0);
            assertThat(new long[] {Math.round(frame.pivotX()), Math.round(frame.pivotY())})
                    .containsExactly(origin[0], 48 - origin[1]);
            // The tail trails, so it widens the left side of a cat that faces right.
            assertThat(atlas.findRegion("walk-1", 0).offsetX).isLessThan(atlas.findRegion("walk-3", 0).offsetX);
            atlas.dispose();
        }
    }

    @Test
    void anEffectHasOneDirectionAndSparesAPictureOfThePagesName() throws IOException {
        Path texture = Files.writeString(folder.resolve("boom.png"), "a texture");
        for (int round = 0; round < 2; round++) {
            assertThat(bake("builtin:explosion --size 32x32 --frames 3:18 --fps 6", "boom.atlas")
                            .status())
                    .isZero();
        }
        assertThat(texture).hasContent("a texture");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("boom.png", "boom-2.png", "boom.atlas");
        assertThat(SpriteSheet.load(folder.resolve("boom.atlas")).asset().frames("explosion"))
                .hasSize(3);
    }

    @Test
    void everyFrameReadsBackAsItWas() throws IOException {
        Random random = new Random(1);
        Atlas atlas = new Atlas(3, 40, 0, 0);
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
        Atlas atlas = new Atlas(2, 1, 0, 0);
        atlas.add("dot", 0, ArgbImage.wrap(2, 1, new int[] {0x80FFEE00, 0}));
        atlas.add("dot", 1, ArgbImage.wrap(2, 1, new int[] {0, 0x80FFEE00}));
        write(atlas);
        ArgbImage page = Images.load(folder.resolve("a.png"));
        assertThat(Arrays.stream(page.pixels()).filter(pixel -> pixel >>> 24 != 0))
                .containsExactly(0x80FFEE00);
        assertThat(page.pixel(AtlasPage.GAP - 1, AtlasPage.GAP + 1)).isEqualTo(0x00FFEE00);
    }

    private Path write(Atlas atlas) throws IOException {
        Path file = folder.resolve("a.atlas");
        try (StagedFiles files = StagedFiles.beside(file)) {
            atlas.writeTo(files, file);
            files.commit();
        }
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "builtin:fire, a.png, ends in .atlas",
        "builtin:fire --directions 0, a.atlas, need 1 to 360",
        "builtin:fire --pitch NaN, a.atlas, need -90 to 90",
        "builtin:fire --frames 0:9000000, a.atlas, choose some with --frames",
        "builtin:forest, a.atlas, is a scene"
    })
    void wrongUsageIsExplainedAndWritesNothing(String arguments, String output, String explanation) {
        Run run = bake(arguments, output);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(explanation);
        assertThat(folder).isEmptyDirectory();
    }
}
