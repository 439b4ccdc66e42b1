package dev.karakuri.animation.internal.retarget;

import dev.karakuri.animation.internal.sampling.FrameKeys;
import dev.karakuri.animation.internal.sampling.MotionTracks;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** When to sample a motion: at its own keys, and 30 times a second between them. The count is bounded by that of the keys. */
final class SampleTimes {
    /** Keys nearer than this are one. */
    private static final double NEAREST = 1 / 250.0;

    /** A gap is cut into no more parts than this, nor all gaps into more than the second. */
    private static final int PARTS_OF_A_GAP = 600;

    private static final int PARTS_IN_ALL = 200_000;

    private SampleTimes() {}

    static float[] of(MotionTracks tracks) {
        DoubleStream frames = Stream.concat(tracks.bones.stream(), tracks.ikSwitches.stream())
                .flatMapToInt(track -> Arrays.stream(track.keys().frames))
                .mapToDouble(frame -> (double) frame / FrameKeys.FRAMES_PER_SECOND);
        DoubleStream seconds = tracks.nodes.stream()
                .flatMap(track -> track.keys().channels().stream())
                .map(keys -> keys.times())
                .distinct()
                .flatMapToDouble(times -> IntStream.range(0, times.length).mapToDouble(i -> times[i]));
        double[] keys = DoubleStream.concat(frames, seconds).distinct().sorted().toArray();
        int most = Math.max(1, Math.min(PARTS_OF_A_GAP, PARTS_IN_ALL / Math.max(1, keys.length)));
        DoubleStream.Builder times = DoubleStream.builder().add(0);
        double last = 0;
        for (double key : keys) {
            double gap = key - last;
            // Late in a very long motion, a float cannot tell near times apart.
            double nearest = Math.max(NEAREST, 4 * Math.ulp((float) key));
            if (gap >= nearest) {
                int parts = (int) Math.min(
                        most, Math.min(gap / nearest, Math.ceil(gap * FrameKeys.FRAMES_PER_SECOND - 0.01)));
                for (int part = 1; part <= parts; part++) {
                    times.add(last + gap * part / parts);
                }
                last = key;
            }
        }
        double[] all = times.build().toArray();
        float[] rounded = new float[all.length];
        for (int i = 0; i < all.length; i++) {
            rounded[i] = (float) all[i];
        }
        return rounded;
    }
}
