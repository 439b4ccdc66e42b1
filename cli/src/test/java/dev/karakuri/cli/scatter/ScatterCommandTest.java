package dev.karakuri.cli.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.cli.Main;
import dev.karakuri.cli.Run;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ScatterCommandTest {
    private static final String TREES = "--area 0,0,200,100 --radius 0.5:3 ";

    @TempDir
    Path folder;

    private record Row(double x, double y, double radius, String kind) {}

    private static Run scatter(String options, Object... more) {
        List<Object> args = new ArrayList<>(List.of(("scatter " + options).split(" +", 0)));
        args.addAll(List.of(more));
        return Run.karakuri(args.toArray());
    }

    private static List<Row> rows(Run run) {
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).startsWith("x,y,radius,kind\n");
        return run.out()
                .lines()
                .skip(1)
                .map(line -> line.split(",", 4))
                .map(row -> new Row(
                        Double.parseDouble(row[0]), Double.parseDouble(row[1]), Double.parseDouble(row[2]), row[3]))
                .toList();
    }

    @Test
    void anAreaTooSmallForAnyDiscSaysSo() {
        Run run = Run.karakuri("scatter", "--area", "0,0,1,1", "--radius", "2:3");
        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).containsExactly("x,y,radius,kind");
        assertThat(run.err()).contains("no disc");
    }

    @Test
    void theTableReadsBackAsTheLibrarysDiscs() {
        Scatter request = Scatter.builder()
                .seed(-4)
                .radii(Radii.uniform(0.5, 3))
                .coverage(0.5)
                .build();
        Discs discs = ScatterField.of(request).window(-1e9, -50, -1e9 + 80, 50, new Discs());
        List<Row> expected = new ArrayList<>();
        for (int i = 0; i < discs.size(); i++) {
            expected.add(new Row(discs.x(i), discs.y(i), discs.radius(i), "0"));
        }
        assertThat(rows(scatter("--area -1e9,-50,-999999920,50 --radius 0.5:3 --coverage 0.5 --seed -4 --endless")))
                .isEqualTo(expected);
    }

    @Test
    void threadsAndTheDestinationChangeNoByte() throws IOException {
        String options = "--area 0,0,1000,900 --radius 0.5:3 --count 40000 --threads ";
        Run one = scatter(options + 1);
        assertThat(rows(one)).hasSize(40_000);
        assertThat(scatter(options + 5, "-o", folder.resolve("discs.CSV")).out())
                .isEmpty();
        assertThat(Files.readString(folder.resolve("discs.CSV")).equals(one.out()))
                .isTrue();
    }

    @Test
    void jsonAndSvgHoldTheSameDiscs() throws Exception {
        String options = TREES + "--coverage 0.4";
        List<Row> rows = rows(scatter(options));
        scatter(options, "-o", folder.resolve("a.json"));
        scatter(options, "-o", folder.resolve("a.svg"));
        JsonNode json = new ObjectMapper().readTree(folder.resolve("a.json").toFile());
        NodeList circles = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("a.svg").toFile())
                .getElementsByTagName("circle");
        assertThat(json.get("count").asInt())
                .isEqualTo(rows.size())
                .isEqualTo(json.get("discs").size())
                .isEqualTo(circles.getLength());
        assertThat(json.get("coverage").asDouble()).isCloseTo(0.4, within(0.01));
        for (int i = 0; i < rows.size(); i++) {
            JsonNode disc = json.get("discs").get(i);
            Element circle = (Element) circles.item(i);
            assertThat(rows.get(i))
                    .isEqualTo(new Row(
                            disc.get("x").asDouble(),
                            disc.get("y").asDouble(),
                            disc.get("radius").asDouble(),
                            disc.get("kind").asText()))
                    .isEqualTo(new Row(number(circle, "cx"), number(circle, "cy"), number(circle, "r"), "0"));
        }
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    /** In the smaller picture every disc is far under a pixel. */
    @ParameterizedTest
    @ValueSource(ints = {20, 1000})
    void aPictureIsAsDarkAsTheGroundIsCovered(int pixels) throws IOException {
        scatter(TREES + "--coverage 0.5 --pixels " + pixels, "-o", folder.resolve("a.png"));
        ArgbImage picture = Images.load(folder.resolve("a.png"));
        assertThat(List.of(picture.width(), picture.height())).containsExactly(pixels, pixels / 2);
        double red = Arrays.stream(picture.pixels())
                .map(pixel -> pixel >> 16 & 0xFF)
                .average()
                .orElseThrow();
        assertThat((0xF6 - red) / (0xF6 - 0x2F)).isCloseTo(0.5, within(0.025));
    }

    @Test
    void imagesLieWithTheirTopRowAtTheLeastY() throws IOException {
        Path image = folder.resolve("top.png");
        Files.write(image, Images.encodePng(ArgbImage.wrap(1, 2, new int[] {0xFFFFFFFF, 0xFF000000})));
        assertThat(rows(scatter(TREES + "--count 300 --density", image)))
                .hasSize(300)
                .allMatch(row -> row.y < 50);
        assertThat(rows(scatter(TREES + "--count 90 --image-area 0,0,200,40 --density", image)))
                .allMatch(row -> row.y < 20);
        assertThat(rows(scatter(TREES + "--count 300 --keep-out", image))).allMatch(row -> row.y - row.radius >= 50);
        assertThat(rows(scatter(TREES + "--coverage 0.3 --least-size 0.5 --size-map", image)))
                .allMatch(row -> row.y < 50 || row.radius <= 1.5)
                .anyMatch(row -> row.radius > 2.9);
    }

    @Test
    void kindsShapesAndFixedDiscsReachTheLibrary() {
        List<Row> rows = rows(
                scatter(
                        "--area 0,0,200,200 --coverage 0.3 --kind oak=3:4,gap=1 --kind bush=1:2,share=4,sizes=power:3"
                                + " --within circle:100,100,90 --keep-out rect:90,0,110,200 --fixed 50,100,10,oak --glades 30:0.2 --clumps 50:0.8"));
        assertThat(rows)
                .contains(new Row(50, 100, 10, "oak"))
                .allMatch(row -> Math.hypot(row.x - 100, row.y - 100) + row.radius <= 90)
                .allMatch(row -> Math.abs(row.x - 100) >= 10 + row.radius)
                .allMatch(row -> row.kind.equals(row.radius >= 3 ? "oak" : "bush"));
        assertThat(rows.stream().filter(row -> row.kind.equals("bush")).count() / (double) rows.size())
                .isCloseTo(0.8, within(0.03));
    }

    @Test
    void aKindsNameStaysText() throws IOException {
        String name = "+\"樫\",\n<b>";
        String options = "--area 0,0,20,20 --count 1 --kind";
        assertThat(scatter(options, name + "=1").out()).endsWith(",\"'+\"\"樫\"\",\n<b>\"\n");
        scatter(options, name + "=1", "-o", folder.resolve("a.json"));
        assertThat(new ObjectMapper()
                        .readTree(folder.resolve("a.json").toFile())
                        .at("/discs/0/kind")
                        .asText())
                .isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--count 50000", "--coverage 0.95", "--coverage 0.95 --endless"})
    void whatCannotBeMetFailsAndLeavesNothing(String amount) throws IOException {
        Path older = Files.writeString(folder.resolve("a.csv"), "older");
        for (Run run : List.of(scatter(TREES + amount), scatter(TREES + amount, "-o", older))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).containsPattern("cannot be met: placed 1\\d{3} discs, a coverage of 0\\.8");
        }
        assertThat(older).hasContent("older");
        assertThat(folder.toFile().list()).containsExactly("a.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --area 0,0,9,9 --radius 0:3                          | --radius 0:3: the smallest radius is 0.0
            --area 0,0,9,9 --radius -1:3                         | the smallest radius is -1.0
            --area 0,0,9,9 --radius NaN:3                        | 'NaN' is not a finite number
            --area 0,0,9,9 --radius 3:1                          | need the smaller first
            --area 0,0,9,9                                       | need either --radius
            --area 0,0,0,9 --radius 1                            | is empty
            --area 0,0,9 --radius 1                              | need X0,Y0,X1,Y1
            --area 0,0,1e7,1e7 --radius 1                        | the limit is 100000000
            --area 0,0,1e7,1e7 --radius 1 --endless              | the limit is 100000000
            --area 0,0,9,9 --radius 1 --count 2 --endless        | --count cannot be used with --endless
            --area 0,0,9,9 --radius 1 --count 2 --coverage 0.1   | cannot be used together
            --area 0,0,9,9 --radius 1 --coverage 55              | coverage is 55.0
            --area 0,0,9,9 --radius 1 --threads 0                | --threads is 0
            --area 0,0,9,9 --radius 1 --sizes big                | --sizes big
            --area 0,0,9,9 --kind oak=1,shore=2                  | 'shore=2' is not
            --area 0,0,9,9 --radius 1 --within blob:1            | need a shape
            --area 0,0,9,9 --radius 1 -o discs.txt               | need a name that ends in
            """)
    void wrongUsageNamesTheCause(String options, String cause) {
        Run run = scatter(options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aMissingImageOrFolderIsNamed() {
        for (Run run : List.of(
                scatter(TREES + "--density", folder.resolve("lost.png")),
                scatter(TREES + "-o", folder.resolve("nowhere/lost.png")))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("lost.png");
        }
    }

    @Test
    void aClosedPipeEndsALongRun() {
        int[] writes = {0};
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                writes[0]++;
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Main.run(
                        closed,
                        err,
                        "scatter --area 0,0,30000,30000 --radius 0.5:3 --coverage 0.2 --threads 1".split(" ", -1)))
                .isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("standard output could not be written");
        assertThat(writes[0]).isBetween(1, 10);
    }

    @Test
    void onlyALongRunShowsProgress() {
        assertThat(progress(Duration.ZERO)).contains("100%");
        assertThat(progress(Duration.ofHours(1))).isEmpty();
    }

    private static String progress(Duration delay) {
        StringWriter err = new StringWriter();
        try (LateProgress progress = new LateProgress(new PrintWriter(err), delay)) {
            progress.reach(0.5);
            progress.reach(1);
        }
        return err.toString();
    }
}
