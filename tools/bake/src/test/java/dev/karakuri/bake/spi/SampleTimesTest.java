package dev.karakuri.bake.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SampleTimesTest {
    @Test
    void picturesFallOnTheWholeClipsGridUnlessARangeStartsBetweenFrames() {
        assertThat(SampleTimes.within(new FrameRange(1200, 1350), 30)).isEqualTo(new SampleTimes(1200, 150, 30));
        assertThat(SampleTimes.within(new FrameRange(0, 30), 60)).isEqualTo(new SampleTimes(0, 60, 60));
        assertThat(SampleTimes.within(new FrameRange(7, 14), 24)).isEqualTo(new SampleTimes(6, 6, 24));
        assertThat(SampleTimes.within(new FrameRange(10.5, 12), 30)).isEqualTo(new SampleTimes(10.5, 2, 30));
        assertThat(SampleTimes.within(new FrameRange(1, 2), 1).count()).isEqualTo(1);
    }

    @Test
    void aFrameGivenInSecondsIsExactlyThatFrame() {
        for (double frame = 0; frame < 1000; frame += 0.5) {
            assertThat(FrameRange.frameAt(frame / 30)).isEqualTo(frame);
        }
    }
}
