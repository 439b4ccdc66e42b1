package dev.karakuri.animation.internal.graph.blend;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.internal.graph.clip.AnimatedRig;
import dev.karakuri.animation.internal.graph.clip.ClipReader;
import dev.karakuri.animation.internal.graph.clip.MeasuredClip;
import java.util.List;
import org.joml.Vector3f;

/** One character's readers of a graph's clips, and the space to mix them in. For one thread. */
public final class ClipSampler {
    private final AnimatedRig rig;
    private final ClipReader[] readers;
    private final Pose corner;
    private final Vector3f vector = new Vector3f();

    /** It can sample only these {@code clips}. */
    public ClipSampler(AnimatedRig rig, List<MeasuredClip> clips) {
        this.rig = rig;
        corner = Pose.of(rig.model);
        readers = new ClipReader
                [clips.stream().mapToInt(clip -> clip.index + 1).max().orElse(0)];
        Puppet binder = rig.newPuppet();
        for (MeasuredClip clip : clips) {
            readers[clip.index] = new ClipReader(clip.spec, rig, binder);
        }
    }

    /** Sets {@code dest} to a blend laid over {@code below}, which must be another pose. */
    void sample(ClipGroup group, Mix mix, double phase, double age, Pose below, Pose dest) {
        double total = 0;
        for (int i = 0; i < Mix.CORNERS; i++) {
            if (mix.weights[i] > 0) {
                int member = group.member(mix, i);
                MeasuredClip clip = group.clips.get(member);
                Pose target = total == 0 ? dest : corner;
                readers[clip.index].sample(group.shareOf(member, mix, phase, age), clip.path, target.set(below));
                if (total > 0) {
                    dest.mix(corner, (float) (mix.weights[i] / (total + mix.weights[i])));
                }
                total += mix.weights[i];
            }
        }
    }

    void sway(Mix mix, Pose pose) {
        rig.shift(pose, mix.sway.x, mix.sway.z, vector);
    }
}
