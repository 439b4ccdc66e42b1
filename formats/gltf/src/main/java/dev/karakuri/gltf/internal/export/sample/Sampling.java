package dev.karakuri.gltf.internal.export.sample;

/**
 * How finely movement is recorded.
 *
 * @param rate samples in a second
 * @param tolerance metres by which dropping keys may move anything
 */
public record Sampling(int rate, float tolerance) {
    /** The longest that one recording may last. */
    public static final int LONGEST_SECONDS = 3600;

    /** The whole number of samples nearest to {@code seconds}, which are to follow {@code stepsSoFar}. */
    public int steps(double seconds, int stepsSoFar) {
        if (!(seconds >= 0 && Math.rint(seconds * rate) + stepsSoFar <= LONGEST_SECONDS * rate)) {
            throw new IllegalArgumentException(
                    "seconds is " + seconds + "; need >= 0, and at most " + LONGEST_SECONDS + " in one animation");
        }
        return (int) Math.rint(seconds * rate);
    }

    float time(int sample) {
        return (float) ((double) sample / rate);
    }
}
