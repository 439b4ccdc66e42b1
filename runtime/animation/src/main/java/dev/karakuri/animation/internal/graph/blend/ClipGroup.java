package dev.karakuri.animation.internal.graph.blend;

import dev.karakuri.animation.internal.graph.clip.MeasuredClip;
import java.util.List;

/**
 * The clips of one state, and how they keep time. Those that step or travel are paced: they share one phase. One that
 * stands among them keeps its own time, so that breathing does not quicken to the pace of a walk. Immutable.
 */
final class ClipGroup {
    /** Keeps the cadence continuous as the paced clips' weight falls to nothing. */
    private static final double FAINT = 1e-4;

    final List<MeasuredClip> clips;
    final BlendLayout layout;

    /** Units of phase in one pass of the longest paced clip. */
    final int period;

    private final boolean[] paced;
    private final double meanCadence;

    ClipGroup(List<MeasuredClip> clips, BlendLayout layout) {
        this.clips = List.copyOf(clips);
        this.layout = layout;
        boolean anyGoes = clips.stream().anyMatch(ClipGroup::goes);
        boolean allPoses = clips.stream().allMatch(clip -> clip.spec.isPose());
        paced = new boolean[clips.size()];
        int longest = 1;
        int count = 0;
        double cadences = 0;
        for (int member = 0; member < paced.length; member++) {
            MeasuredClip clip = clips.get(member);
            paced[member] = anyGoes ? goes(clip) : allPoses || !clip.spec.isPose();
            if (paced[member]) {
                longest = Math.max(longest, clip.gait.strides());
                cadences += clip.cadence;
                count++;
            }
        }
        period = longest;
        meanCadence = cadences / count;
    }

    int member(Mix mix, int corner) {
        return layout.cells[mix.cell][corner];
    }

    MeasuredClip clip(Mix mix, int corner) {
        return clips.get(member(mix, corner));
    }

    boolean isPaced(int member) {
        return paced[member];
    }

    /** Fills in what follows from the weights, at the clips' own pace. */
    void combine(Mix mix) {
        double weight = 0;
        double cadence = 0;
        double rightStep = 0;
        mix.stride.zero();
        for (int corner = 0; corner < Mix.CORNERS; corner++) {
            if (paced[member(mix, corner)]) {
                MeasuredClip clip = clip(mix, corner);
                weight += mix.weights[corner];
                cadence += mix.weights[corner] * clip.cadence;
                rightStep += mix.weights[corner] * clip.gait.rightStep();
                mix.stride.add(clip.stride, mix.weights[corner]);
            }
        }
        double faint = FAINT * (1 - weight);
        mix.pacedWeight = weight;
        mix.rate = (cadence + faint * meanCadence) / (weight + faint);
        mix.rightStep = weight > 0 ? rightStep / weight : 0.5;
    }

    /**
     * Turns weights that mix the clips' velocities into ones that mix their strides in the same direction. A clip that
     * stands is given less than its share: a slow walk takes slower steps, and not only lower ones, which would shuffle.
     */
    void weighForSpeed(Mix mix) {
        combine(mix);
        double total = 0;
        for (int corner = 0; corner < Mix.CORNERS; corner++) {
            mix.weights[corner] *= paced[member(mix, corner)]
                    ? (2 - mix.pacedWeight) * clip(mix, corner).cadence / mix.rate
                    : Math.max(0, 1 - mix.pacedWeight);
            total += mix.weights[corner];
        }
        for (int corner = 0; corner < Mix.CORNERS; corner++) {
            mix.weights[corner] /= total;
        }
    }

    /** How far through a pass a member is. */
    double shareOf(int member, Mix mix, double phase, double age) {
        MeasuredClip clip = clips.get(member);
        if (!clip.spec.loops()) {
            return Math.max(0, Math.min(1, phase));
        }
        if (paced[member]) {
            return clip.gait.shareAt(phase, mix.rightStep);
        }
        double passes = age / clip.spec.length();
        return passes - Math.floor(passes);
    }

    private static boolean goes(MeasuredClip clip) {
        return clip.gait.steps() || clip.travels();
    }
}
