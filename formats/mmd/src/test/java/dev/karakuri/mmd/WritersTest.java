package dev.karakuri.mmd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritersTest {
    private static List<Path> corpus(String... extensions) throws IOException {
        try (Stream<Path> files = Files.walk(Corpus.path("mmd"))) {
            List<Path> found = files.filter(file -> Arrays.stream(extensions).anyMatch(file.toString()::endsWith))
                    .sorted()
                    .toList();
            assertThat(found).isNotEmpty();
            return found;
        }
    }

    private static PmxDocument asPmx(byte[] file) throws AssetException {
        return MmdFormat.of(file) == MmdFormat.PMX
                ? PmxDocument.read(file, "file").asset()
                : PmdDocument.read(file, "file").asset().toPmx(path -> false).asset();
    }

    private static VmdDocument asVmd(byte[] file) throws AssetException {
        return MmdFormat.of(file) == MmdFormat.VMD
                ? VmdDocument.read(file, "file").asset()
                : VpdDocument.read(file, "file").asset().toVmd().asset();
    }

    @Test
    void everyCorpusPmxIsWrittenBackToTheByte() throws IOException {
        for (Path path : corpus(".pmx")) {
            byte[] file = Files.readAllBytes(path);
            assertThat(Arrays.mismatch(asPmx(file).toBytes(), file))
                    .as(path.toString())
                    .isIn(-1, file.length);
        }
    }

    @Test
    void soIsEveryVmdAfterItsHeader() throws IOException {
        for (Path path : corpus(".vmd")) {
            byte[] file = Files.readAllBytes(path);
            byte[] written = asVmd(file).toBytes();
            assertThat(Arrays.mismatch(written, 50, file.length, file, 50, file.length))
                    .as(path.toString())
                    .isEqualTo(-1);
            assertThat(asVmd(written).modelName).isEqualTo(asVmd(file).modelName);
        }
    }

    @Test
    void everyCorpusPmdDancesTheSameAsPmx() throws IOException {
        Motion dance = Mmd.loadMotion(Corpus.path("mmd/motions/wavefile.vmd")).asset();
        for (Path path : corpus(".pmd")) {
            byte[] file = Files.readAllBytes(path);
            CharacterModel before = Samples.load(file).asset();
            CharacterModel after = Samples.load(asPmx(file).toBytes()).asset();
            for (double frame : new double[] {0, 333.5, 1234, 2000}) {
                assertThat(Arrays.mismatch(Samples.pose(after, dance, frame, 0), Samples.pose(before, dance, frame, 0)))
                        .as(path + " at " + frame)
                        .isEqualTo(-1);
            }
        }
    }

    @Test
    void mmdParserReadsTheSamples(@TempDir Path folder) throws IOException, InterruptedException {
        readWithMmdParser(
                List.of(
                        Samples.leg().toBytes(),
                        PmdSample.plain(),
                        Samples.motion().toBytes(),
                        Samples.POSE.getBytes(CodePages.CP932)),
                folder);
    }

    @Test
    void mmdParserReadsTheCorpus(@TempDir Path folder) throws IOException, InterruptedException {
        List<byte[]> files = new ArrayList<>();
        for (Path path : corpus(".pmx", ".pmd", ".vmd", ".vpd")) {
            files.add(Files.readAllBytes(path));
        }
        readWithMmdParser(files, folder);
    }

    private static void readWithMmdParser(List<byte[]> files, Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("node", Needs.nodeTools().resolve("read-mmd.js").toString()));
        List<String> expected = new ArrayList<>();
        for (byte[] file : files) {
            Stream<Object> values;
            if (MmdFormat.of(file).isModel()) {
                PmxDocument model = asPmx(file);
                // mmd-parser knows only UTF-16 and version 2.0.
                model.version = 2.0f;
                model.softBodies.clear();
                model.utf8 = false;
                command.add(Files.write(folder.resolve(command.size() + ".pmx"), model.toBytes())
                        .toString());
                values = Stream.of(
                        model.mesh.vertexCount(),
                        model.mesh.triangleCount(),
                        model.materials.size(),
                        model.bones.size(),
                        model.morphs.size(),
                        model.rigidBodies.size(),
                        model.joints.size(),
                        model.bones.get(model.bones.size() - 1).name,
                        model.joints.isEmpty() ? "" : model.joints.get(model.joints.size() - 1).name);
            } else {
                VmdDocument motion = asVmd(file);
                command.add(Files.write(folder.resolve(command.size() + ".vmd"), motion.toBytes())
                        .toString());
                long frames = IntStream.range(0, motion.boneKeys.size())
                        .mapToLong(i -> motion.boneKeys.get(i).frame)
                        .sum();
                values = Stream.of(motion.boneKeys.size(), motion.morphKeys.size(), motion.cameraKeys.size(), frames);
            }
            expected.add(values.map(String::valueOf).collect(Collectors.joining("\t")));
        }
        Process node = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(node.inputReader(StandardCharsets.UTF_8).lines().toList()).isEqualTo(expected);
        assertThat(node.waitFor()).isZero();
    }
}
