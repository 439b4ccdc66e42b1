package dev.karakuri.benchmarks.drawing;

import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The draw and render areas. */
public final class DrawingCases {
    /** Release 0.1.0. */
    private static final String RELEASE = "59aebc1";

    private DrawingCases() {}

    /** A frame of {@link KnightsBenchmark}. The answer is the number of knights in view. */
    public static List<Case> draw(Bench bench) {
        KnightsBenchmark knights = new KnightsBenchmark();
        return List.of(new Case(
                "draw.crowd",
                "ms",
                0,
                () -> new Timing(bench.nanos(KnightsBenchmark.class, "frame", Map.of()) / 1e6, knights.frame()),
                () -> new Timing(
                        bench.nanos(KnightsBenchmark.class, "frameInGdx", Map.of()) / 1e6, knights.frameInGdx())));
    }

    /** The release's forest as a video, by today's command and by the release's, from start to exit. */
    public static List<Case> render(Bench bench) throws IOException, InterruptedException {
        Path release = Bench.root().resolve("benchmarks/target/release-" + RELEASE);
        if (!Files.exists(release.resolve("karakuri"))) {
            String sources =
                    Files.createDirectories(release).resolve("sources.tar").toString();
            bench.execute("git", "-C", Bench.root().toString(), "archive", "-o", sources, RELEASE);
            bench.execute("tar", "-xf", sources, "-C", release.toString());
        }
        Path scene = release.resolve("content/src/main/resources/dev/karakuri/content/forest.json");
        Path video = release.resolve("forest.mp4");
        // A launcher builds its checkout when it is first run.
        seconds(bench, Bench.root(), scene, 1, video);
        seconds(bench, release, scene, 1, video);
        int frames = bench.quick() ? 30 : 180;
        return List.of(new Case(
                "render.forest",
                "s",
                0,
                () -> Timing.of(seconds(bench, Bench.root(), scene, frames, video)),
                () -> Timing.of(seconds(bench, release, scene, frames, video))));
    }

    private static double seconds(Bench bench, Path checkout, Path scene, int frames, Path video)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        bench.execute(
                checkout.resolve("karakuri").toString(),
                "render",
                scene.toString(),
                "--frames",
                "0:" + frames,
                "-o",
                video.toString());
        return (System.nanoTime() - start) / 1e9;
    }
}
