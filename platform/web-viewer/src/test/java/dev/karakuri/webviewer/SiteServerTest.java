package dev.karakuri.webviewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.karakuri.webviewer.site.SiteServer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteServerTest {
    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void itServesItsFolderAndNothingBesideIt(@TempDir Path folder) throws Exception {
        Path site = Files.createDirectory(folder.resolve("site"));
        Files.writeString(site.resolve("index.html"), "inside");
        Files.writeString(folder.resolve("other.html"), "outside");
        try (SiteServer server = new SiteServer(site, 0)) {
            assertThat(get(server.address()).body()).isEqualTo("inside");
            for (String path : List.of("../other.html", "%2e%2e/other.html", "a%00.js", "absent.js")) {
                assertThat(get(server.address() + path).statusCode()).as(path).isEqualTo(404);
            }
            assertThatThrownBy(() ->
                            new SiteServer(site, URI.create(server.address()).getPort()))
                    .hasMessageContaining("choose one with --port");
        }
    }

    private HttpResponse<String> get(String url) throws Exception {
        return client.send(HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
    }
}
