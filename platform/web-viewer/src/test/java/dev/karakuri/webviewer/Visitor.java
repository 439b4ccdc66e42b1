package dev.karakuri.webviewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What a person does on our pages, as real input events. Elements are named by CSS selectors. */
record Visitor(Chromium browser, String site) {
    record Point(double x, double y) {
        Point plus(double right, double down) {
            return new Point(x + right, y + down);
        }
    }

    /** Opens a page, paused, and waits until it has started. */
    void visit(String page, int width, int height, boolean phone) throws Exception {
        resize(width, height, phone);
        browser.send(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
        browser.send("Page.navigate", Map.of("url", site + page));
        awaitIdle();
    }

    void resize(int width, int height, boolean phone) throws Exception {
        browser.send(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        browser.send("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    }

    /** Waits until nothing loads, and the picture is drawn. */
    void awaitIdle() throws Exception {
        awaitFrames(1);
        await("document.getElementById('busy')?.hidden");
        awaitFrames(2);
    }

    /** Waits for an expression to hold, and fails as soon as the console has an error. */
    void await(String condition) throws Exception {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Chromium.PATIENCE_SECONDS);
        while (!browser.evaluate("!!(" + condition + ")").asBoolean()) {
            assertThat(browser.errors).as("the console").isEmpty();
            assertThat(end - System.nanoTime())
                    .as("time left for %s", condition)
                    .isPositive();
            Thread.sleep(100);
        }
    }

    void awaitFrames(int count) throws Exception {
        browser.evaluate("(async () => { for (let i = 0; i < " + count
                + "; i++) await new Promise(requestAnimationFrame); })()");
    }

    /** Picks files in the dialog of the input {@code #files}, or a folder in that of {@code #folder}. */
    void choose(String input, Path... files) throws Exception {
        String element = browser.send("Runtime.evaluate", Map.of("expression", find(input)))
                .at("/result/objectId")
                .asText();
        browser.evaluate("void (window.chosen = new Promise(done => " + find(input)
                + ".addEventListener('change', () => done())))");
        browser.send("DOM.setFileInputFiles", Map.of("objectId", element, "files", names(files)));
        browser.evaluate("chosen");
        awaitIdle();
    }

    void drop(Path... files) throws Exception {
        dropWithoutWaiting(files);
        awaitIdle();
    }

    void dropWithoutWaiting(Path... files) throws Exception {
        Map<String, ?> data = Map.of("items", List.of(), "files", names(files), "dragOperationsMask", 1);
        browser.evaluate("void (window.dropped = new Promise(done => addEventListener('drop', () => done())))");
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            browser.send("Input.dispatchDragEvent", Map.of("type", type, "x", 50, "y", 50, "data", data));
        }
        browser.evaluate("dropped");
    }

    private static List<String> names(Path... files) {
        return Arrays.stream(files)
                .map(file -> file.toAbsolutePath().normalize().toString())
                .toList();
    }

    /** The texts of the elements that are shown, or only folded away. */
    List<String> texts(String selector) throws Exception {
        String joined = browser.evaluate(
                        "[...document.querySelectorAll('" + selector + "')]"
                                + ".filter(e => e.getClientRects().length || e.closest('details:not([open])')).map(e => e.textContent).join('\\0')")
                .asText();
        return joined.isEmpty() ? List.of() : List.of(joined.split("\0"));
    }

    void focus(String selector) throws Exception {
        browser.evaluate(find(selector) + ".focus()");
    }

    void press(String key, int keyCode) throws Exception {
        for (String type : List.of("keyDown", "keyUp")) {
            browser.send("Input.dispatchKeyEvent", Map.of("type", type, "key", key, "windowsVirtualKeyCode", keyCode));
        }
    }

    Point middleOf(String selector) throws Exception {
        var box = browser.evaluate("(e => (e.scrollIntoView({block: 'nearest'}), e.getBoundingClientRect().toJSON()))("
                + find(selector) + ")");
        return new Point(
                box.get("x").asDouble() + box.get("width").asDouble() / 2,
                box.get("y").asDouble() + box.get("height").asDouble() / 2);
    }

    void click(String selector) throws Exception {
        drag(middleOf(selector), 0);
    }

    void drag(Point from, double right) throws Exception {
        mouse("mousePressed", from);
        mouse("mouseMoved", from.plus(right, 0));
        mouse("mouseReleased", from.plus(right, 0));
        awaitIdle();
    }

    private void mouse(String type, Point at) throws Exception {
        browser.send(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", at.x, "y", at.y, "button", "left", "clickCount", 1));
    }

    /** Sends {@code touchStart}, {@code touchMove} or {@code touchEnd}, with the fingers that are then down. */
    void touch(String type, Point... fingers) throws Exception {
        browser.send("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    /** What the page shows where the canvas is. */
    ArgbImage canvas() throws Exception {
        var clip = browser.evaluate("({x: 0, y: 0, width: canvas.width, height: canvas.height, scale: 1})");
        return Images.decode(screenshot(Map.of("clip", clip)), "the canvas");
    }

    /** Keeps a picture of the page, if {@code -Dpictures=FOLDER} asks for them. */
    void keepPicture(String name) throws Exception {
        if (System.getProperty("pictures") != null) {
            Files.write(Path.of(System.getProperty("pictures"), name + ".png"), screenshot(Map.of()));
        }
    }

    private byte[] screenshot(Map<String, ?> options) throws Exception {
        return Base64.getDecoder()
                .decode(browser.send("Page.captureScreenshot", options)
                        .get("data")
                        .asText());
    }

    private static String find(String selector) {
        return "document.querySelector('" + selector + "')";
    }
}
