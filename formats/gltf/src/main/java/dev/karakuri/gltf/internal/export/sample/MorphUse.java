package dev.karakuri.gltf.internal.export.sample;

import dev.karakuri.animation.Motion;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** How much animations use each morph target: its weight, summed over time. */
public final class MorphUse {
    /** A pose lasts no time, but counts as a frame. */
    private static final float SHORTEST = 1f / Motion.FRAMES_PER_SECOND;

    private final double[] sums;

    private MorphUse(int targets) {
        sums = new double[targets];
    }

    /** The use that recordings make of {@code targets} targets. */
    public static MorphUse of(List<RecordedClip> clips, int targets) {
        MorphUse use = new MorphUse(targets);
        for (RecordedClip clip : clips) {
            PuppetRecording character = clip.character();
            if (character != null) {
                character.flush();
                Curve curve = character.weights.curve;
                use.add(0, curve.width, curve.times(), curve.values());
            }
        }
        return use;
    }

    /** Adds keys for {@code count} targets from {@code first} on. A cubic key has its value between two tangents. */
    public void add(int first, int count, float[] times, float[] values) {
        int parts = count == 0 || times.length == 0 ? 0 : values.length / times.length / count;
        for (int key = 0; parts > 0 && key < times.length; key++) {
            float span = (times[Math.min(key + 1, times.length - 1)] - times[Math.max(key - 1, 0)]) / 2;
            for (int target = 0; target < count; target++) {
                sums[first + target] += (times.length == 1 ? SHORTEST : span)
                        * Math.abs(values[(key * parts + parts / 2) * count + target]);
            }
        }
    }

    /** The {@code limit} most used of {@code count} targets, in order; of equals, the earlier. Each use of the mesh has its own first target. */
    public int[] most(int[] firsts, int count, int limit) {
        double[] totals = new double[count];
        Arrays.setAll(
                totals,
                target -> IntStream.of(firsts)
                        .mapToDouble(first -> sums[first + target])
                        .sum());
        return IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(target -> -totals[target]))
                .limit(limit)
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
    }
}
