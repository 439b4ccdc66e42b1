package dev.karakuri.jmesample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.Images;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the sample in a real window, and finds each part of its picture by what taking that part away changes. */
class CampfireTest {
    private static final int WIDTH = 320;

    @TempDir
    Path folder;

    /** The pixels that differ between two pictures, with their mean place as shares of the sides, and mean colour. */
    private record Change(double share, double x, double y, double red, double green, double blue) {}

    @Test
    void theCatTheFireAndTheWoodTakeTheEnginesLightAndShadows() throws Exception {
        run();
        Change cat = change("no-sun", "no-dancer");
        assertThat(cat.share).isBetween(0.012, 0.04);
        assertThat(cat.x).isBetween(0.4, 0.5);
        assertThat(cat.y).isBetween(0.55, 0.68);
        assertThat(cat.red).as("ginger").isGreaterThan(cat.green).isGreaterThan(cat.blue + 30);
        assertThat(change("whole", "later", 0.3, 0.6).share).as("the dance").isGreaterThan(0.01);
        assertThat(change("later", "no-shadows", 0.3, 0.6).share)
                .as("the cat's shadow")
                .isGreaterThan(0.003);
        assertThat(change("later", "no-shadows", 0, 0.25).share)
                .as("the trees' shadows")
                .isGreaterThan(0.003);

        Change fire = change("no-shadows", "no-fire");
        assertThat(fire.share).isBetween(0.003, 0.04);
        assertThat(fire.x).isBetween(0.67, 0.77);
        assertThat(fire.red).isGreaterThan(fire.blue + 60);

        Change wood = change("no-fire", "no-wood");
        assertThat(wood.share).isBetween(0.1, 0.35);
        assertThat(wood.y).isLessThan(0.3);
        assertThat(wood.green).isGreaterThan(wood.red + 20);

        int[] sunlit = pixels("no-wood");
        int[] shaded = pixels("no-sun");
        int[] empty = pixels("no-dancer");
        IntBinaryOperator onCat = (i, argb) -> shaded[i] == empty[i] ? 0 : (argb >> 16) & 255;
        long lit = 0;
        long unlit = 0;
        for (int i = 0; i < empty.length; i++) {
            lit += onCat.applyAsInt(i, sunlit[i]);
            unlit += onCat.applyAsInt(i, shaded[i]);
        }
        assertThat((double) lit / unlit).as("the sun on the cat").isGreaterThan(1.1);
    }

    private void run() throws Exception {
        Needs.program("xvfb-run");
        Path log = folder.resolve("log");
        Process sample = new ProcessBuilder(
                        "xvfb-run",
                        "-a",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Snapshots.class.getName(),
                        folder.toString(),
                        String.valueOf(WIDTH))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!sample.waitFor(3, TimeUnit.MINUTES)) {
            sample.descendants().forEach(ProcessHandle::destroy);
        }
        assertThat(sample.waitFor()).as(Files.readString(log)).isZero();
    }

    private int[] pixels(String name) throws IOException {
        return Images.load(folder.resolve(name + ".png")).pixels();
    }

    private Change change(String before, String after) throws IOException {
        return change(before, after, 0, 1);
    }

    /** Between two shares of the width. */
    private Change change(String before, String after, double left, double right) throws IOException {
        int[] first = pixels(before);
        int[] second = pixels(after);
        double[] sums = new double[5];
        int count = 0;
        for (int i = 0; i < first.length; i++) {
            double x = (double) (i % WIDTH) / WIDTH;
            if (x >= left && x < right && differ(first[i], second[i])) {
                count++;
                sums[0] += x;
                sums[1] += (double) i / first.length;
                for (int channel = 0; channel < 3; channel++) {
                    sums[2 + channel] += (first[i] >> (16 - 8 * channel)) & 255;
                }
            }
        }
        return new Change(
                (double) count / first.length,
                sums[0] / count,
                sums[1] / count,
                sums[2] / count,
                sums[3] / count,
                sums[4] / count);
    }

    private static boolean differ(int a, int b) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > 12) {
                return true;
            }
        }
        return false;
    }
}
