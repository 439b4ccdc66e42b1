package dev.karakuri.bake.spi;

import dev.karakuri.animation.Motion;

/**
 * The times at which pictures are taken: {@code count} of them, {@code fps} a second.
 *
 * @param first when the first is taken, counted in pictures from the start of the whole clip
 */
public record SampleTimes(double first, int count, double fps) {
    /** What rounding may add to a whole number of pictures. */
    private static final double SLACK = 1e-6;

    /** One picture, at an MMD frame. */
    public static SampleTimes at(double frame, double fps) {
        return new SampleTimes(inPictures(frame, fps), 1, fps);
    }

    /** Pictures from the very start of a range. */
    public static SampleTimes from(FrameRange range, double fps) {
        return between(inPictures(range.start(), fps), inPictures(range.end(), fps), fps);
    }

    /**
     * Those pictures of the whole clip that fall in a range, so that ranges rendered apart join at any rate. A range that
     * starts between two MMD frames, or holds no such picture, is taken from its very start.
     */
    public static SampleTimes within(FrameRange range, double fps) {
        double first = Math.ceil(inPictures(range.start(), fps) - SLACK);
        double end = inPictures(range.end(), fps);
        return range.start() % 1 == 0 && first < end - SLACK ? between(Math.abs(first), end, fps) : from(range, fps);
    }

    private static SampleTimes between(double first, double end, double fps) {
        return new SampleTimes(first, (int) Math.max(1, Math.ceil(end - first - SLACK)), fps);
    }

    private static double inPictures(double frame, double fps) {
        return frame * fps / Motion.FRAMES_PER_SECOND;
    }

    /** The time of a picture, counted from 0, in seconds. */
    public double seconds(int picture) {
        return (first + picture) / fps;
    }
}
