package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;

/** One morph of one puppet: its weight now, and a way to hold it from code. For the puppet's thread. */
public final class PuppetMorph {
    private final Puppet puppet;
    private final int index;
    private float heldWeight;
    private boolean held;

    PuppetMorph(Puppet puppet, int index) {
        this.puppet = puppet;
        this.index = index;
    }

    /** Its index among the model's morphs. */
    public int index() {
        return index;
    }

    /** The weight that motions or code give it, without what groups and flips pass on. */
    public float weight() {
        return puppet.posed().pose.morphs[index];
    }

    /** The weight at which it shows, with what groups and flips pass on. */
    public float effectiveWeight() {
        return puppet.posed().expandedMorphs[index];
    }

    /** Holds its weight in place of every layer's keys, until {@link #release()}. 1 is its full effect. */
    public PuppetMorph setWeight(float weight) {
        heldWeight = Require.finite("weight", weight);
        if (!held) {
            puppet.poser.heldMorphs.add(this);
            held = true;
        }
        puppet.invalidate();
        return this;
    }

    /** Gives it back to the motions. */
    public void release() {
        puppet.poser.heldMorphs.remove(this);
        held = false;
        puppet.invalidate();
    }

    void applyTo(PoseBuffer pose) {
        pose.morphs[index] = heldWeight;
    }
}
