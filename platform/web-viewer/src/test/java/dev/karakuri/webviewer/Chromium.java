package dev.karakuri.webviewer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.karakuri.testkit.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/** One tab of a headless Chromium of its own, driven over the DevTools protocol. */
final class Chromium implements AutoCloseable {
    static final int PATIENCE_SECONDS = 300;

    private static final ObjectMapper JSON = new ObjectMapper();

    /** Every error on the console, uncaught exception, and complaint of WebGL. */
    final List<String> errors = new CopyOnWriteArrayList<>();

    /** The method and URL of every request. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonNode>> pending = new ConcurrentHashMap<>();
    private final Process process;
    private final WebSocket socket;
    private String session;
    private int lastId;

    /** The browser keeps its profile and its log in {@code folder}. */
    Chromium(Path folder) throws Exception {
        Needs.program("chromium");
        Path profile = folder.resolve("profile");
        List<String> command = new ArrayList<>(List.of(("chromium --headless --use-angle=swiftshader"
                        + " --enable-unsafe-swiftshader --disable-quic --no-first-run --disable-background-networking"
                        + " --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server"
                        + " --disable-gpu-watchdog --mute-audio --remote-debugging-port=0")
                .split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of("--user-data-dir=" + profile, "about:blank"));
        Path log = folder.resolve("chromium.log");
        ProcessBuilder launcher =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        launcher.environment().put("TMPDIR", folder.toString());
        process = launcher.start();
        try {
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(awaitAddress(profile.resolve("DevToolsActivePort"), log), new Listener())
                    .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            String tab = send("Target.createTarget", Map.of("url", "about:blank"))
                    .get("targetId")
                    .asText();
            session = send("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                    .get("sessionId")
                    .asText();
            for (String domain : List.of("Runtime", "Log", "Network")) {
                send(domain + ".enable", Map.of());
            }
        } catch (Exception | AssertionError e) {
            close();
            throw e;
        }
    }

    private URI awaitAddress(Path portFile, Path log) throws Exception {
        for (int tenths = 0; tenths < 10 * PATIENCE_SECONDS && process.isAlive(); tenths++) {
            List<String> lines = Files.exists(portFile) ? Files.readAllLines(portFile) : List.of();
            if (lines.size() == 2) {
                return URI.create("ws://localhost:" + lines.get(0) + lines.get(1));
            }
            Thread.sleep(100);
        }
        throw new AssertionError("Chromium did not start:\n" + Files.readString(log));
    }

    /** Sends a command, and returns its result. */
    JsonNode send(String method, Map<String, ?> parameters) throws Exception {
        var message = JSON.createObjectNode().put("id", ++lastId).put("method", method);
        message.set("params", JSON.valueToTree(parameters));
        if (session != null) {
            message.put("sessionId", session);
        }
        CompletableFuture<JsonNode> reply = new CompletableFuture<>();
        pending.put(lastId, reply);
        socket.sendText(message.toString(), true).get();
        JsonNode answer = reply.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (answer.has("error") || answer.path("result").has("exceptionDetails")) {
            throw new AssertionError(method + " failed: " + answer + "\nafter " + errors);
        }
        return answer.get("result");
    }

    /** The value of a JavaScript expression, or of its promise. */
    JsonNode evaluate(String expression) throws Exception {
        return send("Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true, "returnByValue", true))
                .get("result")
                .path("value");
    }

    private void receive(JsonNode message) {
        JsonNode event = message.path("params");
        switch (message.path("method").asText()) {
            case "" -> pending.remove(message.get("id").asInt()).complete(message);
            case "Runtime.exceptionThrown" -> errors.add(event.toString());
            case "Runtime.consoleAPICalled" -> {
                if (event.get("type").asText().equals("error")) {
                    errors.add(event.get("args").toString());
                }
            }
            case "Log.entryAdded" -> {
                String text = event.at("/entry/text").asText();
                // WebGL reports its errors as warnings.
                if (event.at("/entry/level").asText().equals("error") || text.contains("INVALID_")) {
                    errors.add(text + " " + event.at("/entry/url").asText());
                }
            }
            case "Network.requestWillBeSent" ->
                requests.add(event.at("/request/method").asText() + " "
                        + event.at("/request/url").asText());
            default -> {}
        }
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                try {
                    receive(JSON.readTree(text.toString()));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                text.setLength(0);
            }
            from.request(1);
            return null;
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
