package dev.karakuri.cli.bake;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import dev.karakuri.assets.SheetFrame;
import dev.karakuri.assets.SpriteSheet;
import dev.karakuri.cli.Run;
import dev.karakuri.offscreen.Offscreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
