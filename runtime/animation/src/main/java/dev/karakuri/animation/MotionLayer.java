package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.sampling.EventSource;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Plays one motion at a time over the layers below it: a wave over a walk, a face over a dance. It changes only the
 * bones and morphs that its motion has tracks for, and that its mask lets through. For the puppet's thread.
 */
public final class MotionLayer {
    /** What a stopped layer plays. */
    private static final Motion NOTHING = Motion.builder().build();

    /** Travel during a fade is summed in this many parts, so that it hardly depends on the frame rate. */
    private static final int FADE_PARTS = 8;

    private final Puppet puppet;
    private final boolean base;

    /** Oldest first. Each fades in over the blend of those before it. */
    private final List<Playback> playbacks = new ArrayList<>();

    private float weight = 1;
    private boolean additive;
    private @Nullable BoneMask mask;

    MotionLayer(Puppet puppet, boolean base) {
        this.puppet = puppet;
        this.base = base;
    }

    /** Plays a motion from its start, in place of what the layer played. */
    public Playback play(Motion motion) {
        return play(motion, 0);
    }

    /** Plays a motion from its start, fading to it from whatever the layer shows, which plays on meanwhile. */
    public Playback play(Motion motion, double fadeSeconds) {
        Objects.requireNonNull(motion, "motion");
        return start(motion, null, fadeSeconds);
    }

    /**
     * Fades from whatever the layer shows to a source, which is asked for times on the puppet's clock. It plays until
     * the layer is stopped or given something else.
     */
    public void drive(PoseSource source, double fadeSeconds) {
        start(NOTHING, Objects.requireNonNull(source, "source"), fadeSeconds);
        if (source instanceof EventSource animator) {
            animator.playedBy(puppet::checkUpdate);
        }
    }

    /** Fades out what the layer plays. */
    public void stop(double fadeSeconds) {
        play(NOTHING, fadeSeconds);
    }

    /** What it plays or is fading to, or null if it is stopped or plays a source. */
    public @Nullable Playback current() {
        Playback last = playbacks.isEmpty() ? null : playbacks.get(playbacks.size() - 1);
        return last == null || last.motion() == NOTHING ? null : last;
    }

    /** How strongly it shows, from 0 to 1. */
    public float weight() {
        return weight;
    }

    /** Sets how strongly it shows, from 0 to 1; the default is 1. At 0 it plays on, but reports no events. */
    public MotionLayer setWeight(float weight) {
        this.weight = Require.share("weight", weight);
        puppet.invalidate();
        return this;
    }

    /**
     * Sets whether its motions' departure from the rest pose is added to the layers below, instead of replacing them.
     */
    public MotionLayer setAdditive(boolean additive) {
        this.additive = additive;
        puppet.invalidate();
        return this;
    }

    /** Limits it to part of the model, or with null lifts the limit. */
    public MotionLayer setMask(@Nullable BoneMask mask) {
        if (mask != null) {
            mask.bonesFor(puppet.model());
        }
        this.mask = mask;
        puppet.invalidate();
        return this;
    }

    /** Applies the layer to a pose. */
    void apply(double clock, Pose pose) {
        if (playbacks.isEmpty() || weight == 0) {
            return;
        }
        if (playbacks.size() == 1
                && weight == 1
                && mask == null
                && playbacks.get(0).fade(clock) == 1) {
            sampleOver(playbacks.get(0), clock, pose);
            return;
        }
        Pose blended = puppet.poser.spare(0).set(pose);
        for (int i = 0; i < playbacks.size(); i++) {
            Pose single = puppet.poser.spare(1).set(pose);
            sampleOver(playbacks.get(i), clock, single);
            blended.buffer.mix(single.buffer, playbacks.get(i).fade(clock), null, 1);
        }
        pose.buffer.mix(blended.buffer, weight, mask == null ? null : mask.bones, mask == null ? 1 : mask.morphs);
    }

    /** Ends an update: reports its events, and forgets the motions that have faded out. */
    void advance(double from, double to, List<String> events) {
        if (!playbacks.isEmpty()) {
            Playback last = playbacks.get(playbacks.size() - 1);
            if (weight > 0 && (last.carrier() < 0 || uncovered(last.carrier(), to) > 0)) {
                last.reportEvents(from, to, events);
            }
            last.passStart();
            dropFadedOut(to);
        }
    }

    /** Ends any fade and puts the motion on the clock's own timeline. */
    void restartFromZero() {
        if (!playbacks.isEmpty()) {
            playbacks.get(playbacks.size() - 1).restartFromZero();
            dropFadedOut(0);
        }
    }

    /** Sets {@code dest} to the root motion between two clock times, in model space. */
    Vector3d travel(double from, double to, Vector3d dest) {
        dest.zero();
        if (movesRoot()) {
            double fadeEnd = from;
            for (int i = 0; i < puppet.poser.layers.size(); i++) {
                fadeEnd = Math.max(
                        fadeEnd, Math.min(to, puppet.poser.layers.get(i).fadeEnd()));
            }
            double part = (fadeEnd - from) / FADE_PARTS;
            for (int i = 0; part > 0 && i < FADE_PARTS; i++) {
                addTravel(from + i * part, from + (i + 1) * part, dest);
            }
            addTravel(fadeEnd, to, dest);
        }
        return dest;
    }

    /**
     * Root motion takes its travel out of the parentless bones. Where the layers above have replaced the hips and not
     * those bones, or those and not the hips, this makes up the difference, so that the body stays over the root.
     */
    void keepOverRoot(double clock, PoseBuffer pose) {
        double share = weight;
        for (int i = playbacks.size() - 1; i >= 0; i--) {
            Playback playback = playbacks.get(i);
            double own = share * playback.fade(clock);
            share -= own;
            int carrier = playback.carrier();
            for (int root = 0; carrier >= 0 && root < puppet.model().rig.roots.length; root++) {
                int bone = puppet.model().rig.roots[root];
                double excess = uncovered(bone, clock) - uncovered(carrier, clock);
                if (excess != 0) {
                    playback.giveBack(clock, own * excess, bone, pose);
                }
            }
        }
    }

    private boolean movesRoot() {
        for (int i = 0; i < playbacks.size(); i++) {
            if (playbacks.get(i).carrier() >= 0) {
                return true;
            }
        }
        return false;
    }

    private double fadeEnd() {
        double end = 0;
        for (int i = 0; i < playbacks.size(); i++) {
            end = Math.max(end, playbacks.get(i).fadeEnd());
        }
        return end;
    }

    private void addTravel(double from, double to, Vector3d dest) {
        double middle = (from + to) / 2;
        double share = weight;
        for (int i = playbacks.size() - 1; i >= 0; i--) {
            Playback playback = playbacks.get(i);
            double own = share * playback.fade(middle);
            share -= own;
            if (playback.carrier() >= 0) {
                own *= uncovered(playback.carrier(), middle);
                playback.addTravel(from, -own, dest);
                playback.addTravel(to, own, dest);
            }
        }
    }

    /** The share of a bone that the layers above the base leave to it. */
    private double uncovered(int bone, double clock) {
        double share = 1;
        for (int i = 1; i < puppet.poser.layers.size(); i++) {
            share *= 1 - puppet.poser.layers.get(i).cover(bone, clock);
        }
        return share;
    }

    /** How much of a bone's transform it replaces, from 0 to 1. */
    private double cover(int bone, double clock) {
        double cover = 0;
        for (int i = 0; i < playbacks.size() && !additive; i++) {
            Playback playback = playbacks.get(i);
            cover += playback.fade(clock) * ((playback.drives(bone) ? 1 : 0) - cover);
        }
        return cover * weight * (mask == null ? 1 : mask.bones[bone]);
    }

    private Playback start(Motion motion, @Nullable PoseSource source, double fadeSeconds) {
        Playback playback = new Playback(puppet, motion, source, Require.notNegative("fadeSeconds", fadeSeconds), base);
        playbacks.add(playback);
        dropFadedOut(puppet.time());
        puppet.invalidate();
        return playback;
    }

    private void sampleOver(Playback playback, double clock, Pose dest) {
        if (additive) {
            Pose sampled = puppet.poser.spare(2).reset();
            playback.sample(clock, sampled);
            dest.add(sampled);
        } else {
            playback.sample(clock, dest);
        }
    }

    private void dropFadedOut(double clock) {
        int oldestSeen = playbacks.size() - 1;
        while (oldestSeen > 0 && playbacks.get(oldestSeen).fade(clock) < 1) {
            oldestSeen--;
        }
        for (int i = oldestSeen - 1; i >= 0; i--) {
            playbacks.remove(i);
        }
    }
}
