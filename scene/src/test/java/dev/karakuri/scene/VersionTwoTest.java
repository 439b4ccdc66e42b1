package dev.karakuri.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.Problem;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.ScatterEdits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionTwoTest {
    private static final String POSTS = "'kinds': [{'model': 'builtin:post', 'radius': [1, 2]}]";

    /** A file that uses the keys of version 2. It must never change, and must always open. */
    static byte[] stored() throws IOException {
        try (InputStream in = VersionTwoTest.class.getResourceAsStream("version-2.json")) {
            return in.readAllBytes();
        }
    }

    private static Landscape land(String members, Map<String, byte[]> beside) throws AssetException {
        return Landscape.of(Fixtures.newer(members, beside).scenery(), 1);
    }

    @Test
    void theStoredFileOpensWholeAndItsRulesHold() throws IOException {
        Scene scene = Fixtures.load(stored());
        SceneFileTest.play(scene);
        SceneLook look = scene.look().toBuilder().build();
        assertThat(List.<Object>of(
                        look.bloom(),
                        look.exposure(),
                        look.toneMapping(),
                        look.shadowReach(),
                        look.softParticles(),
                        look.lampsOnCharacters()))
                .containsExactly(0.5f, 2f, SceneLook.ToneMapping.FILMIC, 80f, true, true);
        assertThat(scene.performers().get(0).motions()).extracting(Motion::name).containsExactly("Second");
        Landscape land = Landscape.of(scene.scenery(), 1);
        assertThat(land.height(50, 7)).isEqualTo(20);
        Discs trees = land.layers().get(0).window(-70, -100, 100, 100, new Discs());
        // The shore is at x = -60, the height of 20 at x = 50, and the image turns white at x = -30.
        assertThat(IntStream.range(0, trees.size()))
                .hasSizeGreaterThan(150)
                .allMatch(i -> trees.x(i) >= -30 && trees.x(i) <= 50)
                .allMatch(i -> Math.abs(trees.y(i)) >= 4 && Math.abs(trees.y(i)) <= 31);
        assertThat(land.layers().get(0).window(-100, -100, -70, 100, trees).size())
                .isEqualTo(1);
        Discs unruled = land.layers().get(1).window(-100, 10, -40, 40, new Discs());
        assertThat(IntStream.range(0, unruled.size())).isNotEmpty().allMatch(i -> unruled.x(i) >= -60);
    }

    @Test
    void aLayerMayGrowInTheShallowsOrOnlyOnSlopes() throws AssetException {
        String ground = "'ground': {'heights': {'function': 'builtin:dunes', 'low': -3, 'high': 3}, 'water': {}},";
        Landscape land = land(
                ground + "'scatter': [{'waterDistance': {'min': -8, 'max': 0}, " + POSTS + "}, {'slope': {'min': 3}, "
                        + POSTS + "}]",
                Map.of());
        assertThat(List.of(land.height(20, 0), land.height(99, 0), land.height(-99, 0)))
                .containsExactly(2.0, 3.0, -3.0);
        Discs reeds = land.layers().get(0).window(-50, 10, 50, 90, new Discs());
        assertThat(IntStream.range(0, reeds.size())).isNotEmpty().allMatch(i -> reeds.x(i) >= -8 && reeds.x(i) <= 0);
        Discs scree = land.layers().get(1).window(-50, 10, 50, 90, new Discs());
        assertThat(IntStream.range(0, scree.size())).isNotEmpty().allMatch(i -> scree.x(i) >= 0 && scree.x(i) <= 30);
    }

    @Test
    void aClearingIsLevelAtTheHeightOfItsCentre() throws AssetException {
        Landscape land = land(
                "'ground': {'hillHeight': 5, 'heights': {'function': 'builtin:dunes', 'high': 50}, 'clearings': [{'centre': [70, 0], 'radius': 9}]}",
                Map.of());
        assertThat(List.of(land.height(62, 0), land.height(75, 5))).containsOnly(7.0);
    }

    @ParameterizedTest
    @CsvSource({"11, 1, 65535", "11, 40000, 65535", "10, 100, 255"})
    void aGreyPngKeepsAllOfItsBits(int type, int value, double white) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, type);
        image.getRaster().setSample(0, 0, 0, value);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        Landscape land = land(
                "'ground': {'heights': {'image': 'h.png', 'area': [0, 0, 9, 9], 'high': 100}}",
                Map.of("h.png", png.toByteArray()));
        assertThat(land.height(3, 3)).isCloseTo(100 * value / white, within(1e-5));
    }

    /** A PNG of one pixel, whose 16-bit samples are 40,000, with a tRNS chunk. */
    private static byte[] deepPng(int colorType, int samples) throws IOException {
        ByteArrayOutputStream pixel = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(pixel)) {
            out.write(HexFormat.of().parseHex("00" + "9c40".repeat(samples)));
        }
        ByteBuffer png = ByteBuffer.allocate(200).putLong(0x89504E470D0A1A0AL);
        chunk("IHDR", HexFormat.of().parseHex("0000000100000001100" + colorType + "000000"), png);
        chunk("tRNS", new byte[2 * samples], png);
        chunk("IDAT", pixel.toByteArray(), png);
        chunk("IEND", new byte[0], png);
        return Arrays.copyOf(png.array(), png.position());
    }

    private static void chunk(String name, byte[] data, ByteBuffer dest) {
        int start = dest.putInt(data.length).position();
        dest.put(name.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(dest.slice(start, dest.position() - start));
        dest.putInt((int) checksum.getValue());
    }

    @Test
    void sixteenBitsInColourAreReadAsEightWithAWarning(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("h.png"), deepPng(2, 3));
        Path file = Files.writeString(folder.resolve("s.json"), """
                {"format": "karakuri-scene", "version": 2, "ground": {"heights": {"image": "h.png", "area": [0, 0, 9, 9], "high": 255}}}""");
        Loaded<Scene> scene = Scenes.load(file, name -> null);
        assertThat(Landscape.of(scene.asset().scenery(), 1).height(0, 0)).isEqualTo(156);
        assertThat(scene.warnings()).extracting(Problem::code).containsExactly("coarse-heights");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEditOfALandscapeGivesWhatItsFileWouldWithThatEdit(boolean yields) throws AssetException {
        String layers =
                "'scatter': [{EDITS 'kinds': [{'model': 'builtin:post', 'radius': [1, 2], 'core': 1}]}, {'yields': "
                        + yields + ", 'coverage': 0.2, 'kinds': [{'model': 'builtin:post', 'radius': [0.3, 0.4]}]}]";
        ScatterEdits edits = ScatterEdits.none().clear(Area.circle(5, 5, 4)).plant(15, 15, 4, 0);
        Landscape live = land(layers.replace("EDITS", ""), Map.of());
        List<Long> before = grass(live);
        live.vegetation().edit(0, edits);
        Landscape reloaded = land(
                layers.replace("EDITS", "'edits': 'e',"),
                Map.of("e", edits.toText().getBytes(StandardCharsets.UTF_8)));
        assertThat(grass(live)).isEqualTo(grass(reloaded)).isNotEqualTo(before);
        live.vegetation().edit(0, ScatterEdits.none());
        assertThat(grass(live)).isEqualTo(before);
    }

    private static List<Long> grass(Landscape land) {
        Discs discs = land.vegetation().visibleField(1).window(0, 0, 20, 20, new Discs());
        return IntStream.range(0, discs.size()).mapToObj(discs::id).toList();
    }

    @Test
    void filesAreFoundOnDiskAndInZips(@TempDir Path folder) throws IOException {
        byte[] grey = deepPng(0, 1);
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry("h.png"));
            out.write(grey);
        }
        String ground = "'ground': {'heights': {'image': 'NAME', 'area': [0, 0, 9, 9], 'high': 65535}}";
        assertThat(land(ground.replace("NAME", "maps.zip#h.png"), Map.of("maps.zip", zip.toByteArray()))
                        .height(0, 0))
                .isEqualTo(40_000);
        Files.write(folder.resolve("h.png"), grey);
        Path file = Files.writeString(
                folder.resolve("s.json"),
                (Fixtures.HEAD.replace('1', '2') + "," + ground + "}")
                        .replace('\'', '"')
                        .replace("NAME", "h.png"));
        assertThat(Landscape.of(Scenes.load(file, name -> null).asset().scenery(), 1)
                        .height(0, 0))
                .isEqualTo(40_000);
    }

    @Test
    void commentsTrailingCommasAndAnyLetterCaseAreTaken() throws AssetException {
        Scene scene = Fixtures.newer(
                "// dusk\n'look': {'toneMapping': 'Neutral', /* yes */}, 'characters': [{'model': 'builtin:acrobat', 'clip': 'FIRST'}, {'model': 'builtin:acrobat', 'clip': 1},],",
                Map.of());
        assertThat(scene.look().toneMapping()).isEqualTo(SceneLook.ToneMapping.NEUTRAL);
        assertThat(scene.performers())
                .map(performer -> performer.motions().get(0).name())
                .containsExactly("First", "Second");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'characters': [{'model': 'builtin:acrobat', 'clip': 'Secnd'}]|Second",
                "'characters': [{'model': 'builtin:acrobat', 'clip': 2}]|0 to 1",
                "'characters': [{'model': 'builtin:post', 'clip': 0}]|the model has none",
                "'characters': [{'model': 'builtin:acrobat', 'motions': ['builtin:slide'], 'clip': 1}]|0 to 0",
                "'ground': {'heights': {'function': 'h.png', 'high': 1}}|builtin:NAME",
                "'ground': {'heights': {'function': 'builtin:post', 'high': 1}}|a HeightField",
                "'ground': {'heights': {'image': 'gone.png', 'area': [0, 0, 1, 1], 'high': 1}}|gone.png: no such file",
                "'ground': {'heights': {'image': 'bad', 'area': [0, 0, 1, 1], 'high': 1}}|heights.image: bad",
                "'ground': {'heights': {'image': 'builtin:ramp', 'area': [0, 0, 0, 1], 'high': 1}}|is empty",
                "'scatter': [{'kinds': []}]|at least one kind",
                "'light': {'motion': 'builtin:slide'}|light keys",
                "'lamps': [{}, {}, {}, {}, {}, {}, {}, {}, {}]|at most 8",
                "'scatter': [{'slope': {}, POSTS}]|needs a \"ground\"",
                "'ground': {}, 'scatter': [{'waterDistance': {}, POSTS}]|needs \"water\"",
                "'ground': {}, 'scatter': [{'pathDistance': {}, POSTS}]|needs \"paths\"",
                "'ground': {}, 'scatter': [{'height': {'min': 2, 'max': 1}, POSTS}]|under \"max\"",
                "'scatter': [{'edits': 'bad', POSTS}]|bad: a planted disc's kind is 4"
            })
    void aMistakeIsReportedWithItsLine(String members, String cause) {
        byte[] bad = ScatterEdits.none().plant(0, 0, 1, 4).toText().getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Fixtures.newer(members.replace("POSTS", POSTS), Map.of("bad", bad)))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("s.json", "line 2", cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'look': {}",
                "'ground': {'water': {}}",
                "'scatter': [{'kinds': [{'model': 'builtin:post', 'radius': [1, 2], 'size': [1, 2]}]}]"
            })
    void aFileOfVersionOneCannotUseWhatIsNew(String members) {
        assertThatThrownBy(() -> Fixtures.scene(members)).hasMessageContaining("set the scene's \"version\" to 2");
    }
}
