package dev.karakuri.animation;

import dev.karakuri.animation.internal.sampling.TimedKeysCollector;

/**
 * Sets the keys of one bone as a scene graph has them: its whole transform relative to its parent, right-handed and in
 * metres, as {@link Bone.Builder#node} gives it at rest. A part without a channel stays as it is.
 *
 * <pre>{@code
 * Motion.Builder nod = Motion.builder();
 * nod.node("Head").rotation(KeyInterpolation.LINEAR, new float[] {0, 0.4f}, new float[] {0, 0, 0, 1, 0.2f, 0, 0, 0.98f});
 * }</pre>
 *
 * <p>Times are seconds from 0 that never fall, and there is at least one. The arrays are copied, and a channel that is
 * set again is replaced. For one thread.
 */
public final class NodeChannels {
    private final TimedKeysCollector collector;
    private final String bone;

    NodeChannels(TimedKeysCollector collector, String bone) {
        this.collector = collector;
        this.bone = bone;
    }

    /** Sets the translations: x, y and z for each key. */
    public NodeChannels translation(KeyInterpolation interpolation, float[] seconds, float[] values) {
        collector.translation(bone, collector.keys(interpolation.curve, seconds, values, 3));
        return this;
    }

    /** Sets the rotations: a quaternion's x, y, z and w for each key. They are normalised. */
    public NodeChannels rotation(KeyInterpolation interpolation, float[] seconds, float[] values) {
        collector.rotation(bone, collector.keys(interpolation.curve, seconds, values, 4));
        return this;
    }

    /** Sets the scales: x, y and z for each key. */
    public NodeChannels scale(KeyInterpolation interpolation, float[] seconds, float[] values) {
        collector.scale(bone, collector.keys(interpolation.curve, seconds, values, 3));
        return this;
    }
}
