package dev.karakuri.cli.render;

import static dev.karakuri.cli.render.Picture.namesIn;
import static dev.karakuri.cli.render.Picture.render;
import static dev.karakuri.cli.render.Picture.run;
import static dev.karakuri.cli.render.Picture.subjectOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.cli.Run;
import dev.karakuri.testkit.Corpus;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
    private static final String CUT_OUT = " --background transparent --no-shadows";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"builtin:cat --size 120x80", "builtin:dance --frame 40.5 --size 40x160 --fov 80"})
    void theSubjectFillsThePictureAndIsNotCut(String arguments) throws IOException {
        ArgbImage picture = render(folder, arguments + CUT_OUT);
        Rectangle subject = subjectOf(picture);
        assertThat(new Rectangle(1, 1, picture.width() - 2, picture.height() - 2).contains(subject))
                .isTrue();
        assertThat(Math.max(subject.getWidth() / picture.width(), subject.getHeight() / picture.height()))
                .isGreaterThan(0.8);
    }

    @Test
    void eyeTargetAndFieldOfViewPlaceTheCameraInMetres() throws IOException {
        String view = "builtin:cat --size 100x100 --eye -0.0,0,20 --target 0,0,0" + CUT_OUT;
        Rectangle narrow = subjectOf(render(folder, view + " --fov 10"));
        Rectangle wide = subjectOf(render(folder, view + " --fov 20"));
        assertThat(narrow.getMaxY()).as("the feet, at the target").isBetween(49.0, 51.0);
        assertThat(narrow.getHeight() / wide.getHeight()).isBetween(1.85, 2.15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"builtin:cat", "builtin:explosion --frame 9"})
    void aTargetFarBehindTheSubjectDoesNotCutIt(String subject) throws IOException {
        String view = subject + " --size 48x48 --fov 60 --eye 0,0.5,3" + CUT_OUT;
        assertThat(subjectOf(render(folder, view + " --target 0,0.5,-200")))
                .isEqualTo(subjectOf(render(folder, view + " --target 0,0.5,0")));
    }

    @Test
    void aFileOfAnotherKindIsToldWhichKindsWouldDo() throws IOException {
        Path image = folder.resolve("cat.png");
        run("builtin:cat --size 8x8 -o", image);
        assertThat(Run.karakuri("render", image.toString()).err())
                .contains("is an image; need a model, a motion, a pose, an effect or a scene");
    }

    @Test
    void aBackgroundReplacesTheLandscapeAndBonesShowOnlyWhenAskedFor() throws IOException {
        String scene = "builtin:forest --size 96x96 --background #102030";
        ArgbImage plain = render(folder, scene);
        assertThat(plain.pixel(0, 95)).isEqualTo(0xFF102030);
        assertThat(plain.pixels()).doesNotContain(0xFF4DA6FF);
        assertThat(render(folder, scene + " --show bones").pixels()).contains(0xFF4DA6FF);
    }

    @Test
    void shadowsAndPhysicsEachChangeThePicture() throws IOException {
        String dance = "builtin:dance --frame 20 --size 64x64 --eye 1,1,3 --target 0,0.5,0";
        int[] full = render(folder, dance).pixels();
        assertThat(brightness(render(folder, dance + " --no-shadows").pixels())).isGreaterThan(brightness(full));
        assertThat(render(folder, dance + " --no-physics").pixels()).isNotEqualTo(full);
    }

    @Test
    void bloomSpreadsBrightLightAndSkinningChangesNothing() throws IOException {
        String blast = "builtin:explosion --frame 6 --size 48x48 --eye 0,0,7 --target 0,0,0 --background #000000";
        int plainRed = render(folder, blast).pixel(24, 10) >> 16 & 255;
        assertThat(render(folder, blast + " --bloom").pixel(24, 10) >> 16 & 255).isGreaterThan(plainRed + 10);
        String dance = "builtin:dance --frame 20 --size 48x48 --no-physics --skinning ";
        long onCpu = brightness(render(folder, dance + "cpu").pixels());
        assertThat(brightness(render(folder, dance + "gpu").pixels())).isBetween(onCpu - 200, onCpu + 200);
    }

    private static long brightness(int[] pixels) {
        return Arrays.stream(pixels).mapToLong(pixel -> pixel >> 8 & 255).sum();
    }

    @ParameterizedTest
    @ValueSource(strings = {" --eye 0,0.6,3 --target 0,0.6,0", ""})
    void rangesRenderedApartJoinExactly(String camera) throws IOException {
        String dance = "builtin:dance --size 48x48 --fps 12" + camera + CUT_OUT;
        run(dance + " --frames 0:14 -o", folder.resolve("whole/%02d.png"));
        run(dance + " --frames 0:7 -o", folder.resolve("parts/%02d.png"));
        run(dance + " --frames 7:14 -o", folder.resolve("parts/%02d.png"));
        assertThat(namesIn(folder.resolve("parts")))
                .containsExactly("00.png", "01.png", "02.png", "03.png", "04.png", "05.png");
        for (String name : namesIn(folder.resolve("whole"))) {
            assertThat(folder.resolve("parts").resolve(name))
                    .hasSameBinaryContentAs(folder.resolve("whole").resolve(name));
        }
    }

    @Test
    void anEffectAloneShowsAtATellingFrameAndFollowsItsSeed() throws IOException {
        String effect = "builtin:explosion --size 64x64" + CUT_OUT;
        ArgbImage first = render(folder, effect + " --seed 5");
        assertThat(subjectOf(first).width).isBetween(20, 64);
        assertThat(render(folder, effect + " --seed 5").pixels()).isEqualTo(first.pixels());
        assertThat(render(folder, effect + " --seed 6").pixels()).isNotEqualTo(first.pixels());
    }

    @Test
    void anEffectInPixelsIsFramedAloneAndScaledBesideAModel() throws IOException {
        Path effect;
        try (var files = Files.list(Corpus.path("effects/files/starling-fire"))) {
            effect = files.filter(file -> file.toString().endsWith(".pex"))
                    .findFirst()
                    .orElseThrow();
        }
        assertThat(subjectOf(render(folder, "--size 64x64" + CUT_OUT, effect)).height)
                .isBetween(30, 64);
        assertThat(subjectOf(render(folder, "builtin:cat --size 64x64" + CUT_OUT, effect)).height)
                .isBetween(20, 64);
    }

    @Test
    void anOpaquePngHasNoAlphaChannel() throws IOException {
        Path file = folder.resolve("cat.png");
        assertThat(run("builtin:cat --size 8x8 -o", file).out().strip()).isEqualTo(file.toString());
        int colourType = Files.readAllBytes(file)[25];
        assertThat(colourType).isEqualTo(2);
        assertThat(Images.load(file).width()).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--size 0x10 | a.png | not a size",
                "--frames 5:5 | a.gif | A before B",
                "--frame NaN | a.png | not a frame",
                "--frame -1 | a.png | not a frame",
                "--frame 1 --frames 1:2 | a.gif | not both",
                "--frames 0:9 | a.png | holds one picture",
                "--fps 0 | a.mp4 | not a frame rate",
                "--eye 1,2,3 | a.png | go together",
                "--eye 1,2 --target 0,0,0 | a.png | not a point",
                "--eye 1,2,3 --target 1,2,3 | a.png | two different points",
                "--fov 180 | a.png | 0.1 to 179",
                "--background pink | a.png | not a background",
                "--show hair | a.png | hair",
                "--audio a.wav | a.gif | needs an .mp4",
                "builtin:forest builtin:forest | a.png | both scenes",
                "builtin:cat | a.avi | ends in .png"
            })
    void wrongUsageIsExplainedAndWritesNothing(String arguments, String output, String explanation) throws IOException {
        Run run = run(arguments + " -o", folder.resolve(output));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(explanation);
        assertThat(namesIn(folder)).isEmpty();
    }

    @Test
    void aBadInputOrOutputIsNamedAndHarmsNoOlderFile() throws IOException {
        Path older = Files.writeString(folder.resolve("out.png"), "older");
        Run empty = run("-o", older, Files.createFile(folder.resolve("empty.pmx")));
        assertThat(empty.status()).isEqualTo(1);
        assertThat(empty.err()).contains("empty.pmx", "empty").hasLineCount(1);
        assertThat(older).hasContent("older");

        Run nowhere = run("builtin:explosion -o", folder.resolve("no/such/out.mp4"));
        assertThat(nowhere.status()).isEqualTo(1);
        assertThat(nowhere.err()).contains("out.mp4: cannot be written");
        assertThat(namesIn(folder)).containsExactly("empty.pmx", "out.png");
    }
}
