package dev.karakuri.bake.spi;

import dev.karakuri.animation.Motion;

/** MMD frames, 30 a second, from {@code start} up to, not including, {@code end}. */
public record FrameRange(double start, double end) {
    /** About four days. */
    public static final int LAST_FRAME = 10_000_000;

    /** From frame 0 for this many seconds. */
    public static FrameRange ofSeconds(double seconds) {
        return new FrameRange(0, Math.min(LAST_FRAME, seconds * Motion.FRAMES_PER_SECOND));
    }

    /** Between two times in seconds. */
    public static FrameRange between(double startSeconds, double endSeconds) {
        if (!(startSeconds < endSeconds)) {
            throw new IllegalArgumentException(
                    "the range is " + startSeconds + " to " + endSeconds + " seconds; need a start before the end");
        }
        return new FrameRange(frameAt(startSeconds), frameAt(endSeconds));
    }

    /** The frame at a time, to a millionth, so that a time such as {@code 7 / 30.0} is exactly its frame. */
    public static double frameAt(double seconds) {
        double frame = Math.rint(seconds * Motion.FRAMES_PER_SECOND * 1e6) / 1e6;
        if (!(frame >= 0 && frame <= LAST_FRAME)) {
            throw new IllegalArgumentException(
                    "the time is " + seconds + " seconds; need 0 to " + LAST_FRAME / Motion.FRAMES_PER_SECOND);
        }
        return frame;
    }

    public double startSeconds() {
        return start / Motion.FRAMES_PER_SECOND;
    }

    public double endSeconds() {
        return end / Motion.FRAMES_PER_SECOND;
    }
}
