package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.PoseSource;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Plays loops on a puppet of its own, IK and all, to see what their soles do: the points that lie on the floor under each ankle and toe at rest. For one thread. */
public final class FootProbe {
    public final AnimatedRig rig;

    private final Puppet puppet;
    private final List<PuppetBone> points = new ArrayList<>();
    private final float[] restHeights;
    private final Matrix4f transform = new Matrix4f();

    /** The points before this one are the left foot's. */
    private final int firstRight;

    private double share;

    public FootProbe(AnimatedRig rig) {
        this.rig = rig;
        puppet = rig.newPuppet();
        add(HumanBone.LEFT_FOOT);
        add(HumanBone.LEFT_TOES);
        firstRight = points.size();
        add(HumanBone.RIGHT_FOOT);
        add(HumanBone.RIGHT_TOES);
        restHeights = new float[points.size()];
        for (int point = 0; point < restHeights.length; point++) {
            restHeights[point] = points.get(point).position(new Vector3f()).y;
        }
    }

    public ClipReader readerOf(ClipSpec spec) {
        return new ClipReader(spec, rig, puppet);
    }

    /**
     * Measures one loop in {@code steps} even steps.
     *
     * @param loop gives the pose for a share of the loop, in place of a time
     * @param twist what the root does in one loop
     */
    public Footfalls measure(PoseSource loop, int steps, GroundMove twist) {
        puppet.baseLayer().drive((seconds, dest) -> loop.sample(share, dest), 0);
        Vector3f[][] tracks = new Vector3f[points.size()][steps];
        for (int step = 0; step < steps; step++) {
            share = (double) step / steps;
            puppet.invalidate();
            for (int point = 0; point < tracks.length; point++) {
                tracks[point][step] = points.get(point)
                        .transform(transform)
                        .transformPosition(new Vector3f(0, -restHeights[point], 0));
            }
        }
        return new Footfalls(tracks, firstRight, steps, rig.leg, twist);
    }

    private void add(HumanBone part) {
        if (rig.model.humanoid().bone(part) >= 0) {
            points.add(puppet.humanBone(part));
        }
    }
}
