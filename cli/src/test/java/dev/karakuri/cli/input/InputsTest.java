package dev.karakuri.cli.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.cli.Run;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.testkit.Needs;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputsTest {
    @TempDir
    Path folder;

    private Path put(String name, byte[] bytes) throws IOException {
        return Downloads.put(folder, name, bytes);
    }

    private static void assertRefused(Object file, String... words) {
        Run run = Run.karakuri("pose", file, "--frames", "0");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("karakuri: " + file).contains(words).doesNotContain("Exception");
    }

    @Test
    void filesAreToldByContentInAnyOrder() throws IOException {
        Path model = put("a.vmd", Downloads.model("").toBytes());
        Path motion = put("b.png", Downloads.motion("左足ＩＫ"));
        Run run = Run.karakuri("pose", motion, model, "--frames", "0");
        assertThat(run.err()).isEmpty();
        assertThat(run.json().at("/frames/0/bones/0/position/1").asDouble()).isEqualTo(2);
        assertThat(Run.karakuri("pose", model, motion, "--frames", "0")).isEqualTo(run);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|the file is empty",
                "hello|not a kind of file",
                "PMX editor was used|not a kind of file",
                "Rar!\u001A\7.|unpack it first",
                "version https://git-lfs|git lfs pull",
                "{\"a\": 1}|karakuri-scene",
                "{\"a\": |cut short",
                "Vocaloid Motion Data 0002|cut short"
            })
    void anUnreadableFileIsNamedWithItsCause(String content, String cause) throws IOException {
        assertRefused(put("a.pmx", content.getBytes(StandardCharsets.UTF_8)), cause);
    }

    @ParameterizedTest
    @CsvSource({"// mine, karakuri-effect", "/* mine */, karakuri-scene"})
    void oneOfOursMayStartWithAComment(String comment, String format) throws IOException {
        String json = comment + "\n{\"format\": \"" + format + "\"}";
        Path file = put("a.json", json.getBytes(StandardCharsets.UTF_8));
        assertThat("karakuri-" + InputFile.open(file.toString()).kind().label()).isEqualTo(format);
    }

    @Test
    void soIsAnythingElseThatWillNotDo() throws IOException {
        assertRefused(folder.resolve("gone.pmx"), "no such file");
        assertRefused(folder, "is a folder");
        assertRefused("builtin:dog", "no such built-in", "cat");
        assertRefused(put("a.png", Downloads.IMAGE), "is an image; need a model");
        assertRefused(put("cut.pmx", Arrays.copyOf(Downloads.model("").toBytes(), 150)), "cut short", "vertices");
    }

    @Test
    void aZipStandsForItsOneModelOrListsSeveral() throws IOException {
        byte[] model = Downloads.model("").toBytes();
        byte[] readMe = "PMXエディタで作成".getBytes(CodePages.CP932);
        Path one = put(
                "one.zip",
                Zips.of(CodePages.CP932, Map.of("夏/a.pmx", model, "a.vmd", Downloads.motion(), "a.txt", readMe)));
        Path two = put("two.zip", Zips.of(CodePages.CP932, Map.of("a.pmx", model, "b.pmx", model)));
        assertThat(InputFile.open(one.toString()).kind()).isEqualTo(InputKind.MODEL);
        assertThat(InputFile.open(one + "#a.vmd").kind()).isEqualTo(InputKind.MOTION);
        assertRefused(two, two + "#a.pmx", two + "#b.pmx");
        assertThat(Run.karakuri("pose", two + "#b.pmx", "--frames", "0").status())
                .isZero();
    }

    @Test
    void aPipeIsReadOnce() throws IOException, InterruptedException {
        Needs.program("mkfifo");
        Path pipe = folder.resolve("pipe");
        Path motion = put("a.vmd", Downloads.motion("頭"));
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process writer = new ProcessBuilder("cp", motion.toString(), pipe.toString()).start();
        assertThat(Run.karakuri("inspect", pipe).out()).contains("2 bone keys");
        assertThat(writer.waitFor()).isZero();
    }

    @Test
    void warningsGoToStandardErrorAndDoNotFail() throws IOException {
        PmxDocument model = Downloads.model("");
        model.bones.get(0).parent = 0;
        byte[] motion = Downloads.motion("左足IK");
        Run run = Run.karakuri(
                "pose", put("a.pmx", model.toBytes()), put("a.vmd", Arrays.copyOf(motion, 200)), "--frames", "0");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("a.pmx: bone 0", "its own ancestor", "offset 200", "左足IK", "--loose-names");
        assertThat(run.json().get("frames")).hasSize(1);
    }
}
