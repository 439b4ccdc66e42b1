package dev.karakuri.webviewer;

import static dev.karakuri.webviewer.TestSite.changed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.assets.spi.CodePages;
import dev.karakuri.content.Cat;
import dev.karakuri.mmd.PmxDocument;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Zips;
import dev.karakuri.webviewer.Visitor.Point;
import dev.karakuri.webviewer.site.SiteServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One visit to the viewer in Chromium, in order. {@code -Dpictures=FOLDER} keeps what it sees. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ViewerTest {
    /** Two rasterisers place samples differently along edges; another pose changes several times as much. */
    private static final double SAME = 0.02;

    /** Less than any change that these tests make, with one rasteriser. */
    private static final double UNCHANGED = 0.0002;

    private static final int WIDTH = 590;
    private static final int HEIGHT = 300;
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";

    @TempDir
    static Path folder;

    private static SiteServer server;
    private static Chromium browser;
    private static Visitor visitor;
    private static Desktop desktop;

    @BeforeAll
    static void open() throws Exception {
        server = new SiteServer(TestSite.folder(), 0);
        browser = new Chromium(folder);
        visitor = new Visitor(browser, server.address());
        desktop = new Desktop();
        visitor.visit("", WIDTH, HEIGHT, false);
    }

    @AfterEach
    void theConsoleHoldsNoError() {
        List<String> errors = List.copyOf(browser.errors);
        browser.errors.clear();
        assertThat(errors).isEmpty();
    }

    @AfterAll
    static void close() {
        if (browser != null) {
            browser.close();
        }
        if (server != null) {
            server.close();
        }
    }

    @Test
    @Order(1)
    void itOpensOnTheDancingCatInTheForest() throws Exception {
        assertThat(visitor.texts("#title, .choices label:has(:checked)")).containsExactly("Cat", "Dance", "Forest");
        matchesTheDesktop("forest");
    }

    /** Chromium answers the other questions from the page's own process. */
    @Test
    @Order(2)
    void aFrameAsksGlNothingThatWaitsForTheGpu() throws Exception {
        browser.evaluate("""
                { const gl = canvas.getContext('webgl2'), all = WebGL2RenderingContext.prototype;
                  window.asked = new Set();
                  for (const method in all) if (/^(get|is|check|read|finish)/.test(method)) gl[method] = (...values) => {
                    const names = Object.keys(all).filter(name => /^[A-Z]/.test(name) && all[name] === values.at(-1));
                    asked.add(method + ' ' + names.at(-1));
                    return all[method].apply(gl, values);
                  }; }""");
        visitor.press(".", 190);
        visitor.awaitIdle();
        assertThat(browser.evaluate("[...asked].join()").asText().split(","))
                .contains("getParameter VIEWPORT")
                .allMatch(
                        question -> question.matches(
                                "is(Enabled|ContextLost) .*|get.* (.*BINDING.*|.*_OBJECT_.*|CURRENT_PROGRAM|ACTIVE_TEXTURE|VIEWPORT)"));
    }

    @Test
    @Order(3)
    void aPmxAGlbAndAVrmLookAsOnTheDesktop() throws Exception {
        dropOnBoth(Corpus.path("mmd/models/appearance_miku"), Corpus.path("mmd/motions/wavefile.vmd"));
        assertThat(visitor.texts("#comment")).isNotEmpty();
        matchesTheDesktop("pmx");
        dropOnBoth(Corpus.path("gltf/models/knight.glb"));
        assertThat(visitor.texts("#clips label")).contains("Idle", "wavefile", "Rest pose");
        matchesTheDesktop("glb");
        dropOnBoth(
                Corpus.path("gltf/models/godette.vrm"),
                Corpus.path("gltf/motions/mixamo.bvh"),
                Corpus.path("gltf/motions/test.vrma"));
        assertThat(visitor.texts("#clips label")).startsWith("mixamo", "test");
        assertThat(visitor.texts("#terms dd")).isNotEmpty();
        matchesTheDesktop("vrm");
    }

    @Test
    @Order(4)
    void effectsOfEachFormatPlayAloneAndInAScene() throws Exception {
        Path files = Corpus.path("effects/files");
        dropOnBoth(files.resolve("starling-fire"));
        assertThat(visitor.texts("#clips label")).isEmpty();
        matchesTheDesktop("effect");
        dropOnBoth(files.resolve("cocos-galaxy"), files.resolve("park-sparks"));
        assertThat(visitor.texts("#effects label")).containsExactly("Galaxy.plist", "Particle Park Sparks.p", "None");
        matchesTheDesktop("plist");
        changesThePicture(() -> visitor.click("#effects label:nth-child(2)"));
        byte[] scene = TestFiles.json("{'format': 'karakuri-scene', 'version': 1, 'effects': [{'effect': 'e.json'}]}");
        dropOnBoth(write("scene", Map.of("s.json", scene, "e.json", TestFiles.EFFECT)));
        assertThat(visitor.texts("#title")).containsExactly("s.json");
        visitor.click("#timeline");
        looksAsOnTheDesktop("scene");
    }

    @Test
    @Order(5)
    void aChosenFolderGivesAGltfItsSideFilesAndWebp() throws Exception {
        String webp = browser.evaluate("""
                        { const picture = Object.assign(document.createElement('canvas'), {width: 48, height: 32});
                          const pen = picture.getContext('2d');
                          ['#f20', '#0c4', '#14f', '#fe0'].forEach((colour, i) => {
                            pen.fillStyle = colour;
                            pen.fillRect(i % 2 * 24, (i >> 1) * 16, 24, 16);
                          });
                          picture.toDataURL('image/webp', 1).replace('data:image/webp;base64,', ''); }""").asText();
        byte[] image = Base64.getDecoder().decode(webp);
        visitor.choose("#folder", write("cut", TestFiles.square(Arrays.copyOf(image, 40))));
        assertThat(visitor.texts("#warnings li")).singleElement().asString().contains("WebP image is damaged");
        ArgbImage plain = visitor.canvas();
        Path square = write("square", TestFiles.square(image));
        visitor.choose("#folder", square);
        desktop.drop(square);
        assertThat(visitor.texts("#title, #warnings li")).containsExactly("square.gltf");
        assertThat(changed(plain, looksAsOnTheDesktop("webp"))).isGreaterThan(0.3);
    }

    @Test
    @Order(6)
    void dropsInQuickSuccessionAllPlayInTheirOrder() throws Exception {
        Map<String, byte[]> files = Map.of(
                "1.pmx", TestFiles.MODEL,
                "2.vmd", Cat.danceDocument().toBytes(),
                "3.x", TestFiles.floor(4, 4),
                "4.vmd", TestFiles.camera(),
                "5.vmd", TestFiles.face(30));
        Path parts = write("parts", files);
        for (String name : files.keySet().stream().sorted().toList()) {
            visitor.dropWithoutWaiting(parts.resolve(name));
            desktop.drop(parts.resolve(name));
        }
        visitor.awaitIdle();
        assertThat(visitor.texts(".choices label:has(:checked)")).containsExactly("1.pmx", "2 + 5", "4", "None", "3.x");
        matchesTheDesktop("stage");
        visitor.click("#cameras label:last-child");
        visitor.click("#places label:last-child");
    }

    @Test
    @Order(7)
    void aLegacyZipGivesAModelADanceAndMusicWithItsTextAsText() throws Exception {
        Map<String, byte[]> files = new HashMap<>();
        Cat.images().forEach((name, image) -> files.put("猫/" + name, Images.encodePng(image)));
        PmxDocument model = Cat.modelDocument();
        model.comment = HOSTILE;
        model.englishComment = HOSTILE;
        model.morphs.get(0).englishName = HOSTILE;
        files.put("猫/" + HOSTILE + ".pmx", model.toBytes());
        files.put("猫/利用規約.txt", ("再配布禁止" + HOSTILE).getBytes(CodePages.CP932));
        files.put("踊り.vmd", Cat.danceDocument().toBytes());
        files.put("曲.wav", TestFiles.silence(20));
        visitor.choose("#files", Files.write(folder.resolve("cat.zip"), Zips.of(CodePages.CP932, files)));
        assertThat(visitor.texts("#title, #music-name, #clips label:has(:checked), #warnings li"))
                .containsExactly(HOSTILE + ".pmx", "曲.wav", "踊り");
        assertThat(visitor.texts("#expressions label:first-child, #comment, #readmes summary, #readmes p"))
                .containsExactly(HOSTILE, HOSTILE, "利用規約.txt", "再配布禁止" + HOSTILE);
        assertThat(visitor.texts("#time")).containsExactly("0:00.0 / 0:20.0");

        browser.evaluate("{ const play = Audio.prototype.play;"
                + " Audio.prototype.play = function() { window.music = this; return play.call(this); }; }");
        visitor.click("#play");
        visitor.await("window.music?.currentTime > 1 && Math.abs(timeline.value / 30 - music.currentTime) < 0.5");
        visitor.click("#play");
        assertThat(browser.evaluate("music.paused").asBoolean()).isTrue();
    }

    @Test
    @Order(8)
    void aBadFileGivesAMessageAndLeavesWhatWasPlaying() throws Exception {
        ArgbImage before = visitor.canvas();
        Map<String, byte[]> bad = Map.of(
                "cut.pmx", Arrays.copyOf(TestFiles.MODEL, 2000),
                "notes.txt", "hello".getBytes(StandardCharsets.UTF_8),
                "song.mp3", new byte[100]);
        for (var file : bad.entrySet()) {
            visitor.drop(Files.write(folder.resolve(file.getKey()), file.getValue()));
            assertThat(visitor.texts("#message-text"))
                    .singleElement()
                    .asString()
                    .startsWith(file.getKey() + ": ");
        }
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("huge.pmx").toFile(), "rw")) {
            sparse.setLength((1 << 30) + 1);
        }
        visitor.drop(folder.resolve("huge.pmx"));
        assertThat(visitor.texts("#message-text")).singleElement().asString().contains("1 GiB");
        visitor.keepPicture("bad-file");
        visitor.press("Escape", 27);
        assertThat(changed(before, visitor.canvas())).isLessThan(UNCHANGED);
    }

    @Test
    @Order(9)
    void theMouseAndTheKeysWorkEveryControl() throws Exception {
        changesThePicture(() -> visitor.drag(visitor.middleOf("#canvas"), 60));
        changesThePicture(() -> visitor.press("+", 187));
        changesThePicture(() -> visitor.press("ArrowUp", 38));
        changesThePicture(() -> visitor.press("r", 82));
        visitor.press("Tab", 9);
        assertThat(browser.evaluate("document.activeElement.id").asText()).isEqualTo("play");
        visitor.focus("#clips :checked");
        changesThePicture(() -> {
            visitor.press("ArrowDown", 40);
            visitor.press("ArrowDown", 40);
        });
        assertThat(visitor.texts("#clips label:has(:checked:focus)")).containsExactly("Idle");
        visitor.focus("#expressions label[title=まばたき] input");
        changesThePicture(() -> visitor.press("End", 35));
    }

    @Test
    @Order(10)
    void anotherClipKeepsTheViewAndTheExpressions() throws Exception {
        visitor.drag(visitor.middleOf("#canvas"), 20);
        ArgbImage swapped = visitor.canvas();
        changesThePicture(() -> visitor.click("#clips label:last-child"));
        visitor.click("#clips label:nth-child(3)");
        assertThat(visitor.texts("#clips label:has(:checked)")).containsExactly("Idle");
        assertThat(changed(swapped, visitor.canvas())).isLessThan(UNCHANGED);
        assertThat(browser.evaluate("document.querySelector('#expressions [title=まばたき] input').value")
                        .asInt())
                .isOne();
    }

    @Test
    @Order(11)
    void aSavedPictureIsWhatTheCanvasShows() throws Exception {
        Path saved = Files.createDirectory(folder.resolve("saved"));
        browser.send("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", saved.toString()));
        visitor.click("#save");
        Path png = null;
        for (int tenths = 0; png == null && tenths < 10 * Chromium.PATIENCE_SECONDS; tenths++) {
            Thread.sleep(100);
            try (Stream<Path> files = Files.list(saved)) {
                png = files.filter(file -> file.toString().endsWith(".png"))
                        .findFirst()
                        .orElse(null);
            }
        }
        assertThat(changed(Images.load(png), visitor.canvas())).isLessThan(UNCHANGED);
    }

    @Test
    @Order(12)
    void thePictureComesBackAfterALostContext() throws Exception {
        ArgbImage before = visitor.canvas();
        browser.evaluate(
                "window.loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); loss.loseContext()");
        visitor.awaitFrames(5);
        browser.evaluate("new Promise(done => { canvas.addEventListener('webglcontextrestored', () => done());"
                + " loss.restoreContext(); })");
        visitor.awaitIdle();
        assertThat(changed(before, visitor.canvas())).isLessThan(UNCHANGED);
    }

    @Test
    @Order(13)
    void theBackButtonBringsItBackAsItWas() throws Exception {
        browser.send("Page.navigate", Map.of("url", server.address() + "cat-and-fish.html"));
        visitor.await("window.stick");
        browser.evaluate("history.back()");
        visitor.await("window.timeline");
        changesThePicture(() -> visitor.click("#reset"));
        assertThat(visitor.texts("#message-text, #title")).containsExactly(HOSTILE + ".pmx");
    }

    @Test
    @Order(14)
    void itFitsAPhoneAndFollowsFingers() throws Exception {
        visitor.resize(360, 640, true);
        visitor.awaitIdle();
        assertThat(browser.evaluate("Math.max(...[...document.querySelectorAll('body *')]"
                                + ".map(e => e.getBoundingClientRect().right))")
                        .asDouble())
                .isEqualTo(360);
        visitor.keepPicture("phone");
        Point middle = visitor.middleOf("#canvas");
        changesThePicture(() -> {
            visitor.touch("touchStart", middle);
            visitor.touch("touchMove", middle.plus(70, 0));
            visitor.touch("touchEnd");
        });
        changesThePicture(() -> {
            visitor.touch("touchStart", middle.plus(-30, 0), middle.plus(30, 0));
            visitor.touch("touchMove", middle.plus(-80, 0), middle.plus(80, 0));
            visitor.touch("touchEnd");
        });
    }

    @Test
    @Order(15)
    void nothingWasUploadedAndTheDownloadIsUnder3Megabytes() throws IOException {
        String site = "GET " + server.address();
        ByteArrayOutputStream download = new ByteArrayOutputStream();
        for (String request : Set.copyOf(browser.requests)) {
            if (!request.matches("GET (blob|data):.*")) {
                assertThat(request).startsWith(site);
                String name = request.equals(site) ? "index.html" : request.substring(site.length());
                try (GZIPOutputStream gzip = new GZIPOutputStream(download)) {
                    gzip.write(Files.readAllBytes(TestSite.folder().resolve(name)));
                }
            }
        }
        assertThat(browser.requests).contains(site + "karakuri.js");
        assertThat(download.size()).isLessThan(3_000_000);
    }

    private static void dropOnBoth(Path... files) throws Exception {
        visitor.drop(files);
        desktop.drop(files);
        assertThat(visitor.texts("#message-text")).isEmpty();
    }

    /** In the middle of the timeline, the picture is the desktop's, and is not that of the start. */
    private static void matchesTheDesktop(String name) throws Exception {
        ArgbImage start = visitor.canvas();
        visitor.click("#timeline");
        ArgbImage expected = looksAsOnTheDesktop(name);
        assertThat(changed(visitor.canvas(), expected)).as(name).isLessThan(changed(start, expected) / 3);
    }

    /** Returns the desktop's picture. */
    private static ArgbImage looksAsOnTheDesktop(String name) throws Exception {
        ArgbImage ours = visitor.canvas();
        ArgbImage expected = desktop.draw(
                ours.width(),
                ours.height(),
                browser.evaluate("timeline.value / 30").asDouble());
        visitor.keepPicture(name);
        if (System.getProperty("pictures") != null) {
            System.out.printf("%s: %.4f differ%n", name, changed(ours, expected));
            Files.write(Path.of(System.getProperty("pictures"), name + "-desktop.png"), Images.encodePng(expected));
        }
        assertThat(changed(ours, expected)).as(name).isLessThan(SAME);
        return expected;
    }

    /** Returns a new folder of these files. */
    private static Path write(String name, Map<String, byte[]> files) throws IOException {
        for (var file : files.entrySet()) {
            Path path = folder.resolve(name).resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        return folder.resolve(name);
    }

    private interface Action {
        void run() throws Exception;
    }

    private static void changesThePicture(Action action) throws Exception {
        ArgbImage before = visitor.canvas();
        action.run();
        visitor.awaitIdle();
        assertThat(changed(before, visitor.canvas())).isGreaterThan(UNCHANGED);
    }
}
