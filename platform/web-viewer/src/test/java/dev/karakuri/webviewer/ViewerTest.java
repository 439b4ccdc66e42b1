package dev.karakuri.webviewer;

import static dev.karakuri.webviewer.TestSite.changed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.content.Cat;
import dev.karakuri.testkit.Corpus;
import dev.karakuri.testkit.Zips;
import dev.karakuri.webviewer.Visitor.Point;
import dev.karakuri.webviewer.site.SiteServer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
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

    @Test
    @Order(2)
    void aPmxAGlbAndAVrmLookAsOnTheDesktop() throws Exception {
        dropOnBoth(Corpus.path("mmd/models/appearance_miku"), Corpus.path("mmd/motions/wavefile.vmd"));
        assertThat(visitor.texts("#comment")).isNotEmpty();
        matchesTheDesktop("pmx");
        dropOnBoth(Corpus.path("gltf/models/knight.glb"));
        assertThat(visitor.texts("#clips label")).contains("Idle", "wavefile", "Rest pose");
        matchesTheDesktop("glb");
        dropOnBoth(Corpus.path("gltf/models/godette.vrm"));
        assertThat(visitor.texts("#terms dd")).isNotEmpty();
        matchesTheDesktop("vrm");
    }

    @Test
    @Order(3)
    void anEffectPlaysAlone() throws Exception {
        dropOnBoth(Corpus.path("effects/files/starling-fire"));
        assertThat(visitor.texts("#clips label")).isEmpty();
        matchesTheDesktop("effect");
    }

    @Test
    @Order(4)
    void aZipGivesAModelADanceAndMusicWithItsTextAsText() throws Exception {
        Map<String, byte[]> files = new HashMap<>();
        Cat.images().forEach((name, image) -> files.put("猫/" + name, Images.encodePng(image)));
        files.put("猫/" + HOSTILE + ".pmx", Cat.modelDocument().toBytes());
        files.put("踊り.vmd", Cat.danceDocument().toBytes());
        files.put("曲.wav", silence(6));
        visitor.choose("#files", Files.write(folder.resolve("cat.zip"), Zips.of(StandardCharsets.UTF_8, files)));
        assertThat(visitor.texts("#title, #music-name, #clips label:has(:checked), #warnings li"))
                .containsExactly(HOSTILE + ".pmx", "曲.wav", "踊り");
        assertThat(visitor.texts("aside img[src=x]")).isEmpty();

        browser.evaluate("{ const play = Audio.prototype.play;"
                + " Audio.prototype.play = function() { window.music = this; return play.call(this); }; }");
        visitor.click("#play");
        visitor.await("window.music?.currentTime > 1 && Math.abs(timeline.value / 30 - music.currentTime) < 0.5");
        visitor.click("#play");
        assertThat(browser.evaluate("music.paused").asBoolean()).isTrue();
    }

    @Test
    @Order(5)
    void aBadFileGivesAMessageAndLeavesWhatWasPlaying() throws Exception {
        ArgbImage before = visitor.canvas();
        Map<String, byte[]> bad = Map.of(
                "cut.pmx", Arrays.copyOf(Cat.modelDocument().toBytes(), 2000),
                "notes.txt", "hello".getBytes(StandardCharsets.UTF_8),
                "song.mp3", new byte[100]);
        for (var file : bad.entrySet()) {
            visitor.drop(Files.write(folder.resolve(file.getKey()), file.getValue()));
            assertThat(visitor.texts("#message-text"))
                    .singleElement()
                    .asString()
                    .startsWith(file.getKey() + ": ");
        }
        visitor.keepPicture("bad-file");
        visitor.press("Escape", 27);
        assertThat(changed(before, visitor.canvas())).isLessThan(UNCHANGED);
    }

    @Test
    @Order(6)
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
    @Order(7)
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
    @Order(8)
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
    @Order(9)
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
    @Order(10)
    void nothingWasUploadedAndTheDownloadIsUnder3Megabytes() throws IOException {
        String site = "GET " + server.address();
        ByteArrayOutputStream download = new ByteArrayOutputStream();
        for (String request : browser.requests) {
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
        ArgbImage ours = visitor.canvas();
        ArgbImage expected = desktop.draw(
                ours.width(),
                ours.height(),
                browser.evaluate("timeline.value / 30").asDouble());
        double difference = changed(ours, expected);
        visitor.keepPicture(name);
        if (System.getProperty("pictures") != null) {
            System.out.printf("%s: %.4f differ; at the start %.4f%n", name, difference, changed(start, expected));
            Files.write(Path.of(System.getProperty("pictures"), name + "-desktop.png"), Images.encodePng(expected));
        }
        assertThat(difference).as(name).isLessThan(SAME).isLessThan(changed(start, expected) / 3);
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

    private static byte[] silence(int seconds) throws IOException {
        byte[] samples = new byte[8000 * seconds];
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples), new AudioFormat(8000, 8, 1, true, false), samples.length),
                AudioFileFormat.Type.WAVE,
                wav);
        return wav.toByteArray();
    }
}
