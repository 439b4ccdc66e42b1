package dev.karakuri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void wrongUsageExitsWithTwo() {
        Run run = Run.karakuri("--no-such-flag");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--no-such-flag", "--help");
        assertThat(run.out()).isEmpty();
    }
}
