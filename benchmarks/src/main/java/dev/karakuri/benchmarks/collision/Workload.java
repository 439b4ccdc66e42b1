package dev.karakuri.benchmarks.collision;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.collision.Mask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Two sprites and the offsets to test them at, as files, so that a peer in another language reads the same. */
record Workload(Path first, Path second, Path offsets) {
    static final int OFFSETS = 16384;

    /** Takes {@code 32}, {@code 128}, {@code 512} or {@code graze}. Without the corpus it makes the files. */
    static Workload named(String name) throws IOException {
        boolean graze = name.equals("graze");
        int size = graze ? 512 : Integer.parseInt(name);
        Path sprites = Bench.corpus("sprites");
        if (sprites == null) {
            return generate(name, size, graze);
        }
        List<String> images = switch (size) {
            case 32 -> List.of("meteorGrey_small2.png", "playerLife1_blue.png");
            case 128 -> List.of("robot_walk0.png", "meteorGrey_big2.png");
            default -> List.of("arcade_logo.png", "arcade_logo.png");
        };
        return new Workload(
                sprites.resolve("images").resolve(images.get(0)),
                sprites.resolve("images").resolve(images.get(1)),
                sprites.resolve("workloads/offsets_" + size + (graze ? "_graze.txt" : "_random.txt")));
    }

    static Mask mask(Path file) throws IOException {
        ArgbImage image = Images.load(file);
        return Mask.ofArgb(image.pixels(), image.width(), image.height(), 127);
    }

    /** The x and y of each offset in turn. */
    int[] readOffsets() throws IOException {
        return Arrays.stream(Files.readString(offsets).strip().split("\\s+", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static Workload generate(String name, int size, boolean graze) throws IOException {
        Path folder = Files.createDirectories(
                Bench.root().resolve("benchmarks/target/collision").resolve(name));
        Workload files = new Workload(folder.resolve("a.png"), folder.resolve("b.png"), folder.resolve("offsets.txt"));
        Mask a = blob(size, 5, files.first());
        Mask b = blob(size, 3, files.second());
        Random random = new Random(size);
        List<String> lines = new ArrayList<>();
        while (lines.size() < OFFSETS) {
            int dx = random.nextInt(1 - size, size);
            int dy = random.nextInt(1 - size, size);
            int closerX = dx - 2 * Integer.signum(dx);
            int closerY = dy - 2 * Integer.signum(dy);
            if (!graze || (!a.overlaps(b, dx, dy) && a.overlaps(b, closerX, closerY))) {
                lines.add(dx + " " + dy);
            }
        }
        Files.write(files.offsets(), lines);
        return files;
    }

    private static Mask blob(int size, int lobes, Path file) throws IOException {
        double centre = (size - 1) / 2.0;
        Mask mask = Mask.of(
                size,
                size,
                (x, y) -> Math.hypot(x - centre, y - centre)
                        < size * (0.42 + 0.08 * Math.sin(lobes * Math.atan2(y - centre, x - centre))));
        Files.write(file, Images.encodePng(ArgbImage.wrap(size, size, mask.toArgb(-1, 0))));
        return mask;
    }
}
