package dev.karakuri.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.karakuri.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateCommandTest {
    @TempDir
    Path folder;

    private Path ring() throws IOException {
        return Files.writeString(folder.resolve("ring.txt"), """
                {"format": "karakuri-effect", "version": 1, "emitters": [
                  {"name": "a \\"ring\\"", "capacity": 4000, "bursts": [{"count": 4003}], "life": 2, "speed": 3, "size": 0.5,
                   "spawn": {"shape": "ring", "radius": 0}, "gravity": [0, -8, 0], "color": "#0080ff"}]}
                """);
    }

    @Test
    void itReportsEachEmitterInItsOwnUnits() throws IOException {
        JsonNode line = Run.karakuri("simulate", ring(), "--at", "1", "--seed", "-4", "--particles")
                .json();
        JsonNode emitter = line.at("/emitters/0");
        assertThat(line.get("seed").asLong()).isEqualTo(-4);
        assertThat(emitter.get("name").asText()).isEqualTo("a \"ring\"");
        assertThat(emitter.get("count").asInt())
                .isEqualTo(4000)
                .isEqualTo(emitter.get("particles").size());
        assertThat(emitter.get("overflow").asInt()).isEqualTo(3);
        assertThat(emitter.at("/centre/1").asDouble()).isCloseTo(-4, within(1e-5));
        assertThat(emitter.get("spread").asDouble()).isCloseTo(3, within(0.01));
        assertThat(emitter.get("size").asDouble()).isEqualTo(0.5);
        assertThat(emitter.get("alpha").asDouble()).isCloseTo(6.7 / 8, within(0.003));
        assertThat(emitter.at("/particles/0/color").asText()).isEqualTo("#0080ff");
    }

    @Test
    void thereIsALineForEachSeedAndTimeAndTheFrameRateChangesNothing() {
        Run run = Run.karakuri("simulate", "builtin:fireworks", "--at", "1.5,0.3,9", "--seeds", "5:7", "--particles");
        assertThat(run.out().lines().map(line -> line.substring(0, line.indexOf(",\"emitters"))))
                .containsExactly(
                        "{\"seed\":5,\"time\":1.5",
                        "{\"seed\":5,\"time\":0.3",
                        "{\"seed\":5,\"time\":9.0",
                        "{\"seed\":6,\"time\":1.5",
                        "{\"seed\":6,\"time\":0.3",
                        "{\"seed\":6,\"time\":9.0");
        assertThat(Run.karakuri(
                        "simulate",
                        "builtin:fireworks",
                        "--at",
                        "1.5,0.3,9",
                        "--seeds",
                        "5:7",
                        "--particles",
                        "--fps",
                        "23.976"))
                .isEqualTo(run);
    }

    @Test
    void aConvertedEffectSimulatesTheSame() {
        Path json = folder.resolve("out.json");
        assertThat(Run.karakuri("convert", "builtin:explosion", "-o", json).status())
                .isZero();
        Run run = Run.karakuri("simulate", json, "--at", "0.3", "--particles");
        assertThat(run.out()).contains("fireball");
        assertThat(run).isEqualTo(Run.karakuri("simulate", "builtin:explosion", "--at", "0.3", "--particles"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--at -1",
                "--at NaN",
                "--at 1e9",
                "--at soon",
                "--at 1 --fps 0",
                "--at 1 --seeds 3:3",
                "--at 1 --seeds 4",
                "--at 1 --seed 1 --seeds 1:2"
            })
    void wrongUsageIsStatusTwo(String flags) {
        Run run = Run.karakuri(
                (Object[]) ("simulate builtin:fire " + flags).strip().split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aBrokenFileIsStatusOneWithItsLine() throws IOException {
        Path file = ring();
        Files.writeString(file, Files.readString(file).replace("gravity", "gravty"));
        Run run = Run.karakuri("simulate", file, "--at", "1");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("ring.txt", "line 3", "gravity");
        assertThat(run.out()).isEmpty();
    }
}
