package dev.karakuri.cli.collide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.cli.Run;
import dev.karakuri.collision.Mask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CollideCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeSprites() throws IOException {
        Mask corner = Mask.of(4, 2, (x, y) -> x == 0 || y == 1);
        write("block.png", Mask.rectangle(10, 10), 0xFF3366CC, 0);
        write("corner #1.png", corner, 0x80FFFFFF, 0);
        write("opaque.png", corner.invert(), 0xFF000000, 0xFFFF00FF);
        Files.writeString(folder.resolve("s.atlas"), """
                block.png
                size: 10, 10
                walk
                  bounds: 0, 0, 2, 2
                  index: 1
                walk
                  bounds: 0, 0, 3, 3
                  index: 2
                  offsets: 1, 0, 4, 4
                """);
    }

    @Test
    void reportsAHitAMissAndTouchingEdges() {
        assertThat(collide("block.png", "block.png", "--at", "-7,0", "--json")
                        .out()
                        .strip())
                .isEqualTo(
                        "{\"hit\":true,\"area\":30,\"boxOverlap\":[0,0,3,10],\"contact\":[1.5,4.5],\"normal\":[-1,0],\"separation\":[-3,0]}");
        assertThat(collide("block.png", "block.png", "--at", "10,0", "--json")
                        .out()
                        .strip())
                .isEqualTo(
                        "{\"hit\":false,\"area\":0,\"boxOverlap\":null,\"contact\":null,\"normal\":null,\"separation\":null}");
        assertThat(collide("corner #1.png", "block.png", "--at", "1,-9").out())
                .startsWith("miss: the boxes overlap at 1, 0, 3, 1, but no pixels do");
    }

    @Test
    void scalesAndTurnsAboutTheTopLeft() throws IOException {
        Run run = collide("block.png", "corner #1.png", "--at", "8,1", "--scale", "2,3", "--rotate", "90", "--json");
        assertThat(run.json().get("area").asInt()).isEqualTo(30);
        assertThat(run.json().get("boxOverlap")).hasToString("[2,1,6,8]");
    }

    @Test
    void theKeyCountsOnlyWithoutTransparency() throws IOException {
        assertThat(area("corner #1.png", "--threshold", "128")).isZero();
        assertThat(area("corner #1.png", "--key", "topleft")).isEqualTo(5);
        assertThat(area("opaque.png")).isEqualTo(8);
        assertThat(area("opaque.png", "--key", "topleft", "--threshold", "255")).isEqualTo(3);
        assertThat(area("opaque.png", "--key", "#000000")).isEqualTo(5);
    }

    @Test
    void findsFramesByNameIndexOrPosition() throws IOException {
        assertThat(area("s.atlas#walk")).isEqualTo(4);
        for (String frame : List.of("walk#2", "walk_2", "walk:2", "walk[2]", "1")) {
            assertThat(area("s.atlas#" + frame)).isEqualTo(9);
        }
        assertThat(area("s.atlas#walk#2", "--key", "#000000")).isEqualTo(9);
    }

    @Test
    void drawsTheOverlap() throws IOException {
        Path picture = folder.resolve("out.png");
        assertThat(collide("block.png", "block.png", "--at", "6,7", "-o", picture.toString())
                        .status())
                .isZero();
        ArgbImage image = Images.load(picture);
        int zoom = (image.width() - 32) / 16;
        assertThat(Arrays.stream(image.pixels())
                        .filter(pixel -> pixel == OverlapPicture.SHARED)
                        .count())
                .isEqualTo(12L * zoom * zoom);
        assertThat(image.pixel(40, 40)).isEqualTo(0xFF3366CC);
        assertThat(collide("block.png", "block.png", "--at", "1e9,0", "-o", picture.toString())
                        .status())
                .isZero();
    }

    @Test
    void readsATableHoweverItWasSaved() throws IOException {
        String clean = "a,b,x,y,scaleX,degrees\nblock.png,corner #1.png,2.25,1,2,30\nblock.png,s.atlas#walk,9,9,,\n";
        List<String> expected = cases(clean).out().lines().toList();
        assertThat(expected).hasSize(2);
        assertThat(expected.get(1)).contains("\"area\":1,", "\"line\":3");
        for (String text : List.of(
                "\uFEFF" + clean.replace(",", " , ").replace("\n", "\r\n\r\n"),
                "Test pairs\n\n" + clean.replace(',', '\t').replace("x\ty", "DX\tDY"),
                clean.replace(',', ';').replace("2.25", "2,25") + ";;;;;\n# the end\n",
                clean.replace("corner #1.png", "\"corner #1.png\"").replace("scaleX", "Scale X"))) {
            assertThat(cases(text).out().replaceAll("\"line\":\\d+", ""))
                    .isEqualToNormalizingNewlines(String.join("\n", expected).replaceAll("\"line\":\\d+", "") + "\n");
        }
        assertThat(cases(clean.replace("degrees", "degress")).err()).contains("did you mean \"degrees\"");
    }

    @Test
    void flipsAndQuarterTurnsComeBeforePlacing() throws IOException {
        Run run = cases("a,b,dx,dy,flipX,quarterTurnsCW,scale\nblock.png,corner #1.png,0,8,1,1,2\n");
        assertThat(run.json().get("boxOverlap")).hasToString("[0,8,4,2]");
        assertThat(run.json().get("area").asInt()).isEqualTo(4);
    }

    @Test
    void aFailedInputIsOneMessageAndNoOutput() throws IOException {
        String good = "a,b,x,y\nblock.png,block.png,0,0\n";
        assertFailed(collide("block.png", "gone.png", "--at", "0,0"), 1, "gone.png: no such file");
        assertFailed(collide("block.png", "s.atlas", "--at", "0,0"), 1, "as in s.atlas#walk#1");
        assertFailed(collide("block.png", "s.atlas#wolk", "--at", "0,0"), 1, "did you mean \"walk\"");
        assertFailed(cases(good + "\nblock.png,block.png,0,ten\n"), 1, "line 4: y is \"ten\"");
        assertFailed(cases(good + "block.png,block.png,0,1,5\n"), 1, "line 3: has 5 cells");
        assertFailed(cases(good + "block.png,gone.png,0,0\n"), 1, "line 3: ");
        assertFailed(cases("a;b;x;y\nblock.png;block.png;0,5;1.200\n"), 1, "a point is ambiguous");
        assertFailed(cases("a,b,x\n"), 1, "the column y is missing");
        assertFailed(cases("one,two\n"), 1, "no header was found");
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertFailed(collide("block.png", "--at", "0,0"), 2, "need two sprites");
        assertFailed(collide("block.png", "block.png"), 2, "need --at");
        assertFailed(collide("block.png", "block.png", "--at", "NaN,0"), 2, "need a number");
        assertFailed(collide("block.png", "block.png", "--at", "3"), 2, "need X,Y");
        assertFailed(collide("block.png", "block.png", "--at", "0,0", "--scale", "0,1"), 2, "scale x is 0");
        assertFailed(collide("block.png", "block.png", "--at", "0,0", "--threshold", "256"), 2, "0 to 255");
        assertFailed(collide("block.png", "block.png", "--at", "0,0", "--key", "pink"), 2, "#RRGGBB");
        assertFailed(collide("block.png", "block.png", "--at", "0,0", "-o", "x.jpg"), 2, ".png");
        assertFailed(collide("--cases", "t.csv", "--rotate", "3"), 2, "cannot go with --cases");
    }

    private static void assertFailed(Run run, int status, String message) {
        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out()).isEmpty();
    }

    /** The solid pixels of a sprite, as its overlap with itself. */
    private int area(String sprite, String... options) throws IOException {
        Stream<String> args = Stream.concat(Stream.of(sprite, sprite, "--at", "0,0", "--json"), Stream.of(options));
        return collide(args.toArray(String[]::new)).json().get("area").asInt();
    }

    private Run cases(String table) throws IOException {
        return Run.karakuri("collide", "--cases", Files.writeString(folder.resolve("cases.csv"), table));
    }

    private Run collide(String... args) {
        return Run.karakuri(Stream.concat(Stream.of("collide", "--base", folder), Stream.of(args))
                .toArray());
    }

    private void write(String name, Mask mask, int solid, int clear) throws IOException {
        Files.write(
                folder.resolve(name),
                Images.encodePng(ArgbImage.wrap(mask.width(), mask.height(), mask.toArgb(solid, clear))));
    }
}
