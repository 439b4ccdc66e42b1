package dev.karakuri.cli.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.cli.Run;
import dev.karakuri.cli.collide.MaskOptions;
import dev.karakuri.cli.input.Downloads;
import dev.karakuri.cli.input.InputOptions;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Zips;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class InspectTest {
    private static final Map<String, List<String>> COUNTS = Map.of(
            "model",
                    List.of(
                            "vertices",
                            "triangles",
                            "materials",
                            "bones",
                            "morphs",
                            "rigidBodies",
                            "joints",
                            "ikChains"),
            "motion", List.of("boneKeys", "morphKeys", "cameraKeys", "lightKeys", "shadowKeys", "switchKeys"),
            "pose", List.of("bones", "morphs"));

    @TempDir
    Path folder;

    private Path put(String name, byte[] bytes) throws IOException {
        return Downloads.put(folder, name, bytes);
    }

    private static JsonNode reports(Object... arguments) throws IOException {
        return Run.karakuri(Stream.concat(Stream.of("inspect", "--json"), Stream.of(arguments))
                        .toArray())
                .json()
                .get("files");
    }

    @Test
    void theCorpusHasItsCounts() throws IOException {
        List<String[]> rows = Files.readAllLines(Corpus.path("mmd/expected/counts.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .toList();
        assertThat(rows).extracting(row -> row[0]).containsAll(COUNTS.keySet());
        for (String[] row : rows) {
            JsonNode report = reports(Corpus.path("mmd/" + row[1])).get(0);
            List<String> keys = COUNTS.get(row[0]);
            int first = row[0].equals("model") ? 3 : 2;
            assertThat(report.get("kind").asText()).isEqualTo(row[0]);
            assertThat(keys.stream().map(key -> report.get("counts").get(key).asText()))
                    .as(row[1])
                    .containsExactly(Arrays.copyOfRange(row, first, first + keys.size()));
        }
    }

    @Test
    void peopleSeeTheCommentTheTermsAndWhatWasDone() throws IOException {
        put("ReadMe.txt", new byte[1]);
        Run run = Run.karakuri(
                "inspect", put("a.pmx", Downloads.model("tex\\gone.png").toBytes()));
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("a.pmx: model (PMX 2.0", "3 vertices, 1 triangle,", "再配布禁止", "not for sale", "ReadMe.txt")
                .contains("\"tex\\gone.png\" was not found; drawn without it [missing-texture]")
                .doesNotContain("\u001B");
    }

    @Test
    void unboundTracksComeWithTheNearestNamesAndAdvice() throws IOException {
        Path model = put("a.pmx", Downloads.model("").toBytes());
        Path motion = put("a.vmd", Downloads.motion("左足IK"));
        JsonNode report = reports(motion, model).get(0);
        assertThat(Downloads.codes(report)).containsExactly("unbound-track");
        assertThat(report.at("/problems/0/message").asText())
                .contains("\"左足IK\"", "nearest: \"左足ＩＫ\"", "--loose-names");
        assertThat(Downloads.codes(reports(motion, model, "--loose-names").get(0)))
                .isEmpty();
    }

    @Test
    void aFolderIsGoneThroughAndOneBadFileStopsNothing() throws IOException {
        put("a/broken.pmx", new byte[9]);
        put("a/cut.pmx", Arrays.copyOf(Downloads.model("").toBytes(), 150));
        put("a/notes.txt", new byte[9]);
        put("b/dance.vmd", Downloads.motion("頭"));
        put(
                "b/model.zip",
                Zips.of(
                        CodePages.GBK,
                        Map.of("模型/a.pmx", Downloads.model("脸.png").toBytes(), "模型/脸.png", Downloads.IMAGE)));
        put("c.png", Downloads.IMAGE);
        put("d.vpd", Downloads.POSE.getBytes(StandardCharsets.UTF_8));
        Run run = Run.karakuri("inspect", folder, "--json");
        JsonNode files = run.json().get("files");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines()).hasSize(2).allMatch(line -> line.contains(".pmx: "));
        assertThat(files.findValuesAsText("kind"))
                .containsExactly("unknown", "model", "motion", "model", "image", "pose");
        assertThat(files.findValuesAsText("severity")).containsExactly("error", "error");
        assertThat(Run.karakuri("inspect", folder).out()).contains("6 files: 2 unreadable, 0 with warnings");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-31j", "GBK", "UTF-8"})
    void aZipIsReportedModelByModel(String charset) throws IOException {
        byte[] model = Downloads.model("TEX\\顔.PNG").toBytes();
        Path zip = put(
                "a.zip",
                Zips.of(
                        Charset.forName(charset),
                        Map.of("初音/夏.pmx", model, "初音/冬.pmx", model, "初音/tex/顔.png", Downloads.IMAGE)));
        JsonNode files = reports(zip);
        assertThat(files.findValuesAsText("path")).containsExactlyInAnyOrder(zip + "#初音/夏.pmx", zip + "#初音/冬.pmx");
        assertThat(files.findValuesAsText("code")).isEmpty();
    }

    @Test
    void aTextureOutsideTheFolderNeedsAWiderRoot() throws IOException {
        put("shared/a.png", Downloads.IMAGE);
        Path model = put("model/a.pmx", Downloads.model("..\\shared\\a.png").toBytes());
        assertThat(Downloads.codes(reports(model).get(0))).containsExactly("missing-texture");
        assertThat(Downloads.codes(reports(model, "--root", folder).get(0))).isEmpty();
    }

    @Test
    void aGarbledOrBrokenTextureIsAWarning() throws IOException {
        put("#U9854.png", Downloads.IMAGE);
        put("bad.png", new byte[50]);
        JsonNode files = reports(
                put("a.pmx", Downloads.model("顔.png").toBytes()),
                put("b.pmx", Downloads.model("bad.png").toBytes()));
        assertThat(files.findValuesAsText("code")).containsExactly("garbled-name", "bad-texture");
        assertThat(files.findValuesAsText("severity")).containsOnly("warning");
    }

    @Test
    void imagesSheetsAndBuiltInsHaveTheirOwnFields() throws IOException {
        Path image = put("a.png", Downloads.IMAGE);
        Path sheet = put(
                "a.atlas",
                "\uFEFF\r\na.png\r\n size: 2, 1\r\ndot\r\n bounds: 0, 0, 1, 1\r\n".getBytes(StandardCharsets.UTF_8));
        JsonNode files = reports(image, sheet, "builtin:explosion", "builtin:walk", "--threshold", 0);
        assertThat(files.findValuesAsText("kind")).containsExactly("image", "sheet", "effect", "motion");
        assertThat(files.at("/0/mask/count").asInt()).isEqualTo(2);
        assertThat(files.at("/1/frames/0/name").asText()).isEqualTo("dot");
        assertThat(files.at("/2/counts/emitters").asInt()).isPositive();
        assertThat(files.at("/3/counts/boneKeys").asInt()).isPositive();
    }

    @Test
    void aMisspeltKeyGivesItsLineAndTheNearestKey() throws IOException {
        String effect = "{\"format\": \"karakuri-effect\", \"version\": 1,\n\"emiters\": []}";
        Run run = Run.karakuri("inspect", put("a.json", effect.getBytes(StandardCharsets.UTF_8)));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("a.json: line 2", "did you mean \"emitters\"");
    }

    @Test
    void tracksMeetSeveralModelsOnlyOnRequest() throws IOException {
        Path motion = put("a.vmd", Downloads.motion("尻尾"));
        Path first = put("a.pmx", Downloads.model("").toBytes());
        Path second = put("b.pmx", Downloads.model("").toBytes());
        Run run = Run.karakuri("inspect", "--json", motion, first, second);
        assertThat(run.json().findValuesAsText("code")).isEmpty();
        assertThat(run.err()).contains("2 models", "--all-pairs");
        JsonNode files = reports(motion, first, second, "--all-pairs");
        assertThat(files.findValuesAsText("kind")).containsExactly("motion", "model", "model");
        assertThat(Downloads.codes(files.get(0))).containsExactly("unbound-track", "unbound-track");
    }

    @Test
    void aFormatThatIsNotReadIsAWarningAmongOthersAndAnErrorWhenNamed() throws IOException {
        Path project = put("a.pmm", "Polygon Movie maker 0002".getBytes(StandardCharsets.US_ASCII));
        Run among = Run.karakuri("inspect", folder);
        assertThat(among.status()).isZero();
        assertThat(among.out()).contains("MikuMikuDance project", "[unread-format]");
        for (String command : List.of("inspect", "render", "simulate --at 1", "pose --frames 0")) {
            Run named = Run.karakuri(Stream.concat(Stream.of(command.split(" ")), Stream.of(project))
                    .toArray());
            assertThat(named.status()).as(command).isEqualTo(1);
            assertThat(named.err()).contains("a.pmm: is a MikuMikuDance project", "VMD");
        }
    }

    @Test
    void eachResultIsPrintedBeforeTheNextFileIsOpened() throws IOException {
        put("a.png", Downloads.IMAGE);
        Path later = put("b.png", new byte[0]);
        StringWriter out = new StringWriter() {
            @Override
            public void flush() {
                try {
                    Files.write(later, Downloads.IMAGE);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
        new CommandLine(new InspectCommand()).setOut(new PrintWriter(out)).execute(folder.toString());
        assertThat(out.toString()).contains("2 files: 0 unreadable");
    }

    @Test
    void aLongRunSaysHowFarItHasCome() throws IOException {
        for (int i = 0; i < 7; i++) {
            put(i + ".png", Downloads.IMAGE);
        }
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        // Each image takes a second.
        LongSupplier nanos = () -> 1_000_000_000L * (out.toString().split("\\.png", -1).length - 1);
        Survey survey = new Survey(
                new InputOptions(), new Inspector(new MaskOptions().rule()), false, new PrintWriter(err), nanos);
        survey.add(folder.toString());
        survey.run(false, new TextReport(new PrintWriter(out)));
        assertThat(err.toString().lines())
                .containsExactly("inspect: 3 of 7 files reported", "inspect: 6 of 7 files reported");
    }
}
