package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Has three.js draw pictures in a headless Chromium, from a server that listens on the loopback address alone. */
final class ThreeJs {
    private static final int PATIENCE_SECONDS = 300;

    private final Path tools = Needs.nodeTools();
    private final Path corpus;
    private final String views;
    private final int side;
    private final int count;
    private final List<int[]> pictures = new ArrayList<>();
    private final CompletableFuture<List<int[]>> done = new CompletableFuture<>();

    /** {@code views} is the JSON that {@code draw-with-three.html} reads, for {@code count} pictures. */
    ThreeJs(Path corpus, String views, int side, int count) {
        Needs.program("chromium");
        this.corpus = corpus;
        this.views = views;
        this.side = side;
        this.count = count;
    }

    /** The pictures as straight ARGB from the top row. The browser keeps its profile and its log in {@code folder}. */
    List<int[]> draw(Path folder) throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--user-data-dir=" + folder.resolve("profile")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("http://localhost:" + server.getAddress().getPort() + "/tools/draw-with-three.html");
        Path log = folder.resolve("chromium.log");
        ProcessBuilder launcher =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        launcher.environment().put("TMPDIR", folder.toString());
        Process browser = launcher.start();
        try {
            CompletableFuture.anyOf(done, browser.onExit()).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(done)
                    .as("the pictures, after Chromium wrote:%n%s", Files.readString(log))
                    .isDone();
            return done.get();
        } finally {
            List<ProcessHandle> children = browser.descendants().toList();
            browser.destroyForcibly().waitFor();
            children.forEach(ProcessHandle::destroyForcibly);
            server.stop(0);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            byte[] body = exchange.getRequestBody().readAllBytes();
            byte[] reply = {};
            if (path.equals("/views")) {
                reply = views.getBytes(StandardCharsets.UTF_8);
            } else if (path.equals("/failure")) {
                done.completeExceptionally(new AssertionError(new String(body, StandardCharsets.UTF_8)));
            } else if (path.startsWith("/picture/")) {
                pictures.add(argb(body));
            } else {
                Path root = path.startsWith("/corpus/") ? corpus : tools;
                Path file = root.resolve(path.replaceFirst("^/[^/]*/?", "")).normalize();
                if (!file.startsWith(root) || !Files.isRegularFile(file)) {
                    exchange.sendResponseHeaders(404, -1);
                    return;
                }
                reply = Files.readAllBytes(file);
                String type = path.endsWith(".js")
                        ? "text/javascript"
                        : path.endsWith(".html") ? "text/html" : "application/octet-stream";
                exchange.getResponseHeaders().set("Content-Type", type);
            }
            exchange.sendResponseHeaders(200, reply.length == 0 ? -1 : reply.length);
            exchange.getResponseBody().write(reply);
        }
        if (pictures.size() == count) {
            done.complete(pictures);
        }
    }

    private int[] argb(byte[] rgba) {
        int[] pixels = new int[side * side];
        for (int i = 0; i < pixels.length; i++) {
            int at = 4 * ((side - 1 - i / side) * side + i % side);
            int alpha = rgba[at + 3] & 255;
            pixels[i] = alpha;
            for (int channel = 0; channel < 3; channel++) {
                pixels[i] = pixels[i] << 8 | Math.min(255, (rgba[at + channel] & 255) * 255 / Math.max(1, alpha));
            }
        }
        return pixels;
    }
}
