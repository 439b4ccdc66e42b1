package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AtomicFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads large files in a process of its own, whose heap is small. */
class HeapTest {
    @TempDir
    Path folder;

    /** Prints one line for each file: its size as loaded, or why it was refused. */
    static final class Loader {
        private Loader() {}

        public static void main(String[] files) {
            for (String file : files) {
                try {
                    System.out.println(
                            file.endsWith(".vmd")
                                    ? Mmd.loadMotion(Path.of(file)).asset().lastFrame()
                                    : Mmd.loadModel(Path.of(file))
                                            .asset()
                                            .mesh()
                                            .vertexCount());
                } catch (AssetException e) {
                    System.out.println(e.reason());
                }
            }
        }
    }

    private static List<String> load(String heap, Path... files) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Loader.class.getName()));
        Arrays.stream(files).forEach(file -> command.add(file.toString()));
        Process child = new ProcessBuilder(command).start();
        List<String> lines = child.inputReader().lines().toList();
        assertThat(child.waitFor()).isZero();
        return lines;
    }

    /** A file that starts as a model and then has a hole, which takes no room on disk. */
    private Path sparse(String name, long length) throws IOException {
        Path path = Files.write(folder.resolve(name), new PmxDocument().toBytes());
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.setLength(length);
        }
        return path;
    }

    @Test
    void aTenthOfThePromisedSizesOpensInATenthOfThePromisedHeap() throws IOException, InterruptedException {
        PmxDocument model = Samples.leg();
        model.mesh = new PmxMesh(4);
        PmxVertex vertex = new PmxVertex().setBones(1, 2, 0.5f);
        vertex.skinning = PmxVertex.Skinning.SDEF;
        for (int i = 0; i < 200_000; i++) {
            model.mesh.addVertex(vertex);
            model.mesh.addTriangle(i, i / 2, i / 3);
            model.mesh.addTriangle(i, i / 3, i / 4);
        }
        VmdDocument motion = new VmdDocument();
        VmdBoneKey key = new VmdBoneKey("a", 0);
        for (key.frame = 500_000; key.frame > 0; key.frame--) {
            motion.boneKeys.add(key);
        }
        AtomicFile.write(folder.resolve("a.pmx"), model::write);
        AtomicFile.write(folder.resolve("a.vmd"), motion::write);
        assertThat(load("204m", folder.resolve("a.pmx"), folder.resolve("a.vmd")))
                .containsExactly("200000", "500000");
    }

    @Test
    void whatIsPastTheLimitOrTheHeapIsRefused() throws IOException, InterruptedException {
        assertThat(load("64m", sparse("a.pmx", 3L << 30), sparse("b.pmx", 900 << 20)))
                .containsExactly(
                        "is larger than the limit of 1024 MiB",
                        "does not fit in memory; give Java a larger heap with -Xmx");
    }
}
