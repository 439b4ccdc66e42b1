package dev.karakuri.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.karakuri.bake.spi.FrameRange;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private final Timeline timeline = new Timeline(new FrameRange(30, 90));

    @Test
    void aLoopKeepsWhatIsLeftOver() {
        timeline.update(4.5);
        assertThat(timeline.wholeFrame()).isEqualTo(45);
        assertThat(timeline.progress()).isEqualTo(0.25);
        assertThat(timeline.isPlaying()).isTrue();
    }

    @Test
    void withoutALoopItStopsAtTheEndAndPlaysAgainFromTheStart() {
        timeline.setLooping(false);
        timeline.update(2.5);
        assertThat(timeline.seconds()).isEqualTo(3);
        assertThat(timeline.isPlaying()).isFalse();
        timeline.setPlaying(true);
        assertThat(timeline.seconds()).isEqualTo(1);
    }

    @Test
    void aStepPausesOnAWholeFrameAndStaysInTheRange() {
        timeline.update(0.25);
        timeline.step(1);
        timeline.update(1);
        assertThat(timeline.seconds()).isEqualTo(38 / 30.0);
        timeline.step(-30);
        assertThat(timeline.wholeFrame()).isEqualTo(30);
    }

    @Test
    void roundingDoesNotHideAFrame() {
        for (int i = 0; i < 144; i++) {
            timeline.update(1 / 144.0);
        }
        assertThat(timeline.wholeFrame()).isEqualTo(60);
    }

    @Test
    void scrubbingHoldsItWithoutPausing() {
        timeline.setHeld(true);
        timeline.scrub(0.504);
        timeline.update(0.5);
        assertThat(timeline.seconds()).isEqualTo(2);
        timeline.setHeld(false);
        timeline.update(0.5);
        assertThat(timeline.wholeFrame()).isEqualTo(75);
        timeline.scrub(7);
        assertThat(timeline.progress()).isEqualTo(1);
    }

    @Test
    void aNewRangeKeepsTheFrameIfItCan() {
        timeline.seek(70);
        timeline.setRange(new FrameRange(0, 300));
        assertThat(timeline.wholeFrame()).isEqualTo(70);
        timeline.setRange(new FrameRange(0, 20));
        assertThat(timeline.wholeFrame()).isEqualTo(20);
    }
}
